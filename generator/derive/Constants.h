// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What OpenCL C itself can check of a compiler's constants, macros and types.

#ifndef OCLGEN_DERIVE_CONSTANTS_H
#define OCLGEN_DERIVE_CONSTANTS_H

#include "model/Selection.h"

namespace oclgen {

struct ConstantCheck {
  enum Kind : uint8_t { Macro, Enumerator, Type };
  Kind K;
  llvm::StringRef Name;
  /// As specified.
  Condition Guard;
  const Unit *Owner;
  /// A constant expression that is true for a right compiler. Empty if all that
  /// can be asked is that the name exists.
  std::string Test = {};
  /// For people: "0x10B5", "4 components of 4 bytes".
  std::string Expected = {};
};

std::vector<ConstantCheck> constantChecks(const Selection &S);

} // namespace oclgen

#endif
