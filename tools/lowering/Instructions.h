// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One SPIR-V instruction as plain IR or as a __spirv_ call.

#ifndef OCLGEN_LOWERING_INSTRUCTIONS_H
#define OCLGEN_LOWERING_INSTRUCTIONS_H

#include "Calls.h"

namespace oclgen::lowering {

/// \p S is a Core step whose result has type \p Ty, which is \p Result in IR.
llvm::Value *emitInstruction(llvm::IRBuilderBase &B, const spirv::Step &S,
                             const spirv::Type &Ty, llvm::Type *Result,
                             llvm::ArrayRef<Typed> Operands);

} // namespace oclgen::lowering

#endif
