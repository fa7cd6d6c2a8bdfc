// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Picks a device, and says what to do when none fits.

#include "device/Device.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {

Expected<std::unique_ptr<Device>> Device::open(StringRef Selector) {
  auto Devices = all();
  if (!Devices)
    return Devices.takeError();
  if (Selector.empty())
    return std::move(Devices->front());

  size_t Number = 0;
  bool ByNumber = !Selector.getAsInteger(10, Number);
  std::vector<size_t> Matches;
  std::string Listing;
  for (auto [Index, Candidate] : enumerate(*Devices)) {
    std::string Name =
        Candidate->info().Platform + ": " + Candidate->info().Name;
    Listing += formatv("\n  {0}  {1}", Index, Name);
    if (ByNumber ? Index == Number
                 : StringRef(Name).contains_insensitive(Selector))
      Matches.push_back(Index);
  }
  if (Matches.size() == 1)
    return std::move((*Devices)[Matches.front()]);
  return createStringError(Twine(Matches.empty() ? "no" : "more than one") +
                           " device matches '" + Selector +
                           "'; the devices are:" + Listing);
}

Error requireSpirv(const DeviceInfo &Info) {
  if (Info.SpirvVersion)
    return Error::success();
  return createStringError(
      "the device '" + Twine(Info.Name) + "' (" + Info.Platform + " " +
      Info.Driver +
      ") takes no SPIR-V; install a driver that does, such as pocl-cpu with "
      "llvm-spirv or intel-opencl-rt from conda-forge, or run from source");
}

} // namespace oclconform
