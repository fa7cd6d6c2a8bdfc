// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform run.

#include "cli/Command.h"
#include "results/RunFiles.h"
#include "run/ClaimedTests.h"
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

cl::list<std::string>
    Assumed("assume", InRun, cl::cat(optionCategory()), cl::CommaSeparated,
            cl::value_desc("MACRO,..."),
            cl::desc("Test these extensions and features even if the device "
                     "does not claim them"));
cl::opt<std::string> ShardText("shard", InRun, cl::cat(optionCategory()),
                               cl::value_desc("I/N"), cl::init("1/1"),
                               cl::desc("Only part I of N, counted from 1"));
cl::opt<unsigned> Sample(
    "sample", InRun, cl::cat(optionCategory()), cl::value_desc("N"),
    cl::desc(
        "Only N of the overloads that the device claims, picked by the seed"));
cl::opt<uint64_t>
    Seed("seed", InRun, cl::cat(optionCategory()), cl::value_desc("N"),
         cl::init(1),
         cl::desc("For the random inputs and the sample (default: 1)"));
cl::opt<unsigned> GroupSize("group-size", InRun, cl::cat(optionCategory()),
                            cl::value_desc("N"),
                            cl::init(CheckOptions().GroupSize),
                            cl::desc("Work-items in a work-group"));
cl::opt<unsigned>
    BatchSize("batch-size", InRun, cl::cat(optionCategory()),
              cl::value_desc("N"), cl::init(128),
              cl::desc("The most overloads in a program (default: 128)"));
cl::opt<std::string>
    Output("o", InRun, cl::cat(optionCategory()), cl::value_desc("DIR"),
           cl::desc("The folder for results and reproducers (default: one for "
                    "these options, in oclconform-results)"));
cl::opt<bool> Resume("resume", InRun, cl::cat(optionCategory()),
                     cl::desc("Keep the folder's results, and run the rest"));
cl::opt<std::string> JsonFile("json", InRun, cl::cat(optionCategory()),
                              cl::value_desc("FILE"),
                              cl::desc("Write the JSON results here too"));
cl::opt<std::string> JUnitFile("junit", InRun, cl::cat(optionCategory()),
                               cl::value_desc("FILE"),
                               cl::desc("Write the JUnit results here too"));
cl::opt<std::string>
    BaselineFile("baseline", InRun, cl::cat(optionCategory()),
                 cl::value_desc("RESULTS"),
                 cl::desc("Fail only for what these results, or this file of "
                          "patterns, do not have"));
cl::opt<std::string> Label("label", InRun, cl::cat(optionCategory()),
                           cl::value_desc("TEXT"),
                           cl::desc("The run's name in a report or a diff"));
cl::opt<bool>
    HostPrograms("host-programs", InRun, cl::cat(optionCategory()),
                 cl::desc("Write a C program beside each reproducer"));

std::optional<std::string> usageError() {
  if (!Shard::parse(ShardText))
    return "--shard takes I/N with I from 1 to N, not '" + ShardText + "'";
  for (const cl::opt<unsigned> *Count : {&Sample, &GroupSize, &BatchSize})
    if (Count->getNumOccurrences() && !*Count)
      return "--" + Count->ArgStr.str() + " must be at least 1";
  for (const cl::opt<std::string> *Path :
       {&Output, &JsonFile, &JUnitFile, &BaselineFile})
    if (Path->getNumOccurrences() && (Path->empty() || *Path == "-"))
      return (Path == &Output ? "-" : "--") + Path->ArgStr.str() +
             " takes a path";
  return std::nullopt;
}

/// Cuts \p Overloads down to the sample and the shard.
Expected<ClaimedTests> chooseTests(DriverProxy &Driver, const DeviceInfo &Info,
                                   std::vector<Variants> &Overloads,
                                   const CheckOptions &Base) {
  Expected<ClaimedTests> P = findClaimedTests(Driver, Info, Overloads, Base);
  if (!P)
    return P;
  if (Sample) {
    // If nothing is claimed, what is skipped says why.
    if (P->Skipped.size() < Overloads.size())
      P->dropSkipped(Overloads);
    keepSample(Overloads, Sample, Seed);
  }
  Shard::parse(ShardText)->keepOwn(Overloads);
  P->keepOnly(Overloads);
  return P;
}

Expected<Baseline> loadBaseline(const Suite &S) {
  if (BaselineFile.empty())
    return Baseline();
  Expected<Baseline> Known = Baseline::read(BaselineFile);
  if (Known)
    for (const Baseline::Line &L : Known->lines())
      if (none_of(S.Tests,
                  [&](const Test &T) { return matches(L.Pattern, T); }))
        warn(formatv("'{0}': line {1}: '{2}' matches nothing in the suite",
                     BaselineFile.getValue(), L.Number, L.Pattern.text()));
  return Known;
}

/// A baseline that each run replaced would let a regression pass the next time.
Error protectBaseline(StringRef Folder) {
  if (!BaselineFile.empty())
    for (const std::string &Path :
         {joinPath(Folder, ResultsName), joinPath(Folder, JournalName),
          JsonFile.getValue(), JUnitFile.getValue()})
      if (Error E = refuseToOverwrite(BaselineFile, Path, "the run"))
        return createStringError(toString(std::move(E)) +
                                 ", which is its baseline; write elsewhere");
  return Error::success();
}

/// What the shards of one run have in common, beside the fingerprint.
std::string selection(const Setup &Given) {
  std::string Text =
      formatv("{0} {1}", join(Given.Filters, ","), Sample.getValue());
  for (const std::string &Pattern : Given.Excluded)
    Text += " -" + Pattern;
  return Text;
}

std::string fingerprint(const Setup &Given, const DeviceInfo &Info,
                        const CheckOptions &Base) {
  const Builder &Build = Given.Settings.Build;
  std::string All = formatv("{0} {1} {2}\n{3}\n{4}\n{5}", identityOf(Info),
                            toJSON(Base), Build.SpirvCompiler, Build.Options,
                            Build.Included, Given.Tests.Prelude);
  for (const Test &T : Given.Tests.Tests)
    All += T.Signature + T.Call.Source + T.Fallback.Source + T.Examples.Source;
  return utohexstr(xxh3_64bits(All), true, 16);
}

/// The same command finds the same folder, and another overwrites nothing.
std::string defaultFolder(const Setup &Given, const Run &R) {
  std::string Identity =
      formatv("{0} {1} {2}{3}{4}", R.Fingerprint, selection(Given),
              ShardText.getValue(), R.Label, BaselineFile.getValue());
  std::string Words =
      R.Tested.Platform +
      (R.Tested.SpirvCompiler.empty() ? " source " : " spirv ") + R.Label;
  return joinPath("oclconform-results", fileNameFor(Words, Identity));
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
                    Driver.builder().SpirvCompiler.empty() ? "from source"
                                                           : "through SPIR-V");
  outs().flush();

  Progress Bar(Count);
  Runner R(Driver, Info, P.Parts, BatchSize,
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
    warn("nothing ran: " + R.Results.front().Overload + " " +
         R.Results.front().Detail +
         "; --assume tests what a device does not claim");
}

size_t countNewFailures(const Run &R) {
  return count_if(R.Results, [](const Result &Each) {
    return isFailure(Each.Outcome) && !Each.Known;
  });
}

void compareWithBaseline(const Run &R, const Baseline &Known) {
  size_t Fixed = 0;
  for (const Result &Each : R.Results)
    if (Each.Outcome <= Status::BuiltOnly && Known.lists(Each)) {
      ++Fixed;
      outs() << "FIXED " << printable(Each.Overload) << ": "
             << statusName(Each.Outcome) << "\n";
    }
  size_t New = countNewFailures(R);
  outs() << formatv("Against the baseline: {0} new failure{1}, {2} known, {3} "
                    "now passing\n",
                    New, New == 1 ? "" : "s",
                    Totals(R.Results).failures() - New, Fixed);
}

/// Gives the number of failures that are not known.
Expected<size_t> runSuite() {
  auto Start = std::chrono::steady_clock::now();
  Expected<Setup> Given = loadSetup();
  if (!Given)
    return Given.takeError();
  Expected<Baseline> Known = loadBaseline(Given->Tests);
  if (!Known)
    return Known.takeError();
  auto Overloads =
      filterOverloads(Given->Tests, Given->Filters, Given->Excluded);
  if (!Overloads)
    return Overloads.takeError();

  DriverProxy Driver(Given->Tests, Given->Settings);
  Expected<DeviceInfo> Info = chosenDevice(Driver);
  if (!Info)
    return Info.takeError();
  const Builder &Build = Driver.builder();
  if (Error E = requireTestable(*Info, Build))
    return E;
  CheckOptions Base{.Seed = Seed,
                    .GroupSize = GroupSize,
                    .Macros = {Assumed.begin(), Assumed.end()}};
  Expected<ClaimedTests> P = chooseTests(Driver, *Info, *Overloads, Base);
  if (!P)
    return P.takeError();

  Run Header{{Info->Platform, Info->Name, Info->Version, Info->Driver,
              "OpenCL C " + versionText(P->Parts.front().Options.Language),
              Build.SpirvCompiler, Build.Options, Given->IncludedNames},
             fingerprint(*Given, *Info, Base),
             Seed,
             Overloads->size()};
  Header.Label = Label;
  Shard Own = *Shard::parse(ShardText);
  Header.Shard = formatv("{0}/{1}", Own.Number, Own.Count);
  Header.Selection = utohexstr(xxh3_64bits(selection(*Given)), true, 16);
  std::string Folder = Output.empty() ? defaultFolder(*Given, Header) : Output;
  if (Error E = protectBaseline(Folder))
    return E;
  Expected<Recorder> Kept = Recorder::open(
      {Folder, Resume, HostPrograms, GroupSize, Build, *Known}, Header);
  if (!Kept)
    return Kept.takeError();
  for (const Result &R : Kept->results(*Overloads).Results)
    if (isFailure(R.Outcome))
      Kept->printFailure(R);

  Error Stopped = execute(Driver, *Info, std::move(*P), *Kept);
  Run Whole = Kept->results(*Overloads);
  Stopped = joinErrors(std::move(Stopped), writeResults(Whole, Folder));
  if (!BaselineFile.empty())
    compareWithBaseline(Whole, *Known);
  summarize(Whole, Folder,
            std::chrono::round<std::chrono::seconds>(
                std::chrono::steady_clock::now() - Start));
  if (Stopped)
    return Stopped;
  return countNewFailures(Whole);
}

} // namespace

Exit run() {
  if (std::optional<std::string> Mistake = usageError())
    return badUsage(*Mistake);
  Expected<size_t> Failures = runSuite();
  if (!Failures)
    return fail(Failures.takeError());
  return *Failures ? Exit::Failed : Exit::Done;
}

} // namespace oclconform
