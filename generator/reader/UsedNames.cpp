#include "reader/UsedNames.h"

llvm::Error oclgen::readUsedNames(Selection &, llvm::ArrayRef<std::string>, llvm::ArrayRef<std::string>, llvm::raw_ostream &) {
  return llvm::createStringError("--used-by is not implemented");
}
