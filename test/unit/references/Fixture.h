// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The bundled suite, and a device that exists only on the host.

#ifndef OCLGEN_TEST_REFERENCES_FIXTURE_H
#define OCLGEN_TEST_REFERENCES_FIXTURE_H

#include "batch/OverloadCheck.h"

#include "llvm/ADT/STLExtras.h"

namespace oclconform {

inline const Suite &bundledSuite() {
  static const Suite S = [] {
    llvm::Expected<Suite> Loaded = Suite::load(BUNDLED_SUITE);
    if (!Loaded)
      llvm::reportFatalUsageError(Loaded.takeError());
    return std::move(*Loaded);
  }();
  return S;
}

inline const Test &overload(llvm::StringRef Signature) {
  for (const Test &T : bundledSuite().Tests)
    if (T.Signature == Signature)
      return T;
  llvm::reportFatalUsageError("the suite has no " + Signature);
}

inline DeviceInfo fullDevice() {
  DeviceInfo Device;
  Device.MaxGroupSize = 256;
  Device.LocalMemory = 32 << 10;
  Device.MaxGroupSizes = {256, 256, 256};
  Device.ConstantMemory = 64 << 10;
  // Each kind of image, channel order and channel type of cl.h.
  for (uint32_t Kind = 0x10F1; Kind <= 0x10F6; ++Kind)
    for (uint32_t Order : {0x10B5, 0x10BD})
      for (uint32_t Type = 0x10D0; Type <= 0x10DE; ++Type)
        for (ImageAccess Access :
             {ImageAccess::Read, ImageAccess::Write, ImageAccess::ReadWrite})
          Device.ImageFormats.insert({Kind, Order, Type, Access});
  Device.Half = Device.Single = Device.Double = {true, true, true};
  return Device;
}

/// Splits the work-items, in order, as a device would report.
inline void makeSubGroups(TestRound &T, size_t Size) {
  T.MaxSubGroupSize = Size;
  T.SubGroups.assign((T.items() + Size - 1) / Size, {});
  for (size_t Item = 0; Item < T.items(); ++Item)
    T.SubGroups[Item / Size].push_back(Item);
}

} // namespace oclconform

#endif
