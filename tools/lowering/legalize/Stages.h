// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The stages of legalization, and what they share.

#ifndef OCLGEN_LOWERING_LEGALIZE_STAGES_H
#define OCLGEN_LOWERING_LEGALIZE_STAGES_H

#include <cstdint>

namespace llvm {
class Function;
class Instruction;
class Module;
class Type;
} // namespace llvm

namespace oclgen::lowering {

class Route;

/// An integer of 8, 16, 32 or 64 bits, or a vector of any number of them.
bool hasLegalWidth(const llvm::Type &Ty);
bool isIllegalVector(const llvm::Type &Ty);
/// Whether a value of that type needs no splitting.
bool isLegalValue(const llvm::Type &Ty);
bool isLegalInMemory(const llvm::Type &Ty);

/// The bits of the parts that a wide integer is made of in \p F.
unsigned limbBits(const llvm::Function &F);
/// The narrowest legal width that holds \p Bits.
unsigned roundUpWidth(unsigned Bits);

/// Reports that SPIR-V has nothing for \p I, which stays.
void reportUnsupported(const llvm::Instruction &I);

// On the module, in this order.

/// Constructors, aliases and kinds of linkage.
void legalizeSymbols(llvm::Module &M);
/// Takes the addresses of functions out of the literals of blocks.
void forgetBlockAddresses(llvm::Module &M);
/// Passes values of illegal types through memory.
void legalizeSignatures(llvm::Module &M);
/// Gives program-scope variables types that SPIR-V has.
void legalizeVariables(llvm::Module &M);
/// Gives LLVM's own atomics and fences the form that builtins get.
void lowerAtomics(llvm::Module &M, Route &Out);

// On each function. The splitters say whether they changed it.

/// Rewrites single instructions as simpler ones, until none is left to rewrite.
void expandInstructions(llvm::Function &F, Route &Out);
bool splitAggregates(llvm::Function &F);
bool splitVectors(llvm::Function &F);
bool splitIntegers(llvm::Function &F, Route &Out);

} // namespace oclgen::lowering

#endif
