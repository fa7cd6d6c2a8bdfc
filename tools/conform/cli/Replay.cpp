// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform replay.

#include "cli/Command.h"
#include "results/RunFiles.h"
#include "run/ClaimedTests.h"
#include "run/Runner.h"
#include "support/Files.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

const cl::sub InReplay(replayCommand());

cl::opt<std::string> Input(cl::Positional, cl::Required, InReplay,
                           cl::cat(optionCategory()), cl::desc("<reproducer>"));
cl::opt<std::string>
    HostFile("host-program", InReplay, cl::cat(optionCategory()),
             cl::value_desc("FILE"),
             cl::desc("Run nothing, and write a C program that replays it"));

Expected<Result> launch(DriverProxy &Driver, const ReproducerFile &File) {
  Result Found;
  Driver.submit(File.Program, File.Language, [&](const BatchReply &Got) {
    Found.Outcome = Got.Ending;
    if (Got.Ending == Status::Wrong)
      Found.Detail = formatv("the number's bits are {0:x}, and were {1:x}",
                             Got.Number, File.Program.Checked->Was);
    else if (Got.Ending != Status::Passed)
      Found.Detail = Got.Detail;
    return Error::success();
  });
  if (Error E = Driver.drain())
    return E;
  return Found;
}

/// Runs the overload's test again, with the inputs that it had.
Expected<Result> retest(DriverProxy &Driver, DeviceInfo Info,
                        const ReproducerFile &File) {
  Variants Overload;
  for (const Test &T : Driver.suite().Tests)
    if (T.Signature == File.Overload)
      Overload.push_back(&T);
  if (Overload.empty())
    return createStringError("the suite has no " + File.Overload +
                             "; name the run's suite with --suite");
  Info.Languages = {File.Language};
  Expected<ClaimedTests> P = findClaimedTests(
      Driver, Info, Overload, {.Seed = File.Seed, .GroupSize = File.GroupSize});
  if (!P)
    return P.takeError();
  if (!P->Skipped.empty())
    return createStringError(File.Overload + " " + P->Skipped.front().second);
  Result Found;
  Runner R(Driver, Info, P->Parts, 1,
           {[&](Finding F) {
              Found = std::move(F.Found);
              return Error::success();
            },
            nullptr});
  if (Error E = Driver.drain())
    return E;
  return Found;
}

Expected<Exit> replayFile() {
  Expected<std::string> Text = readText(Input);
  if (!Text)
    return Text.takeError();
  Expected<ReproducerFile> File = ReproducerFile::parse(*Text);
  if (!File)
    return createFileError(Input, File.takeError());
  Expected<Setup> Given = loadSetup(File->needsReference() && HostFile.empty());
  if (!Given)
    return Given.takeError();
  Builder &Build = Given->Settings.Build;
  Build.Options = File->BuildOptions + " " + Build.Options;

  if (!HostFile.empty()) {
    if (Error E = refuseToOverwrite(Input, HostFile, "the program"))
      return E;
    if (Error E = writeFile(HostFile, [&](raw_ostream &OS) {
          OS << hostProgram(*File, Build.driverOptions(File->Language));
        }))
      return E;
    return Exit::Done;
  }
  // The file may come from anyone.
  if (!File->SpirvCompiler.empty() && Build.SpirvCompiler.empty())
    return badUsage(
        "'" + Input +
        "' was built through SPIR-V, and a command from a "
        "file is never run; give one with --spirv-compiler. The file has: " +
        File->SpirvCompiler);
  if (File->needsReference())
    Build.Included = File->Included;

  DriverProxy Driver(Given->Tests, Given->Settings);
  Expected<DeviceInfo> Info = chosenDevice(Driver);
  if (!Info)
    return Info.takeError();
  if (Error E = requireTestable(*Info, Build))
    return E;
  Expected<Result> Found = File->needsReference() ? retest(Driver, *Info, *File)
                                                  : launch(Driver, *File);
  if (!Found)
    return Found.takeError();

  bool Stands = isFailure(Found->Outcome);
  std::string Notes = describe(*Found);
  outs() << printable(
      formatv("{0} {1}: {2} on {3} ({4} {5})\n{6}{7}", Stands ? "FAIL" : "PASS",
              Input.getValue(), statusName(Found->Outcome), Info->Name,
              Info->Platform, Info->Driver, Notes, Notes.empty() ? "" : "\n")
          .str());
  return Stands ? Exit::Failed : Exit::Done;
}

} // namespace

Exit replay() {
  Expected<Exit> Status = replayFile();
  return Status ? *Status : fail(Status.takeError());
}

} // namespace oclconform
