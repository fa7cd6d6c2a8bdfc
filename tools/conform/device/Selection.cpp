// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Picks a device, and says what to do when none fits.

#include "device/Device.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {

Expected<size_t> chooseDevice(ArrayRef<DeviceInfo> Devices,
                              StringRef Selector) {
  size_t Number = 0;
  bool ByNumber = !Selector.getAsInteger(10, Number);
  std::vector<size_t> Matches;
  std::string Listing;
  for (auto [Index, Candidate] : enumerate(Devices)) {
    std::string Name = Candidate.Platform + ": " + Candidate.Name;
    Listing += formatv("\n  {0}  {1}", Index, Name);
    if (ByNumber ? Index == Number
                 : StringRef(Name).contains_insensitive(Selector))
      Matches.push_back(Index);
  }
  if (Matches.size() == 1 || Selector.empty())
    return Matches.front();
  return createStringError(Twine(Matches.empty() ? "no" : "more than one") +
                           " device matches '" + Selector +
                           "'; the devices are:" + Listing);
}

Expected<std::unique_ptr<Device>> Device::open(StringRef Selector,
                                               FeatureQueries Queries) {
  Expected<List> Found = all();
  if (!Found)
    return Found.takeError();
  Expected<size_t> Number = chooseDevice(Found->infos(), Selector);
  if (!Number) {
    Error All = Number.takeError();
    for (const std::string &Problem : Found->Problems)
      All = joinErrors(std::move(All), createStringError(Problem));
    return All;
  }
  std::unique_ptr<Device> &Chosen = Found->Devices[*Number];
  if (Error E = Chosen->start(Queries))
    return E;
  return std::move(Chosen);
}

std::vector<DeviceInfo> Device::List::infos() const {
  std::vector<DeviceInfo> Infos;
  Infos.reserve(Devices.size());
  for (const std::unique_ptr<Device> &D : Devices)
    Infos.push_back(D->info());
  return Infos;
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
