// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the specs tell the test suites: the classes of schema/tests.td.

#ifndef OCLGEN_MODEL_TESTS_H
#define OCLGEN_MODEL_TESTS_H

#include "model/Condition.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace oclgen {

struct Type;

struct TestProgram {
  std::vector<llvm::StringRef> Bodies;
  std::vector<int64_t> Expected;
  int64_t Items = 1, Packets = 0;
  bool Enqueues = false;
  Condition Guard;
};

struct TestModel {
  std::string Prelude;
  llvm::DenseMap<const Type *, llvm::StringRef> Values, Cleanups;
  /// Where a type can be written, beyond its own guard.
  llvm::DenseMap<const Type *, Condition> Writable;
  /// The names of the instructions that the lowering suite does not ask for.
  llvm::DenseSet<llvm::StringRef> Glue;
  /// The names of a builtin and of its parameter.
  llvm::DenseSet<std::pair<llvm::StringRef, llvm::StringRef>> Constants;
  /// The macros whose value each implementation chooses.
  llvm::DenseSet<llvm::StringRef> AnyValue;
  /// By the builtin's name.
  llvm::DenseMap<llvm::StringRef, llvm::StringRef> Domains;
  /// By the Overload or CompilerBuiltin.
  llvm::DenseMap<const void *, const TestProgram *> Programs;
  /// An extension's name, and its version.
  llvm::DenseMap<const void *, std::pair<llvm::StringRef, llvm::StringRef>>
      AddedIn;
};

} // namespace oclgen

#endif
