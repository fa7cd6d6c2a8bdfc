#include "reader/UsedNames.h"

llvm::Expected<oclgen::Selection::Names> oclgen::readUsedNames(llvm::ArrayRef<std::string>, const Model &) {
  return llvm::createStringError("--used-by is not implemented");
}
