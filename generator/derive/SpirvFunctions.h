// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The __spirv_ functions that the lowerings imply.

#ifndef OCLGEN_DERIVE_SPIRVFUNCTIONS_H
#define OCLGEN_DERIVE_SPIRVFUNCTIONS_H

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
  /// Where C++ for OpenCL has its types.
  Condition Guard;
  /// It has an image or another type that only OpenCL has.
  bool OnlyOpenCL = false;
  /// It touches no memory, and no other work-item.
  bool Const = true;
  /// The default target takes it.
  bool OnTarget = false;
  bool Selected = false;
};

/// Each function once, in order of first use. It leaves out what C++ has an
/// operator for and what C++ has no type for.
std::vector<SpirvFunction> collectSpirvFunctions(const Selection &S);

} // namespace oclgen

#endif
