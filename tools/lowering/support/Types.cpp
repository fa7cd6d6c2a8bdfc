// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Types.h"

#include "support/Device.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

using Kind = spirv::Type::Kind;
using Form = spirv::Type::Form;

namespace {
struct Scalar {
  const char *Name, *Mangling;
  Kind K;
  uint8_t Bits;
};
} // namespace

static constexpr Scalar Scalars[] = {
    {"bool", "b", Kind::Bool, 1},        {"char", "c", Kind::Signed, 8},
    {"uchar", "h", Kind::Unsigned, 8},   {"short", "s", Kind::Signed, 16},
    {"ushort", "t", Kind::Unsigned, 16}, {"int", "i", Kind::Signed, 32},
    {"uint", "j", Kind::Unsigned, 32},   {"long", "l", Kind::Signed, 64},
    {"ulong", "m", Kind::Unsigned, 64},  {"half", "Dh", Kind::Float, 16},
    {"float", "f", Kind::Float, 32},     {"double", "d", Kind::Float, 64}};

static Scalar scalar(Kind K, unsigned Bits) {
  for (const Scalar &S : Scalars)
    if (S.K == K && S.Bits == Bits)
      return S;
  return {"void", "v", Kind::Void, 0};
}

spirv::Type numberType(const Type &Ty) {
  Scalar S = scalar(Ty.isFPOrFPVectorTy()      ? Kind::Float
                    : Ty.isIntOrIntVectorTy(1) ? Kind::Bool
                                               : Kind::Signed,
                    Ty.getScalarSizeInBits());
  const auto *Vector = dyn_cast<FixedVectorType>(&Ty);
  return {S.Name, S.Mangling, S.K, S.Bits,
          uint8_t(Vector ? Vector->getNumElements() : 1)};
}

Typed word(IRBuilderBase &B, uint32_t Value) {
  return number(B.getInt32(Value));
}

Typed number(Value *V) { return {V, numberType(*V->getType())}; }

Typed pointerTo(const Type &Pointee, Value *Address) {
  spirv::Type Ty = numberType(Pointee);
  Ty.Shape = Form::Pointer;
  Ty.AddressSpace = Address->getType()->getPointerAddressSpace();
  return {Address, Ty};
}

Type *llvmPointee(spirv::Type Pointer, const Module &M) {
  Pointer.Shape = Form::Plain;
  return llvmType(Pointer, M);
}

Type *llvmType(const spirv::Type &Ty, const Module &M) {
  LLVMContext &Context = M.getContext();
  if (Ty.Shape == Form::Pointer)
    return PointerType::get(Context, Ty.AddressSpace);
  Type *Element = nullptr;
  switch (Ty.ScalarKind) {
  case Kind::Opaque:
  case Kind::Struct:
    return nullptr;
  case Kind::Void:
    return Type::getVoidTy(Context);
  case Kind::Float:
    Element = Ty.Bits == 16   ? Type::getHalfTy(Context)
              : Ty.Bits == 32 ? Type::getFloatTy(Context)
                              : Type::getDoubleTy(Context);
    break;
  default:
    Element = IntegerType::get(Context, Ty.Bits ? Ty.Bits : addressBits(M));
  }
  if (Ty.Shape == Form::Array)
    return ArrayType::get(Element, Ty.Width);
  return Ty.Width > 1 ? FixedVectorType::get(Element, Ty.Width) : Element;
}

Type *opaqueType(std::string_view Mangling, LLVMContext &Context) {
  static constexpr std::pair<StringLiteral, StringLiteral> Names[] = {
      {"ocl_event", "spirv.Event"},
      {"ocl_clkevent", "spirv.DeviceEvent"},
#define INTEL_SUBGROUP_AVC_TYPE(Name, Id)                                      \
  {"ocl_intel_sub_group_avc_" #Name, "spirv.Avc" #Id "INTEL"},
#include "clang/Basic/OpenCLExtensionTypes.def"
  };
  for (auto [Source, Name] : Names)
    if (StringRef(Mangling).drop_while(isDigit) == Source)
      return TargetExtType::get(Context, Name);
  return nullptr;
}

Type *scalarNamed(std::string_view Name, const Module &M) {
  for (const Scalar &S : Scalars)
    if (S.Name == Name && S.K != Kind::Bool)
      return llvmType({S.Name, S.Mangling, S.K, S.Bits, 1}, M);
  return nullptr;
}

std::string_view scalarMangling(const spirv::Type &Ty, unsigned AddressBits) {
  return *Ty.Mangling ? Ty.Mangling
                      : scalar(Ty.ScalarKind, AddressBits).Mangling;
}

std::string typeName(const spirv::Type &Ty, unsigned AddressBits) {
  return scalar(Ty.ScalarKind, Ty.Bits ? Ty.Bits : AddressBits).Name +
         (Ty.Width > 1 ? utostr(Ty.Width) : "");
}

} // namespace oclgen::lowering
