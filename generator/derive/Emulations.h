// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The builtins that opencl_ext.h stands in for, as its users see that.

#ifndef OCLGEN_DERIVE_EMULATIONS_H
#define OCLGEN_DERIVE_EMULATIONS_H

#include "model/Fallback.h"

namespace oclgen {

struct Emulation {
  const FallbackPart *Part = nullptr;
  /// Where one of its bodies works, given the overload's types.
  Condition Needs;
};

using Emulations = llvm::DenseMap<const Overload *, Emulation>;

Emulations findEmulations(const Model &M);

} // namespace oclgen

#endif
