// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Calls.h"

#include "Device.h"
#include "llvm/ADT/SmallVectorExtras.h"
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
  return {B.getInt32(Value), numberType(*B.getInt32Ty())};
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

std::string_view scalarMangling(const spirv::Type &Ty, unsigned AddressBits) {
  return *Ty.Mangling ? Ty.Mangling
                      : scalar(Ty.ScalarKind, AddressBits).Mangling;
}

std::string typeName(const spirv::Type &Ty, unsigned AddressBits) {
  return scalar(Ty.ScalarKind, Ty.Bits ? Ty.Bits : AddressBits).Name +
         (Ty.Width > 1 ? utostr(Ty.Width) : "");
}

namespace {

/// Mangles parameter types, with Itanium's back-references.
class Mangler {
public:
  explicit Mangler(unsigned AddressBits) : AddressBits(AddressBits) {}

  std::string mangle(const spirv::Type &Ty) {
    // A type's layers, from the scalar outwards.
    Full = Text = scalarMangling(Ty, AddressBits);
    if (Ty.Shape == Form::SampledImage)
      Full = Text = "20__spirv_SampledImage";
    // The backend would take a pointer to an event for the event itself.
    if (Ty.Shape == Form::Pointer && Ty.ScalarKind == Kind::Opaque)
      Full = Text = "v";
    if (isDigit(Full.front()))
      wrap("");
    if (Ty.Width > 1)
      wrap((Ty.Shape == Form::Array ? "A" : "Dv") + utostr(Ty.Width) + "_");
    if (Ty.AddressSpace)
      wrap("U3AS" + utostr(Ty.AddressSpace));
    if (Ty.Shape == Form::Pointer)
      wrap("P");
    return Text;
  }

private:
  void wrap(const std::string &Prefix) {
    Full.insert(0, Prefix);
    size_t Index = find(Seen, Full) - Seen.begin();
    if (Index == Seen.size()) {
      Seen.push_back(Full);
      Text.insert(0, Prefix);
      return;
    }
    SmallString<4> Digits;
    if (Index)
      APInt(32, Index - 1).toStringUnsigned(Digits, 36);
    Text = ("S" + Digits + "_").str();
  }

  unsigned AddressBits;
  std::string Full, Text;
  SmallVector<std::string> Seen;
};

} // namespace

/// The backend casts no constant address to the pointee that a call wants: an
/// array stays an array, or its variable shrinks to one element. It does cast
/// for an access chain, which the frozen index keeps from being folded away.
static Value *withPointee(IRBuilderBase &B, const Typed &Pointer,
                          const Module &M) {
  if (Pointer.Ty.Shape != Form::Pointer || !isa<Constant>(Pointer.V))
    return Pointer.V;
  Type *Pointee = llvmPointee(Pointer.Ty, M);
  if (!Pointee || Pointee->isVoidTy())
    return Pointer.V;
  Value *Zero = B.Insert(new FreezeInst(B.getIntN(addressBits(M), 0)));
  return B.CreateInBoundsGEP(Pointee, Pointer.V, Zero);
}

CallInst *callOverloadable(IRBuilderBase &B, const Twine &Name, Type *Result,
                           ArrayRef<Typed> Arguments,
                           std::optional<ArrayRef<Value *>> Further,
                           Value *Returned) {
  Module &M = *B.GetInsertBlock()->getModule();
  std::string Symbol = Name.str();
  Symbol.insert(0, "_Z" + utostr(Symbol.size()));
  Mangler Types(addressBits(M));
  SmallVector<Value *> Values;
  if (Returned)
    Values.push_back(Returned);
  for (const Typed &Argument : Arguments) {
    Symbol += Types.mangle(Argument.Ty);
    Values.push_back(withPointee(B, Argument, M));
  }
  Symbol += Further ? "z" : Arguments.empty() ? "v" : "";

  auto *Signature = FunctionType::get(
      Returned ? B.getVoidTy() : Result,
      map_to_vector(Values, [](Value *V) { return V->getType(); }),
      Further.has_value());
  // Overloads that differ only in what the symbol leaves out get a suffix, and
  // so does one that the module defines for itself.
  Function *Callee = M.getFunction(Symbol);
  for (unsigned Count = 1; Callee && (Callee->getFunctionType() != Signature ||
                                      !Callee->isDeclaration());
       ++Count) {
    Symbol = Symbol.substr(0, Symbol.rfind('.')) + "." + utostr(Count);
    Callee = M.getFunction(Symbol);
  }
  if (!Callee) {
    Callee = Function::Create(Signature, Function::ExternalLinkage, Symbol, M);
    Callee->setCallingConv(CallingConv::SPIR_FUNC);
    Callee->setConvergent();
    Callee->setDoesNotThrow();
    if (Returned)
      Callee->addParamAttr(
          0, Attribute::getWithStructRetType(M.getContext(), Result));
  }
  if (Further)
    append_range(Values, *Further);
  CallInst *Call = B.CreateCall(Callee, Values);
  Call->setCallingConv(Callee->getCallingConv());
  if (Returned)
    Call->addParamAttr(0, Callee->getParamAttribute(0, Attribute::StructRet));
  return Call;
}

} // namespace oclgen::lowering
