// Finds the names that kernels mention, for --used-by.

#ifndef OCLGEN_READER_USEDNAMES_H
#define OCLGEN_READER_USEDNAMES_H

#include "model/Selection.h"
#include "llvm/Support/Error.h"

namespace oclgen {

llvm::Error readUsedNames(Selection &S, llvm::ArrayRef<std::string> Kernels,
                          llvm::ArrayRef<std::string> IncludeDirs,
                          llvm::raw_ostream &Warnings);

} // namespace oclgen

#endif
