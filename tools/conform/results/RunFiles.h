// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The runs that files and folders hold, with shards put together again.

#ifndef OCLCONFORM_RESULTS_RUNFILES_H
#define OCLCONFORM_RESULTS_RUNFILES_H

#include "results/Results.h"

namespace oclconform {

/// An error if \p Output is \p Input, or one of the runs' files under it.
llvm::Error refuseToOverwrite(const std::string &Input,
                              const std::string &Output,
                              llvm::StringRef Writer);

/// Each input is a results file, a journal, or a folder to search, whose oldest
/// run comes first. Only the shards of one run are joined.
llvm::Expected<std::vector<Run>> readRuns(llvm::ArrayRef<std::string> Inputs);

/// It is an error if \p Input has several.
llvm::Expected<Run> readOneRun(const std::string &Input);

} // namespace oclconform

#endif
