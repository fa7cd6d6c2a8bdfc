// What the specs tell the test suites: the classes of schema/tests.td.

#ifndef OCLGEN_MODEL_TESTS_H
#define OCLGEN_MODEL_TESTS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace oclgen {

struct Type;

struct TestModel {
  std::string Prelude;
  llvm::DenseMap<const Type *, llvm::StringRef> Values, Cleanups;
  /// By the builtin's name.
  llvm::DenseMap<llvm::StringRef, llvm::StringRef> Domains;
};

} // namespace oclgen

#endif
