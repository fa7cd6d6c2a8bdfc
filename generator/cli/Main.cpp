// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Command.h"
#include "emit/Output.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"

#include <csignal>

using namespace llvm;
using namespace oclgen;

static std::string moreHelp() {
  std::string Text =
      "\nKINDS (for emit; generate writes those with a path):\n\n";
  for (const Output &O : outputs()) {
    Text += formatv("  {0,-18} {1}", O.Kind, O.Help);
    Text += O.Path.empty() ? "\n" : (" (" + O.Path + ")\n").str();
  }
  return Text + R"(
EXAMPLES:

  oclgen generate -o generated
  oclgen emit header acme.td --only cl_acme_mix -o acme.h
  oclgen show fmax

Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.
)";
}

static Exit run(int Argc, char **Argv) {
  std::string Help = moreHelp();
  cl::extrahelp Extra(Help);
  for (cl::SubCommand *Sub : cl::getRegisteredSubcommands())
    cl::HideUnrelatedOptions(optionCategory(), *Sub);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "oclgen " OCLGEN_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(
          Argc, Argv,
          "generates OpenCL C headers, clang tables, SPIR-V lowering tables "
          "and tests from specs\n",
          &errs()))
    return Exit::BadUsage;
  const Command *Chosen = Command::chosen();
  return Chosen ? Chosen->Run()
                : badUsage("no command was given; 'oclgen --help' lists them");
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  // A file size limit is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  Exit Status = run(Argc, Argv);
  outs().flush();
  if (std::error_code EC = outs().error()) {
    outs().clear_error();
    Status = fail(createFileError("standard output", EC));
  }
  return static_cast<int>(Status);
}
