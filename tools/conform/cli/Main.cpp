// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Command.h"

#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace llvm;

namespace oclconform {

cl::SubCommand &probeCommand() {
  static cl::SubCommand Command(
      "probe", "List the devices, and find out which extensions one has");
  return Command;
}

cl::SubCommand &runCommand() {
  static cl::SubCommand Command("run", "Test a device's builtins");
  return Command;
}

cl::SubCommand &reportCommand() {
  static cl::SubCommand Command("report", "Turn results into one HTML page");
  return Command;
}

cl::SubCommand &diffCommand() {
  static cl::SubCommand Command("diff",
                                "List what changed from one run to another");
  return Command;
}

cl::SubCommand &replayCommand() {
  static cl::SubCommand Command(
      "replay", "Run a reproducer, and fail while its fault stands");
  return Command;
}

cl::OptionCategory &optionCategory() {
  static cl::OptionCategory Category("oclconform options");
  return Category;
}

Exit fail(Error E) {
  outs().flush();
  WithColor::error(errs(), "oclconform")
      << printable(toString(std::move(E))) << "\n";
  return Exit::Failed;
}

Exit badUsage(const Twine &Message) {
  fail(createStringError(Message));
  return Exit::BadUsage;
}

void warn(const Twine &Message) {
  outs().flush();
  WithColor::warning(errs(), "oclconform") << printable(Message.str()) << "\n";
}

static Exit dispatch(int Argc, char **Argv) {
  cl::HideUnrelatedOptions(optionCategory());
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "oclconform " OCLGEN_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(
          Argc, Argv, "Tests the OpenCL C builtins of a device or a compiler\n",
          &errs()))
    return Exit::BadUsage;
  if (reportCommand())
    return report();
  if (diffCommand())
    return diff();
  if (!probeCommand() && !runCommand() && !replayCommand())
    return badUsage(
        "name a command: probe, run, replay, diff or report (see --help)");
  if (std::optional<std::string> Mistake = sharedUsageError())
    return badUsage(*Mistake);
  if (replayCommand())
    return replay();
  return probeCommand() ? probe() : run();
}

} // namespace oclconform

int main(int Argc, char **Argv) {
  oclconform::Exit Status = oclconform::dispatch(Argc, Argv);
  // A shell stops its script only if the command died of the signal.
  if (int Signal = oclconform::WorkerPool::interruption()) {
    outs().flush();
    std::raise(Signal);
  }
  return static_cast<int>(Status);
}
