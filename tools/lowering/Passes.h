// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The jobs of the pass, in the order in which they run.

#ifndef OCLGEN_LOWERING_PASSES_H
#define OCLGEN_LOWERING_PASSES_H

namespace llvm {
class Module;
} // namespace llvm

namespace oclgen::lowering {

/// The backend keeps a private variable's alignment in a signed byte.
inline constexpr unsigned MaxVariableAlignment = 64;

// Before the optimizer.

/// Links the bodies of the builtins that get no instruction.
void linkFallbacks(llvm::Module &M);
/// Checks and lists the specialization constants, and folds emulated ones.
void collectSpecConstants(llvm::Module &M);
/// Hides the assumptions in the source from the optimizer, which drops some
/// and adds its own.
void protectAssumptions(llvm::Module &M);

// After it.

/// Removes the intrinsics that would need a SPIR-V extension for no builtin.
void lowerIntrinsics(llvm::Module &M);
/// Handles blocks, and the builtins that clang implements itself.
void lowerRuntimeCalls(llvm::Module &M);
void lowerBuiltins(llvm::Module &M);
/// Gives LLVM's own atomics and fences the form that builtins get.
void lowerAtomics(llvm::Module &M);
/// Works around the backend's faults with events and images.
void repairOpaqueTypes(llvm::Module &M);
/// The same for copies, and for variables such as a long16.
void repairAlignments(llvm::Module &M);
/// Leaves one instruction for each specialization constant.
void mergeSpecConstants(llvm::Module &M);

} // namespace oclgen::lowering

#endif
