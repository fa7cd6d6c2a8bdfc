// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform report.

#include "cli/Command.h"
#include "results/RunFiles.h"
#include "support/Files.h"

using namespace llvm;

namespace oclconform {
namespace {

cl::list<std::string> Inputs(cl::Positional, cl::OneOrMore,
                             cl::sub(reportCommand()),
                             cl::cat(optionCategory()),
                             cl::desc("<results file or folder>..."));
cl::opt<std::string> PageFile("o", cl::sub(reportCommand()),
                              cl::cat(optionCategory()), cl::value_desc("FILE"),
                              cl::init("report.html"),
                              cl::desc("The page (default: report.html)"));

Error writeReport() {
  Expected<std::vector<Run>> Runs = readRuns(Inputs);
  if (!Runs)
    return Runs.takeError();
  for (const std::string &Input : Inputs)
    if (Error E = refuseToOverwrite(Input, PageFile, "the page"))
      return E;
  return writeFile(PageFile, [&](raw_ostream &OS) { printHtml(*Runs, OS); });
}

} // namespace

Exit report() {
  if (Error E = writeReport())
    return fail(std::move(E));
  if (PageFile != "-")
    outs() << "Wrote " << PageFile << "\n";
  return Exit::Done;
}

} // namespace oclconform
