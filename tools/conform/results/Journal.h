// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Results saved as they come: a run with no results on the first line, then a
// result on each line.

#ifndef OCLCONFORM_RESULTS_JOURNAL_H
#define OCLCONFORM_RESULTS_JOURNAL_H

#include "results/Results.h"

namespace oclconform {

/// The files in a run's folder.
inline constexpr llvm::StringLiteral JournalName = "journal.jsonl",
                                     ResultsName = "results.json",
                                     JUnitName = "junit.xml";

/// Reads a results file, or a journal up to its last whole line.
llvm::Expected<Run> readRun(llvm::StringRef Path);

class Journal {
public:
  /// Takes \p Folder for the run \p Fresh, which has no results. With
  /// \p Resume, what the folder's journal holds is kept.
  static llvm::Expected<Journal> open(llvm::StringRef Folder, const Run &Fresh,
                                      bool Resume);

  llvm::ArrayRef<Result> resumed() const { return Resumed; }
  llvm::Error append(const Result &R);

private:
  Journal() = default;
  llvm::Error flush();

  std::string Path;
  std::unique_ptr<llvm::raw_fd_ostream> File;
  std::vector<Result> Resumed;
};

} // namespace oclconform

#endif
