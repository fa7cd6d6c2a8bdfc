// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a compiler that is based on clang on text of our own.

#ifndef OCLGEN_COMPARE_AUDIT_COMPILER_H
#define OCLGEN_COMPARE_AUDIT_COMPILER_H

#include "llvm/Support/Error.h"

#include <map>
#include <string>

namespace oclgen::audit {

struct Compilation {
  bool Succeeded = false;
  std::string Output, Log;
  /// The first error on each line of the source, counted from 0.
  std::map<size_t, std::string> Errors;
};

/// \p Command is for the shell, and \p Flags and the source's path go after it.
/// An error if it cannot be started or crashes.
llvm::Expected<Compilation>
compile(llvm::StringRef Command, llvm::StringRef Flags, llvm::StringRef Source);

/// That \p Command failed, and the start of what it said.
llvm::Error failure(llvm::StringRef Command, const Compilation &Failed);

} // namespace oclgen::audit

#endif
