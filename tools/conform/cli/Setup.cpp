// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The options of the commands that use a driver.

#include "cli/Command.h"
#include "run/OverloadFilter.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace oclconform {
namespace {

struct Shared {
  std::vector<cl::SubCommand *> Commands;

  template <typename Option> void apply(Option &O) const {
    for (cl::SubCommand *Command : Commands)
      O.addSubCommand(*Command);
    O.addCategory(optionCategory());
  }
};
const Shared InBoth{{&probeCommand(), &runCommand()}},
    InAll{{&probeCommand(), &runCommand(), &replayCommand()}},
    InTesting{{&runCommand(), &replayCommand()}};

cl::opt<std::string>
    DeviceName("device", InAll, cl::value_desc("N|TEXT"),
               cl::desc("The device's number, or part of its name or its "
                        "platform's (default: the first)"));
cl::opt<std::string>
    SuiteFolder("suite", InAll, cl::value_desc("DIR"),
                cl::desc("An execution suite (default: the bundled one)"));
cl::list<std::string>
    Filters("filter", InBoth, cl::value_desc("PATTERN,..."),
            cl::desc("Only these builtins, overloads or extensions; globs "
                     "work, and 'core' is all of the core"));
cl::list<std::string>
    Excluded("exclude", InBoth, cl::value_desc("PATTERN,..."),
             cl::desc("Leave these out; written as for --filter"));
cl::opt<std::string> SpirvCompiler(
    "spirv-compiler", InTesting, cl::value_desc("COMMAND"),
    cl::desc("Build through SPIR-V; -cl-std, -c, the file and -o are added"));
cl::opt<std::string> Standard("cl-std", InBoth, cl::value_desc("CL1.2"),
                              cl::desc("Only this version of OpenCL C"));
cl::list<std::string> Includes("include", InBoth, cl::value_desc("FILE"),
                               cl::desc("Put this text before every program"));
cl::opt<std::string> BuildOptions("build-options", InAll,
                                  cl::value_desc("OPTIONS"),
                                  cl::desc("More options for the driver"));
cl::opt<unsigned>
    Jobs("j", InBoth, cl::Prefix, cl::value_desc("N"),
         cl::init(hardware_concurrency().compute_thread_count()),
         cl::desc("Batches at a time (default: one for each processor)"));
cl::opt<unsigned>
    Timeout("timeout", InAll, cl::value_desc("SECONDS"), cl::init(120),
            cl::desc("The limit for one build or launch (default: 120)"));

constexpr unsigned MostJobs = 1024;

std::optional<unsigned> parseStandard(StringRef Text) {
  Text.consume_front_insensitive("CL");
  if (Text.size() != 3 || !isDigit(Text[0]) || Text[1] != '.' ||
      !isDigit(Text[2]))
    return std::nullopt;
  return (Text[0] - '0') * 100 + (Text[2] - '0') * 10;
}

Expected<Suite> loadSuite() {
  if (SuiteFolder.getNumOccurrences())
    return Suite::load(SuiteFolder);
  std::string Program = sys::fs::getMainExecutable("oclconform", &Jobs);
  std::string Folder =
      joinPath(sys::path::parent_path(sys::path::parent_path(Program)),
               "share/oclgen/suite");
  if (!sys::fs::is_directory(Folder))
    return createStringError(
        "the bundled suite is not in '" + Folder +
        "'; write one with 'oclgen emit execution-suite -o DIR' and pass "
        "--suite DIR");
  return Suite::load(Folder);
}

} // namespace

std::optional<std::string> sharedUsageError() {
  if (Standard.getNumOccurrences() && !parseStandard(Standard))
    return "--cl-std takes a version such as CL1.2, not '" + Standard + "'";
  if (Jobs < 1 || Jobs > MostJobs)
    return "-j takes a number from 1 to " + std::to_string(MostJobs);
  if (Timeout < 1)
    return "--timeout must be at least 1";
  if (SpirvCompiler.getNumOccurrences() &&
      StringRef(SpirvCompiler).trim().empty())
    return "--spirv-compiler takes a command";
  return std::nullopt;
}

Expected<Setup> loadSetup(bool WithSuite) {
  Setup S{.Settings = {DeviceName,
                       {SpirvCompiler, BuildOptions},
                       Jobs,
                       std::chrono::seconds(Timeout)},
          .Filters = OverloadPattern::split(Filters),
          .Excluded = OverloadPattern::split(Excluded)};
  ListSeparator Comma;
  for (const std::string &Path : Includes) {
    Expected<std::string> Text = readText(Path);
    if (!Text)
      return Text.takeError();
    S.Settings.Build.Included += *Text + "\n";
    S.IncludedNames += (StringRef(Comma) + sys::path::filename(Path)).str();
  }
  if (WithSuite)
    if (Error E = loadSuite().moveInto(S.Tests))
      return E;
  return S;
}

Error requireTestable(const DeviceInfo &Info, const Builder &Build) {
  if (!Info.LittleEndian)
    return createStringError("the device '" + Info.Name +
                             "' is big-endian, and the tests' data is not");
  return Build.SpirvCompiler.empty() ? Error::success() : requireSpirv(Info);
}

Expected<DeviceInfo> chosenDevice(DriverProxy &Driver) {
  Expected<DeviceInfo> Info = Driver.device();
  if (Info)
    for (const std::string &Failure : Info->FailedQueries)
      warn(Failure + "; the least that a device has stands in");
  std::optional<unsigned> Language = parseStandard(Standard);
  if (!Info || !Language)
    return Info;
  // A SPIR-V module does not depend on the versions that the driver reads.
  if (Driver.builder().SpirvCompiler.empty() &&
      !Info->Languages.contains(*Language))
    return createStringError(
        "the device '" + Info->Name + "' has no OpenCL C " +
        versionText(*Language) + "; it has " +
        join(map_range(Info->Languages, versionText), ", "));
  Info->Languages = {*Language};
  return Info;
}

} // namespace oclconform
