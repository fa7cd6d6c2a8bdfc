// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform report.

#include "cli/Command.h"
#include "results/Journal.h"
#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace oclconform {
namespace {

cl::list<std::string> Inputs(cl::Positional, cl::OneOrMore,
                             cl::sub(reportCommand()),
                             cl::cat(optionCategory()),
                             cl::desc("<results file or folder>..."));
cl::opt<std::string> Output("o", cl::sub(reportCommand()),
                            cl::cat(optionCategory()), cl::value_desc("FILE"),
                            cl::init("report.html"),
                            cl::desc("The page (default: report.html)"));

/// The runs in and under \p Folder, the oldest first. A run that is going on,
/// or was killed, has only its journal.
Expected<std::vector<std::string>> findRuns(StringRef Folder) {
  std::vector<std::pair<sys::TimePoint<>, std::string>> Found;
  std::error_code Code;
  for (sys::fs::recursive_directory_iterator Entry(Folder, Code, false), End;
       Entry != End && !Code; Entry.increment(Code)) {
    StringRef Name = sys::path::filename(Entry->path());
    std::string Results =
        joinPath(sys::path::parent_path(Entry->path()), ResultsName);
    if (Name != ResultsName &&
        (Name != JournalName || sys::fs::exists(Results)))
      continue;
    auto Status = Entry->status();
    if (!Status)
      return createFileError(Entry->path(), Status.getError());
    Found.emplace_back(Status->getLastModificationTime(), Entry->path());
  }
  if (Code)
    return createFileError(Folder, Code);
  if (Found.empty())
    return createStringError("there is no " + ResultsName + " in or under '" +
                             Folder + "'");
  sort(Found);
  auto Paths = make_second_range(Found);
  return std::vector<std::string>(Paths.begin(), Paths.end());
}

Error writeReport() {
  std::vector<Run> Runs;
  for (const std::string &Input : Inputs) {
    std::vector<std::string> Paths = {Input};
    if (sys::fs::is_directory(Input))
      if (Error E = findRuns(Input).moveInto(Paths))
        return E;
    for (const std::string &Path : Paths) {
      if (sys::fs::equivalent(Path, Output))
        return createStringError("the page would overwrite '" + Path + "'");
      if (Error E = readRun(Path).moveInto(Runs.emplace_back()))
        return E;
    }
  }
  return writeFile(Output, [&](raw_ostream &OS) { printHtml(Runs, OS); });
}

} // namespace

Exit report() {
  if (Error E = writeReport())
    return fail(std::move(E));
  if (Output != "-")
    outs() << "Wrote " << Output << "\n";
  return Exit::Done;
}

} // namespace oclconform
