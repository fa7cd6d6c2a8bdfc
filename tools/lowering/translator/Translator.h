// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The two ways into the Khronos translator, llvm-spirv.

#ifndef OCLGEN_LOWERING_TRANSLATOR_TRANSLATOR_H
#define OCLGEN_LOWERING_TRANSLATOR_TRANSLATOR_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class Module;
class raw_ostream;
} // namespace llvm

namespace oclgen::lowering {

/// The translator takes a call of any overloadable function with a builtin's
/// name, or the start of one, for that builtin; but not with this in front.
inline constexpr llvm::StringLiteral Disguise = "__oclgen_own.";
bool mayPassForBuiltin(const llvm::Function &F);

/// Lowers \p M to IR that the translator takes without our help.
void lowerForTranslator(llvm::Module &M);

/// Lowers \p M, runs \p Program on it, and finishes and validates its module.
/// After an error it writes nothing.
void compileWithTranslator(llvm::Module &M, llvm::StringRef Program,
                           bool AsText, llvm::raw_ostream &OS);

} // namespace oclgen::lowering

#endif
