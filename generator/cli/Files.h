// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Puts outputs on disk, each either whole or not at all.

#ifndef OCLGEN_CLI_FILES_H
#define OCLGEN_CLI_FILES_H

#include "emit/Output.h"

namespace oclgen {

bool hasContents(llvm::StringRef Path, llvm::StringRef Contents);

/// \p Files has whole paths; "-" is standard output. No file is replaced until
/// all of them are written.
llvm::Error writeFiles(const Folder &Files, bool KeepUnchanged);

/// A Makefile rule that says \p Target depends on \p Inputs.
std::string dependencyRule(llvm::StringRef Target,
                           llvm::ArrayRef<std::string> Inputs);

} // namespace oclgen

#endif
