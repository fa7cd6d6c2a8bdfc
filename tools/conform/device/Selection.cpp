// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Picks a device, and says what to do when none fits.

#include "device/Device.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {

Expected<std::unique_ptr<Device>> Device::open(StringRef Selector) {
  Expected<List> Found = all();
  if (!Found)
    return Found.takeError();

  size_t Number = 0;
  bool ByNumber = !Selector.getAsInteger(10, Number);
  std::vector<size_t> Matches;
  std::string Listing;
  for (auto [Index, Candidate] : enumerate(Found->Devices)) {
    std::string Name =
        Candidate->info().Platform + ": " + Candidate->info().Name;
    Listing += formatv("\n  {0}  {1}", Index, Name);
    if (ByNumber ? Index == Number
                 : StringRef(Name).contains_insensitive(Selector))
      Matches.push_back(Index);
  }
  if (Matches.size() == 1 || Selector.empty()) {
    std::unique_ptr<Device> &Chosen = Found->Devices[Matches.front()];
    if (Error E = Chosen->start())
      return E;
    return std::move(Chosen);
  }
  for (const std::string &Problem : Found->Problems)
    Listing += "\n" + Problem;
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
