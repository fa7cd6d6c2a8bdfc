// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites of one instruction as simpler ones. Those may have illegal types, or
// need rewriting themselves.

#ifndef OCLGEN_LOWERING_LEGALIZE_EXPAND_H
#define OCLGEN_LOWERING_LEGALIZE_EXPAND_H

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace llvm {
class CastInst;
class DataLayout;
class Instruction;
class IntrinsicInst;
class IRBuilderBase;
class Type;
class Value;
} // namespace llvm

namespace oclgen::lowering {

class Route;

/// What replaces an instruction: null if it has no result, and nothing if it
/// stays.
using Expansion = std::optional<llvm::Value *>;

/// Refuses an intrinsic that can neither stay nor be rewritten.
Expansion expandIntrinsic(llvm::IRBuilderBase &B, llvm::IntrinsicInst &Call,
                          Route &Out);
Expansion expandIntegerIntrinsic(llvm::IRBuilderBase &B,
                                 llvm::IntrinsicInst &Call);
Expansion expandFloatIntrinsic(llvm::IRBuilderBase &B,
                               llvm::IntrinsicInst &Call);
/// Loads, stores, variables, addresses, copies and fills.
Expansion expandMemory(llvm::IRBuilderBase &B, llvm::Instruction &I);
Expansion expandCast(llvm::IRBuilderBase &B, llvm::CastInst &Cast);

/// 1 for a scalar.
unsigned laneCount(const llvm::Type &Ty);
/// A scalar is its own every lane.
llvm::Value *lane(llvm::IRBuilderBase &B, llvm::Value *V, unsigned Index);
/// The vector of \p Lanes, or the only lane if \p Ty is a scalar.
llvm::Value *gather(llvm::IRBuilderBase &B, llvm::Type *Ty,
                    llvm::ArrayRef<llvm::Value *> Lanes);
llvm::Value *pairOf(llvm::IRBuilderBase &B, llvm::Value *First,
                    llvm::Value *Second);

/// A new private variable in the function that \p B writes.
llvm::Value *temporary(llvm::IRBuilderBase &B, llvm::Type *Ty);
/// An array of at least one byte that is as large as \p Ty.
llvm::Type *bytesFor(llvm::Type *Ty, const llvm::DataLayout &Layout);
/// Of a struct or an array.
unsigned memberCount(const llvm::Type &Ty);
uint64_t memberOffset(llvm::Type *Ty, unsigned Index,
                      const llvm::DataLayout &Layout);

} // namespace oclgen::lowering

#endif
