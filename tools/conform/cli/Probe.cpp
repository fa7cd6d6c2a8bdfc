// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform probe.

#include "cli/Command.h"
#include "device/Clinfo.h"
#include "results/RunFiles.h"
#include "run/ExtensionTable.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

const cl::sub InProbe(probeCommand());

cl::opt<bool> ListOnly("list", InProbe, cl::cat(optionCategory()),
                       cl::desc("Only list the devices"));
cl::opt<std::string> ProfileFile("o", InProbe, cl::cat(optionCategory()),
                                 cl::value_desc("FILE"),
                                 cl::desc("Write the device's profile"));
cl::opt<std::string> TableFile("json", InProbe, cl::cat(optionCategory()),
                               cl::value_desc("FILE"),
                               cl::desc("Write the table of extensions"));
cl::opt<std::string>
    ClinfoFile("clinfo", InProbe, cl::cat(optionCategory()),
               cl::value_desc("FILE"),
               cl::desc("Take the devices from what 'clinfo --json' or 'clinfo "
                        "--raw' printed, and use no driver"));

/// What is for people keeps out of the way of JSON on standard output.
raw_ostream &screen() {
  return ProfileFile == "-" || TableFile == "-" ? errs() : outs();
}

void printDevices(ArrayRef<DeviceInfo> Devices) {
  for (auto [Index, D] : enumerate(Devices))
    screen() << printable(
        formatv("{0}  {1}: {2}\n   driver {3}; OpenCL C {4}; {5}\n", Index,
                D.Platform, D.Name, D.Driver,
                join(map_range(D.Languages, versionText), ", "),
                D.SpirvVersion ? "SPIR-V " + versionText(D.SpirvVersion)
                               : "no SPIR-V")
            .str());
  screen().flush();
}

void printTable(const DeviceInfo &Info, const ExtensionTable &Found) {
  constexpr const char *Row = "{0,-52} {1,-11} {2,-6} {3,-9} {4}";
  auto Word = [](std::optional<bool> Answer) {
    return !Answer ? "-" : *Answer ? "yes" : "no";
  };
  screen() << formatv("\n{0}: {1}, as OpenCL C {2}\n", Info.Platform, Info.Name,
                      versionText(Found.Language))
           << formatv(Row, "extension", "advertised", "macro", "declared",
                      "links")
           << "\n";
  for (const auto &[Name, E] : Found.Extensions) {
    std::string Last = Word(E.Links);
    if (E.Links && !E.isConsistent())
      Last = formatv("{0,-6} (disagree)", Word(E.Links));
    screen() << formatv(Row, Name, Word(E.Advertised), Word(E.Defined),
                        Word(E.Declared), Last)
             << "\n";
  }
}

json::Value profile(const DeviceInfo &Info, const ExtensionTable &Found) {
  json::Object Profile{{"format", 1},
                       {"name", Info.Platform + ": " + Info.Name},
                       {"opencl_c", versionText(Found.Language)},
                       {"profile", Info.Embedded ? "embedded" : "full"},
                       {"address_bits", Info.AddressBits},
                       {"images", Info.Images},
                       {"extensions", json::Array(Info.Extensions)},
                       {"features", json::Array(Found.Features)}};
  if (Info.SpirvVersion)
    Profile["spirv"] =
        json::Object{{"version", versionText(Info.SpirvVersion)},
                     {"extensions", json::Array(Info.SpirvExtensions)}};
  return Profile;
}

json::Value table(const DeviceInfo &Info, const ExtensionTable &Found) {
  json::Object Extensions;
  for (const auto &[Name, E] : Found.Extensions)
    Extensions[Name] = json::Object{{"advertised", E.Advertised},
                                    {"macro", E.Defined},
                                    {"declared", E.Declared},
                                    {"links", E.Links}};
  return json::Object{{"format", 1},
                      {"name", Info.Platform + ": " + Info.Name},
                      {"opencl_c", versionText(Found.Language)},
                      {"extensions", std::move(Extensions)}};
}

Error writeJson(const std::string &Path, const json::Value &Contents) {
  if (Path.empty())
    return Error::success();
  return writeFile(
      Path, [&](raw_ostream &OS) { OS << formatv("{0:2}\n", Contents); });
}

Error describeFromClinfo() {
  Expected<Setup> Given = loadSetup(/*WithSuite=*/false);
  if (!Given)
    return Given.takeError();
  Expected<std::string> Text = readText(ClinfoFile);
  if (!Text)
    return Text.takeError();
  auto Devices = parseClinfo(*Text);
  if (!Devices)
    return createFileError(ClinfoFile, Devices.takeError());
  printDevices(*Devices);
  if (ProfileFile.empty())
    return Error::success();

  Expected<size_t> Number = chooseDevice(*Devices, Given->Settings.Device);
  if (!Number)
    return Number.takeError();
  const DeviceInfo &Info = (*Devices)[*Number];
  if (!Info.FailedQueries.empty())
    return createFileError(ClinfoFile,
                           createStringError("the device '" + Info.Name +
                                             "' has no usable " +
                                             join(Info.FailedQueries, ", ") +
                                             "; is the output cut short?"));
  if (Devices->size() > 1 && Given->Settings.Device.empty())
    warn("the profile is that of device 0; --device chooses another");
  if (Error E = refuseToOverwrite(ClinfoFile, ProfileFile, "the profile"))
    return E;
  return writeJson(ProfileFile,
                   profile(Info, {*Info.Languages.rbegin(), Info.Features}));
}

Error probeDevice() {
  Expected<Setup> Given = loadSetup(!ListOnly);
  if (!Given)
    return Given.takeError();
  DriverProxy Driver(Given->Tests, Given->Settings);
  auto Devices = Driver.allDevices();
  if (!Devices)
    return Devices.takeError();
  printDevices(Devices->Devices);
  for (const std::string &Problem : Devices->Problems)
    warn(Problem);
  if (ListOnly)
    return Error::success();

  auto Overloads =
      filterOverloads(Given->Tests, Given->Filters, Given->Excluded);
  if (!Overloads)
    return Overloads.takeError();
  Expected<DeviceInfo> Info = chosenDevice(Driver);
  if (!Info)
    return Info.takeError();
  Expected<ExtensionTable> Found =
      probeExtensions(Driver, *Info, *Overloads, Given->Filters.empty());
  if (!Found)
    return Found.takeError();
  printTable(*Info, *Found);
  return joinErrors(writeJson(ProfileFile, profile(*Info, *Found)),
                    writeJson(TableFile, table(*Info, *Found)));
}

} // namespace

Exit probe() {
  if (ListOnly && !(ProfileFile.empty() && TableFile.empty()))
    return badUsage("--list writes no file");
  bool FromClinfo = ClinfoFile.getNumOccurrences();
  if (FromClinfo && !TableFile.empty())
    return badUsage("--json needs the device itself, not --clinfo");
  if (Error E = FromClinfo ? describeFromClinfo() : probeDevice())
    return fail(std::move(E));
  return Exit::Done;
}

} // namespace oclconform
