// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What any right SPIR-V for a call of an overload must hold, and what is left
// to the compiler.

#ifndef OCLGEN_DERIVE_EXPECTEDSTEPS_H
#define OCLGEN_DERIVE_EXPECTEDSTEPS_H

#include "model/Lowering.h"
#include "model/Selection.h"

namespace oclgen {

struct ExpectedOperand {
  enum class Kind : uint8_t {
    Any,
    /// The word Value.
    Number,
    /// The word of the enumerant Name.
    Enumerant,
    /// The id of an integer constant of that Value.
    Constant
  };

  Kind K = Kind::Any;
  int64_t Value = 0;
  llvm::StringRef Name = {};
};

/// An instruction, or the load of a built-in variable.
struct ExpectedStep {
  const Step &Of;
  /// The signed and the unsigned conversion both do it.
  bool EitherSign = false;
  std::vector<ExpectedOperand> Operands = {};
};

/// What the test passes for \p P; empty for the function's own parameter.
llvm::StringRef testedConstant(const Model &M, const Overload &O,
                               const Parameter &P);

/// In the order of the lowering.
std::vector<ExpectedStep> expectedSteps(const Selection &S, const Overload &O);

} // namespace oclgen

#endif
