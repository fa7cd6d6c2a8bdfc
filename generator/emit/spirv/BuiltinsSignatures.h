// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The __spirv_ functions that the lowerings imply.

#ifndef OCLGEN_EMIT_SPIRV_BUILTINSSIGNATURES_H
#define OCLGEN_EMIT_SPIRV_BUILTINSSIGNATURES_H

#include "model/Lowering.h"

namespace oclgen {

struct Selection;

struct SpirvParameter {
  ValueType Ty;
  /// A pointer to const.
  bool Const = false;
  /// A scope, semantics, an index or a literal.
  bool Word = false;
};

struct SpirvFunction {
  /// The first step that needs it, and that step's overload.
  const Step *Model = nullptr;
  const Overload *Source = nullptr;
  llvm::SmallVector<SpirvParameter, 4> Parameters;
  /// Its parameters do not decide its result, so its name says it.
  bool NamesResult = false;
  /// It touches no memory, and no other work-item.
  bool Const = true;
  /// The target in defs/targets takes it.
  bool OnTarget = false;
  bool Selected = false;
};

/// Each function once, in order of first use. It leaves out what C++ has an
/// operator for and what C++ has no type for.
std::vector<SpirvFunction> collectSpirvFunctions(const Selection &S);

} // namespace oclgen

#endif
