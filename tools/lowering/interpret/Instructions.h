// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One SPIR-V instruction as plain IR.

#ifndef OCLGEN_LOWERING_INTERPRET_INSTRUCTIONS_H
#define OCLGEN_LOWERING_INTERPRET_INSTRUCTIONS_H

#include "support/Types.h"
#include "llvm/ADT/ArrayRef.h"

namespace oclgen::lowering {

/// \p S is a Core step. Null if plain IR has nothing with the same meaning.
llvm::Value *emitPlain(llvm::IRBuilderBase &B, const spirv::Step &S,
                       llvm::Type *Result, llvm::ArrayRef<Typed> Operands);

} // namespace oclgen::lowering

#endif
