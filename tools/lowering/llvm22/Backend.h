// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The two ways into LLVM 22's SPIR-V backend.

#ifndef OCLGEN_LOWERING_LLVM22_BACKEND_H
#define OCLGEN_LOWERING_LLVM22_BACKEND_H

namespace llvm {
class Module;
class raw_ostream;
class TargetMachine;
} // namespace llvm

namespace oclgen::lowering {

/// Lowers \p M to IR that the backend takes without our help.
void lowerForBackend(llvm::Module &M);

/// Lowers \p M, runs the backend, and finishes and validates its module. After
/// an error, which a crash of the backend is too, it writes nothing.
void compileWithBackend(llvm::Module &M, llvm::TargetMachine &Backend,
                        bool AsText, llvm::raw_ostream &OS);

} // namespace oclgen::lowering

#endif
