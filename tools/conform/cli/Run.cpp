// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform run.

#include "cli/Command.h"
#include "run/ClaimedTests.h"
#include "run/Messages.h"
#include "run/Progress.h"
#include "run/Recorder.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace oclconform {
namespace {

const cl::sub InRun(runCommand());
const cl::cat Ours(optionCategory());

cl::opt<std::string> SpirvCompiler(
    "spirv-compiler", InRun, Ours, cl::value_desc("COMMAND"),
    cl::desc("Build through SPIR-V; -cl-std, -c, the file and -o are added"));
cl::list<std::string>
    Assumed("assume", InRun, Ours, cl::CommaSeparated,
            cl::value_desc("MACRO,..."),
            cl::desc("Test these extensions and features even if the device "
                     "does not claim them"));
cl::opt<std::string> ShardText("shard", InRun, Ours, cl::value_desc("I/N"),
                               cl::init("1/1"),
                               cl::desc("Only part I of N, counted from 1"));
cl::opt<unsigned> Sample("sample", InRun, Ours, cl::value_desc("N"),
                         cl::desc("Only N overloads, picked by the seed"));
cl::opt<uint64_t>
    Seed("seed", InRun, Ours, cl::value_desc("N"), cl::init(1),
         cl::desc("For the random inputs and the sample (default: 1)"));
cl::opt<unsigned> GroupSize("group-size", InRun, Ours, cl::value_desc("N"),
                            cl::init(CheckOptions().GroupSize),
                            cl::desc("Work-items in a work-group"));
cl::opt<unsigned> BatchSize("batch-size", InRun, Ours, cl::value_desc("N"),
                            cl::init(128),
                            cl::desc("Overloads in a program (default: 128)"));
cl::opt<std::string>
    Output("o", InRun, Ours, cl::value_desc("DIR"),
           cl::desc("The folder for results and reproducers (default: one for "
                    "these options, in oclconform-results)"));
cl::opt<bool> Resume("resume", InRun, Ours,
                     cl::desc("Keep the folder's results, and run the rest"));
cl::opt<std::string> JsonFile("json", InRun, Ours, cl::value_desc("FILE"),
                              cl::desc("Write the JSON results here too"));
cl::opt<std::string> JUnitFile("junit", InRun, Ours, cl::value_desc("FILE"),
                               cl::desc("Write the JUnit results here too"));

std::optional<std::string> usageError() {
  if (!Shard::parse(ShardText))
    return "--shard takes I/N with I from 1 to N, not '" + ShardText + "'";
  for (const cl::opt<unsigned> *Count : {&Sample, &GroupSize, &BatchSize})
    if (Count->getNumOccurrences() && !*Count)
      return "--" + Count->ArgStr.str() + " must be at least 1";
  if (SpirvCompiler.getNumOccurrences() &&
      StringRef(SpirvCompiler).trim().empty())
    return "--spirv-compiler takes a command";
  for (const cl::opt<std::string> *Path : {&Output, &JsonFile, &JUnitFile})
    if (Path->getNumOccurrences() && (Path->empty() || *Path == "-"))
      return (Path == &Output ? "-" : "--") + Path->ArgStr.str() +
             " takes a path";
  return std::nullopt;
}

Expected<std::vector<Variants>> chooseOverloads(const Setup &Given) {
  auto Overloads = filterOverloads(Given.Tests, Given.Filters);
  if (!Overloads)
    return Overloads;
  if (Sample)
    keepSample(*Overloads, Sample, Seed);
  Shard::parse(ShardText)->keepOwn(*Overloads);
  return Overloads;
}

std::string fingerprint(const Setup &Given, const DeviceInfo &Info,
                        const CheckOptions &Base) {
  const Builder &Build = Given.Settings.Build;
  std::string All = formatv("{0} {1} {2}\n{3}\n{4}\n{5}", toJSON(Info),
                            toJSON(Base), Build.SpirvCompiler, Build.Options,
                            Build.Included, Given.Tests.Prelude);
  for (const Test &T : Given.Tests.Tests)
    All += T.Signature + T.Call.Source + T.Fallback.Source + T.Examples.Source;
  return utohexstr(xxh3_64bits(All), true, 16);
}

/// The same command finds the same folder, and another overwrites nothing.
std::string defaultFolder(const Setup &Given, const Run &R) {
  return joinPath(
      "oclconform-results",
      fileNameFor(
          R.Tested.Platform + (SpirvCompiler.empty() ? " source" : " spirv"),
          formatv("{0} {1} {2} {3}", R.Fingerprint, join(Given.Filters, ","),
                  Sample.getValue(), ShardText.getValue())
              .str()));
}

/// Runs all of \p P that \p Kept has no result for.
Error execute(DriverProxy &Driver, const DeviceInfo &Info, ClaimedTests P,
              Recorder &Kept) {
  for (const auto &[T, Reason] : P.Skipped)
    if (!Kept.has(*T))
      if (Error E = Kept.record({resultFor(*T, Status::Skipped, Reason)}))
        return E;

  size_t Count = 0, Resumed = 0;
  for (BatchRequest &Part : P.Parts) {
    Resumed +=
        std::erase_if(Part.Tests, [&](const Test *T) { return Kept.has(*T); });
    Count += Part.Tests.size();
  }
  outs() << formatv("Testing {0} overload{1}", Count, Count == 1 ? "" : "s");
  if (Resumed)
    outs() << formatv(" ({0} more have results already)", Resumed);
  outs() << formatv(" on {0} ({1} {2}), {3}\n", Info.Name, Info.Platform,
                    Info.Driver,
                    SpirvCompiler.empty() ? "from source" : "through SPIR-V");
  outs().flush();

  Progress Bar(Count);
  Runner R(Driver, Info,
           {[&](Finding F) {
              Bar.clear();
              Bar.advance(isFailure(F.Found.Outcome));
              return Kept.record(std::move(F));
            },
            [&](size_t Size, Status Ending) {
              Bar.clear();
              errs() << formatv("A batch of {0} {1}; splitting it\n", Size,
                                statusName(Ending));
            }});
  for (const BatchRequest &Part : P.Parts)
    R.submit(Part, BatchSize);
  return Driver.drain([&] { Bar.show(); });
}

Error writeResults(const Run &R, StringRef Folder) {
  Error Failures = Error::success();
  for (auto [Path, Print] :
       {std::pair{joinPath(Folder, ResultsName), &printJson},
        {joinPath(Folder, JUnitName), &printJUnit},
        {JsonFile, &printJson},
        {JUnitFile, &printJUnit}})
    if (!Path.empty())
      Failures =
          joinErrors(std::move(Failures),
                     writeFile(Path, [&](raw_ostream &OS) { Print(R, OS); }));
  return Failures;
}

void summarize(const Run &R, StringRef Folder, std::chrono::seconds Took) {
  Totals Sum(R.Results);
  outs() << Sum.text() << " in " << durationText(Took) << "\nResults are in "
         << Folder << "\n";
  outs().flush();
  if (Sum.all() < R.Planned)
    WithColor::note(errs(), "oclconform")
        << "--resume runs the other " << R.Planned - Sum.all() << "\n";
  else if (Sum.all() && Sum[Status::Skipped] == Sum.all())
    WithColor::warning(errs(), "oclconform")
        << "nothing ran: " << R.Results.front().Overload << " "
        << R.Results.front().Detail
        << "; --assume tests what a device does not claim\n";
}

Expected<Totals> runSuite() {
  auto Start = std::chrono::steady_clock::now();
  Expected<Setup> Given = loadSetup();
  if (!Given)
    return Given.takeError();
  Given->Settings.Build.SpirvCompiler = SpirvCompiler;
  auto Overloads = chooseOverloads(*Given);
  if (!Overloads)
    return Overloads.takeError();

  DriverProxy Driver(Given->Tests, Given->Settings);
  Expected<DeviceInfo> Info = chosenDevice(Driver);
  if (!Info)
    return Info.takeError();
  if (!SpirvCompiler.empty())
    if (Error E = requireSpirv(*Info))
      return E;
  CheckOptions Base{.Seed = Seed,
                    .GroupSize = GroupSize,
                    .Macros = {Assumed.begin(), Assumed.end()}};
  Expected<ClaimedTests> P = findClaimedTests(Driver, *Info, *Overloads, Base);
  if (!P)
    return P.takeError();

  Run Header{{Info->Platform, Info->Name, Info->Version, Info->Driver,
              "OpenCL C " + versionText(P->Parts.front().Options.Language),
              SpirvCompiler, Driver.builder().Options, Given->IncludedNames},
             fingerprint(*Given, *Info, Base),
             Seed,
             Overloads->size()};
  std::string Folder = Output.empty() ? defaultFolder(*Given, Header) : Output;
  Expected<Recorder> Kept =
      Recorder::open(Folder, Header, Driver.builder(), Resume);
  if (!Kept)
    return Kept.takeError();
  for (const Result &R : Kept->results(*Overloads).Results)
    if (isFailure(R.Outcome))
      Kept->printFailure(R);

  Error Stopped = execute(Driver, *Info, std::move(*P), *Kept);
  Run Whole = Kept->results(*Overloads);
  Stopped = joinErrors(std::move(Stopped), writeResults(Whole, Folder));
  summarize(Whole, Folder,
            std::chrono::round<std::chrono::seconds>(
                std::chrono::steady_clock::now() - Start));
  if (Stopped)
    return Stopped;
  return Totals(Whole.Results);
}

} // namespace

Exit run() {
  if (std::optional<std::string> Mistake = usageError())
    return badUsage(*Mistake);
  Expected<Totals> Sum = runSuite();
  if (!Sum)
    return fail(Sum.takeError());
  return Sum->failures() ? Exit::Failed : Exit::Done;
}

} // namespace oclconform
