// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "finish/Placeholders.h"

#include "support/Device.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace oclgen::lowering {

using Operand = Placeholder::Operand;

static constexpr StringLiteral Prefix = "__oclgen.";

Type *pointerType(Type *Pointee, const Type &Pointer) {
  return TypedPointerType::get(Pointee && !Pointee->isVoidTy()
                                   ? Pointee
                                   : Type::getInt8Ty(Pointer.getContext()),
                               Pointer.getPointerAddressSpace());
}

Value *Placeholders::call(IRBuilderBase &B, Placeholder P, Type *Result,
                          ArrayRef<Value *> Arguments) {
  auto *Ty = FunctionType::get(
      Result, map_to_vector(Arguments, [](Value *V) { return V->getType(); }),
      /*isVarArg=*/false);
  auto &[Key, F] = *Functions.try_emplace({std::move(P), Ty}).first;
  if (!F) {
    F = Function::Create(Ty, Function::ExternalLinkage,
                         Prefix + Twine(Numbered.size()),
                         B.GetInsertBlock()->getModule());
    F->setCallingConv(CallingConv::SPIR_FUNC);
    Numbered.push_back(&Key.first);
  }
  CallInst *Call = B.Insert(CallInst::Create(F, Arguments));
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  return Call;
}

const Placeholder *Placeholders::find(StringRef Name) const {
  size_t Number = 0;
  if (!Name.consume_front(Prefix) || Name.getAsInteger(10, Number))
    return nullptr;
  return Number < Numbered.size() ? Numbered[Number] : nullptr;
}

Operand Placeholders::addText(const std::string &Text) {
  uint32_t Index = llvm::find(Texts, Text) - Texts.begin();
  if (Index == Texts.size())
    Texts.push_back(Text);
  return {Operand::Text, nullptr, Index};
}

/// \p Plain with the pointee that the table gives it; null if it is no pointer.
static Type *typedPointer(const spirv::Type &Ty, const Type &Plain,
                          const Module &M) {
  if (!Plain.isPointerTy())
    return nullptr;
  Type *Pointee = llvmPointee(Ty, M);
  return pointerType(
      Pointee ? Pointee : opaqueType(Ty.Mangling, M.getContext()), Plain);
}

/// Only other placeholders take such a value, so a number can stand for it.
static bool hasStandIn(const spirv::Type &Ty, const Type &Plain) {
  return Plain.isAggregateType() || Ty.Shape == spirv::Type::SampledImage ||
         Ty.Shape == spirv::Type::VmeImage;
}

Value *Placeholders::write(IRBuilderBase &B, const Request &R) {
  const Module &M = *B.GetInsertBlock()->getModule();
  const spirv::Step &S = R.S;
  if (S.K == spirv::Step::Variable) {
    Type *Ty =
        R.Operands.empty() ? R.Result : FixedVectorType::get(R.Result, 3);
    Value *Whole =
        call(B, {spv::OpLoad, Ty, {{Operand::BuiltIn, Ty, S.Number}}}, Ty);
    return R.Operands.empty() ? Whole
                              : B.CreateExtractElement(Whole, R.Operands[0].V);
  }

  Placeholder P{S.Number, R.Result};
  if (S.K == spirv::Step::Extended)
    P = {spv::OpExtInst,
         R.Result,
         {{Operand::OpenCLStd}, {Operand::Literal, nullptr, S.Number}}};
  else if (R.Result->isVoidTy())
    P.Result = nullptr;
  if (Type *Pointer = typedPointer(R.Ty, *R.Result, M))
    P.Result = Pointer;
  if (S.Saturated)
    P.Decorations.push_back({spv::DecorationSaturatedConversion});
  if (S.RoundingMode != spirv::Rounding::Default)
    P.Decorations.push_back(
        {spv::DecorationFPRoundingMode, uint32_t(S.RoundingMode)});

  SmallVector<Value *> Arguments;
  auto Pass = [&](Value *V, Type *As) {
    P.Operands.push_back({Operand::Argument, As});
    Arguments.push_back(V);
  };
  for (const Typed &Given : R.Operands)
    if (Given.Literal)
      P.Operands.push_back(
          {Operand::Literal, nullptr,
           uint32_t(cast<ConstantInt>(Given.V)->getZExtValue())});
    else if (Given.V->getType()->isAggregateType())
      P.Operands.push_back(
          {Operand::Constant, nullptr, 0, cast<Constant>(Given.V)});
    else
      Pass(Given.V, typedPointer(Given.Ty, *Given.V->getType(), M));
  for (Value *V : R.Further.value_or(ArrayRef<Value *>()))
    Pass(V, V->getType()->isPointerTy() ? V->getType() : nullptr);

  if (R.Returned) {
    P.Stored = true;
    Arguments.push_back(R.Returned);
    return call(B, std::move(P), B.getVoidTy(), Arguments);
  }
  return call(B, std::move(P),
              hasStandIn(R.Ty, *R.Result) ? B.getInt32Ty() : R.Result,
              Arguments);
}

} // namespace oclgen::lowering
