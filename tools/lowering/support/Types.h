// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The table's types in LLVM IR.

#ifndef OCLGEN_LOWERING_SUPPORT_TYPES_H
#define OCLGEN_LOWERING_SUPPORT_TYPES_H

#include "table/Table.h"

#include <string>

namespace llvm {
class IRBuilderBase;
class LLVMContext;
class Module;
class Type;
class Value;
} // namespace llvm

namespace oclgen::lowering {

/// LLVM's numbers for OpenCL's address spaces.
enum AddressSpace : uint8_t {
  PrivateSpace,
  GlobalSpace,
  ConstantSpace,
  LocalSpace,
  GenericSpace
};

/// A value with what LLVM's type leaves out: its sign and its pointee.
struct Typed {
  llvm::Value *V = nullptr;
  spirv::Type Ty = {};
  /// The instruction takes the constant as a word, not by its id.
  bool Literal = false;
};

/// The table type of an integer, a float or a vector of them.
spirv::Type numberType(const llvm::Type &Ty);
Typed number(llvm::Value *V);
Typed word(llvm::IRBuilderBase &B, uint32_t Value);
/// \p Pointee is a number, a vector or void.
Typed pointerTo(const llvm::Type &Pointee, llvm::Value *Address);

/// Null for a type that only the frontend can make, such as an image.
llvm::Type *llvmType(const spirv::Type &Ty, const llvm::Module &M);
/// The same for what a pointer points to.
llvm::Type *llvmPointee(spirv::Type Pointer, const llvm::Module &M);
/// What clang makes of the opaque type with that mangling, if it is an event or
/// belongs to an extension. Otherwise null.
llvm::Type *opaqueType(std::string_view Mangling, llvm::LLVMContext &Context);
/// The number that OpenCL C calls \p Name, such as "uint"; or null.
llvm::Type *scalarNamed(std::string_view Name, const llvm::Module &M);

/// "m" for size_t with 64-bit addresses.
std::string_view scalarMangling(const spirv::Type &Ty, unsigned AddressBits);
/// "ulong2": a number's or a vector's type as OpenCL C names it.
std::string typeName(const spirv::Type &Ty, unsigned AddressBits);

} // namespace oclgen::lowering

#endif
