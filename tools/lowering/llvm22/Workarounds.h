// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Valid IR that LLVM 22's SPIR-V backend gets wrong. Each workaround has a test
// in test/lit/lowering/workarounds-are-still-needed.test.

#ifndef OCLGEN_LOWERING_LLVM22_WORKAROUNDS_H
#define OCLGEN_LOWERING_LLVM22_WORKAROUNDS_H

namespace llvm {
class Module;
} // namespace llvm

namespace oclgen::lowering {

/// On both routes: casts of casts, and what an early version of SPIR-V lacks.
void repairInstructions(llvm::Module &M);

// Where the backend writes the module alone.

/// The backend keeps a private variable's alignment in a signed byte.
inline constexpr unsigned MaxVariableAlignment = 64;

void repairAlignments(llvm::Module &M);
void repairOpaqueTypes(llvm::Module &M);

} // namespace oclgen::lowering

#endif
