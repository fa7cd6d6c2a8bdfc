// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Table types in LLVM IR, and calls of overloadable functions.

#ifndef OCLGEN_LOWERING_CALLS_H
#define OCLGEN_LOWERING_CALLS_H

#include "table/Table.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class CallInst;
class IRBuilderBase;
class Module;
class Twine;
class Type;
class Value;
} // namespace llvm

namespace oclgen::lowering {

/// A value with what LLVM's type leaves out: its sign and its pointee.
struct Typed {
  llvm::Value *V = nullptr;
  spirv::Type Ty = {};
};

/// The table type of an integer, a float or a vector of them.
spirv::Type numberType(const llvm::Type &Ty);
Typed word(llvm::IRBuilderBase &B, uint32_t Value);

/// Null for a type that only the frontend can make, such as an image.
llvm::Type *llvmType(const spirv::Type &Ty, const llvm::Module &M);
/// The same for what a pointer points to.
llvm::Type *llvmPointee(spirv::Type Pointer, const llvm::Module &M);

/// "m" for size_t with 64-bit addresses.
std::string_view scalarMangling(const spirv::Type &Ty, unsigned AddressBits);
/// "ulong2": a number's or a vector's type as OpenCL C names it.
std::string typeName(const spirv::Type &Ty, unsigned AddressBits);

/// Declares the function as clang would, and calls it. \p Further is set for a
/// variadic one. \p Returned is where a struct result goes.
llvm::CallInst *
callOverloadable(llvm::IRBuilderBase &B, const llvm::Twine &Name,
                 llvm::Type *Result, llvm::ArrayRef<Typed> Arguments,
                 std::optional<llvm::ArrayRef<llvm::Value *>> Further = {},
                 llvm::Value *Returned = nullptr);

} // namespace oclgen::lowering

#endif
