#include "reader/ProfileReader.h"

llvm::Expected<oclgen::Profile> oclgen::readProfile(llvm::StringRef, const Model &, llvm::raw_ostream &) {
  return llvm::createStringError("profiles are not implemented");
}
