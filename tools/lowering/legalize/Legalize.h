// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns IR that SPIR-V cannot express into IR that it can, for any producer.

#ifndef OCLGEN_LOWERING_LEGALIZE_LEGALIZE_H
#define OCLGEN_LOWERING_LEGALIZE_LEGALIZE_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace oclgen::lowering {

class Route;

/// Before the optimizer: keeps what it would drop, and drops what it would
/// disguise.
void prepareForLegalizing(llvm::Module &M);

/// Afterwards each value is a boolean, a number of 8, 16, 32 or 64 bits, a
/// vector of 2, 3, 4, 8 or 16 of them, a pointer or an opaque object. Of the
/// intrinsics, only copies, small fills, ctpop and fmuladd remain. Whatever
/// cannot be brought into that form is refused by name.
void legalize(llvm::Module &M, Route &Out);

/// After the builtins too: comparisons of pointers, and selections of vectors.
void legalizeOperands(llvm::Module &M);

/// Refuses what only the lowering of builtins could have removed.
void checkAddresses(llvm::Module &M);

/// Makes instructions of the constant expressions in \p F.
void expandConstantExpressions(llvm::Function &F);

} // namespace oclgen::lowering

#endif
