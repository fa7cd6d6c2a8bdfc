// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Calls and functions in LLVM IR.

#ifndef OCLGEN_LOWERING_SUPPORT_CALLS_H
#define OCLGEN_LOWERING_SUPPORT_CALLS_H

#include "support/Types.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace llvm {
class CallInst;
class Function;
class FunctionType;
class Twine;
} // namespace llvm

namespace oclgen::lowering {

/// Declares the function as clang would, and calls it. \p Further is set for a
/// variadic one. \p Returned is where a struct result goes.
llvm::CallInst *
callOverloadable(llvm::IRBuilderBase &B, const llvm::Twine &Name,
                 llvm::Type *Result, llvm::ArrayRef<Typed> Arguments,
                 std::optional<llvm::ArrayRef<llvm::Value *>> Further = {},
                 llvm::Value *Returned = nullptr);

/// The calls of \p F, in a list that survives their erasure.
llvm::SmallVector<llvm::CallInst *> callsOf(llvm::Function &F);

/// A function of another type with the name, attributes and body of \p F. The
/// caller mends the uses of \p F and of its arguments, and erases it.
llvm::Function *withType(llvm::Function &F, llvm::FunctionType *Ty);

} // namespace oclgen::lowering

#endif
