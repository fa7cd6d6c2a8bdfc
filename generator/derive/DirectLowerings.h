// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The builtins whose name decides the one instruction that they lower to.

#ifndef OCLGEN_DERIVE_DIRECTLOWERINGS_H
#define OCLGEN_DERIVE_DIRECTLOWERINGS_H

#include "model/Lowering.h"

namespace oclgen {

struct Selection;

/// The scalar type of a first argument, behind any pointer or atomic.
enum class FirstArgument : uint8_t { Any, Signed, Unsigned, Float };

/// Overloads of one name that have the same instruction. Beside it they may
/// only adapt its operands and its result: translate a scope, widen a scalar to
/// a vector, turn an int into a bool and back.
struct DirectLowering {
  llvm::StringRef Name;
  const Unit *Owner = nullptr;
  /// Any, unless the name's other overloads have something else.
  FirstArgument First = FirstArgument::Any;
  /// The instruction or the built-in variable, in the first overload. Null for
  /// a conversion, whose instruction follows from both of its types.
  const Step *Main = nullptr;
  size_t LeastArguments = 0, MostArguments = 0;
  /// Some version of SPIR-V has it without an extension.
  bool InCore = true;

  /// Main's instruction or variable.
  const GrammarEntry &entry() const;
};

/// In the order of the specs.
std::vector<DirectLowering> collectDirectLowerings(const Selection &S);

} // namespace oclgen

#endif
