// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The options that say how to read a library, for audit and emit.

#ifndef OCLGEN_CLI_LIBRARIES_H
#define OCLGEN_CLI_LIBRARIES_H

#include "cli/Command.h"
#include "compare/audit/Audit.h"

namespace oclgen {

struct LibraryOptions {
  explicit LibraryOptions(Command &Owner);

  /// Whether --prefix or --rename is given.
  bool renames() const { return !Prefix.empty() || !Renames.empty(); }
  /// An error is one of usage.
  llvm::Error check() const;
  /// An error for a name that is no builtin's.
  llvm::Expected<audit::Renaming> renaming(const Model &M) const;

  llvm::cl::opt<std::string> Triple, Prefix;
  llvm::cl::list<std::string> Renames;
};

} // namespace oclgen

#endif
