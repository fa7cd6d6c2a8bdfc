// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How one overload follows from others: the classes of schema/library.td.

#ifndef OCLGEN_MODEL_DERIVATION_H
#define OCLGEN_MODEL_DERIVATION_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/GlobPattern.h"

#include <vector>

namespace oclgen {

struct Unit;

struct Derivation {
  /// It is for the builtins with such a name, and for all of these units'.
  std::vector<llvm::GlobPattern> Names;
  std::vector<const Unit *> Units;
  /// Empty if a vector form is the scalar form on each component.
  llvm::StringRef Body;
  /// The signatures that Body calls, with their variables still in.
  std::vector<llvm::StringRef> Needs;
  bool ForScalars = false, TrueIsAllOnes = false;
};

} // namespace oclgen

#endif
