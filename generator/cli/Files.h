// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Puts outputs on disk, each either whole or not at all.

#ifndef OCLGEN_CLI_FILES_H
#define OCLGEN_CLI_FILES_H

#include "emit/Output.h"

namespace oclgen {

/// Adds the file of \p O to \p Files as \p Path, or its folder under \p Path.
llvm::Error render(const Output &O, const Selection &S, const std::string &Path,
                   Folder &Files);

/// An error for each file that the disk does not have just so.
llvm::Error checkFiles(const Folder &Files);

/// \p Files has whole paths; "-" is standard output. No file is replaced until
/// all of them are written.
llvm::Error writeFiles(const Folder &Files, bool KeepUnchanged);

/// A Makefile rule that says \p Target depends on \p Inputs.
std::string dependencyRule(llvm::StringRef Target,
                           llvm::ArrayRef<std::string> Inputs);

} // namespace oclgen

#endif
