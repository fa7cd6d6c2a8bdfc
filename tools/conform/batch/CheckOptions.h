// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the checks of a batch depend on, beside their tests and the device.

#ifndef OCLCONFORM_BATCH_CHECKOPTIONS_H
#define OCLCONFORM_BATCH_CHECKOPTIONS_H

#include <cstdint>
#include <set>
#include <string>

namespace oclconform {

struct CheckOptions {
  /// A test's inputs depend on the seed and its signature, not on its batch.
  uint64_t Seed = 1;
  /// Not a multiple of any sub-group size. Capped by the device's limit.
  size_t GroupSize = 45;
  /// What Guard::holds takes, for the programs that are built.
  unsigned Language = 120;
  std::set<std::string> Macros;
};

/// In Macros where opencl_ext.h gives an extension as its fallbacks. A name
/// with
/// "==" stands for a macro that has that value.
inline std::string emulatedMark(const std::string &Extension) {
  return "OPENCL_EXT_" + Extension + "==OPENCL_EXT_EMULATED";
}
/// In Macros where oclgen's pass makes the SPIR-V.
inline constexpr const char *LoweredMark = "OCLGEN_LOWERING";
/// In Macros where a plain product of doubles is flushed.
inline constexpr const char *FlushesDoubleMark = "(flushes double)";

} // namespace oclconform

#endif
