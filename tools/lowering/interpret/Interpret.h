// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces calls of builtins with what the tables say.

#ifndef OCLGEN_LOWERING_INTERPRET_INTERPRET_H
#define OCLGEN_LOWERING_INTERPRET_INTERPRET_H

#include "support/Lookup.h"

namespace llvm {
class Module;
} // namespace llvm

namespace oclgen::lowering {

class Route;

// Before the optimizer.

/// Links the bodies of the builtins that get no instruction.
void linkFallbacks(llvm::Module &M, Tables Use);
/// Checks and lists the specialization constants, and folds emulated ones.
void collectSpecConstants(llvm::Module &M);
/// Hides the assumptions in the source from the optimizer, which drops some
/// and adds its own.
void protectAssumptions(llvm::Module &M);
/// Keeps the optimizer from merging two calls into one that takes an image, a
/// block or a constant that is chosen at run time.
void keepCallsApart(llvm::Module &M);

// After it, on legal IR.

/// Gives the source's hints the form that a producer takes.
void restoreHints(llvm::Module &M);
/// Handles the builtins that clang implements itself.
void lowerRuntimeCalls(llvm::Module &M, Route &Out);
void lowerBuiltins(llvm::Module &M, Route &Out);
/// Leaves one instruction for each specialization constant.
void mergeSpecConstants(llvm::Module &M);

} // namespace oclgen::lowering

#endif
