// Finds the names that kernels mention, for --used-by.

#ifndef OCLGEN_READER_USEDNAMES_H
#define OCLGEN_READER_USEDNAMES_H

#include "model/Selection.h"
#include "llvm/Support/Error.h"

namespace oclgen {

llvm::Expected<Selection::Names>
readUsedNames(llvm::ArrayRef<std::string> Kernels, const Model &M);

} // namespace oclgen

#endif
