// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the names that kernels mention, for --used-by.

#ifndef OCLGEN_SELECT_USEDNAMES_H
#define OCLGEN_SELECT_USEDNAMES_H

#include "model/Selection.h"
#include "llvm/Support/Error.h"

namespace oclgen {

/// Fills in \p S.Used from \p Kernels and the files that they include, and
/// adds the paths of them all to \p Read.
llvm::Error readUsedNames(Selection &S, llvm::ArrayRef<std::string> Kernels,
                          llvm::ArrayRef<std::string> IncludeDirs,
                          llvm::raw_ostream &Warnings,
                          std::vector<std::string> &Read);

} // namespace oclgen

#endif
