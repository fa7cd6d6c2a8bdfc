// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Casts that SPIR-V lacks: of booleans, of wide integers, and of bits between
// types that it does not have.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace oclgen::lowering {

static Type *bitsType(Type *Ty) {
  return Ty->getWithNewType(
      IntegerType::get(Ty->getContext(), Ty->getScalarSizeInBits()));
}

/// Puts each lane of the result together from the lanes that overlap it.
static Value *moveBits(IRBuilderBase &B, Value *From, Type *To) {
  unsigned FromBits = From->getType()->getScalarSizeInBits();
  unsigned ToBits = To->getScalarSizeInBits();
  Type *Lane = B.getIntNTy(ToBits);
  SmallVector<Value *> Lanes;
  for (unsigned Index = 0; Index < laneCount(*To); ++Index) {
    unsigned Begin = Index * ToBits;
    Value *Bits = nullptr;
    for (unsigned Source = Begin / FromBits; Source * FromBits < Begin + ToBits;
         ++Source) {
      unsigned At = Source * FromBits;
      Value *Part =
          B.CreateBitCast(lane(B, From, Source), B.getIntNTy(FromBits));
      // The spare lane of a vector of three is poison, and must not spread.
      if (FromBits < ToBits)
        Part = B.CreateFreeze(Part);
      if (At < Begin)
        Part = B.CreateLShr(Part, Begin - At);
      Part = B.CreateZExtOrTrunc(Part, Lane);
      if (At > Begin)
        Part = B.CreateShl(Part, At - Begin);
      Bits = Bits ? B.CreateOr(Bits, Part) : Part;
    }
    Lanes.push_back(B.CreateBitCast(Bits, To->getScalarType()));
  }
  return gather(B, To, Lanes);
}

/// Converts the highest \p Bits bits, the last of which also says whether any
/// lower one is set, so that the result is rounded once.
static Value *wideToFloat(IRBuilderBase &B, Value *From, Type *To, bool Signed,
                          unsigned Bits) {
  Type *Wide = From->getType(), *Narrow = B.getIntNTy(Bits);
  Value *Negative = Signed ? B.CreateIsNeg(From) : B.getFalse();
  Value *Size = B.CreateSelect(Negative, B.CreateNeg(From), From);
  Value *Zeros = B.CreateTrunc(
      B.CreateBinaryIntrinsic(Intrinsic::ctlz, Size, B.getFalse()),
      B.getInt32Ty());
  Value *Lost = B.CreateBinaryIntrinsic(
      Intrinsic::usub_sat, B.getInt32(Wide->getIntegerBitWidth() - Bits),
      Zeros);
  Value *Count = B.CreateZExt(Lost, Wide), *High = B.CreateLShr(Size, Count);
  Value *Inexact = B.CreateICmpNE(B.CreateShl(High, Count), Size);
  Value *Kept =
      B.CreateOr(B.CreateTrunc(High, Narrow), B.CreateZExt(Inexact, Narrow));
  Value *Result =
      B.CreateIntrinsic(To, Intrinsic::ldexp, {B.CreateUIToFP(Kept, To), Lost});
  return B.CreateSelect(Negative, B.CreateFNeg(Result), Result);
}

/// Shifts the significand by the exponent. \p To is wider than \p From.
static Value *floatToWide(IRBuilderBase &B, Value *From, Type *To) {
  const fltSemantics &Format = From->getType()->getFltSemantics();
  unsigned Fraction = APFloat::semanticsPrecision(Format) - 1;
  unsigned Bias = APFloat::semanticsMaxExponent(Format);
  Value *Bits = B.CreateBitCast(From, bitsType(From->getType()));
  auto Number = [&](uint64_t N) {
    return ConstantInt::get(Bits->getType(), N);
  };
  Value *Exponent = B.CreateAnd(B.CreateLShr(Bits, Fraction), 2 * Bias + 1);
  Value *Significand =
      B.CreateOr(B.CreateAnd(Bits, (1ULL << Fraction) - 1), 1ULL << Fraction);
  Value *Whole = Number(Bias + Fraction);
  Value *Small =
      B.CreateSelect(B.CreateICmpULT(Exponent, Number(Bias)), Number(0),
                     B.CreateLShr(Significand, B.CreateSub(Whole, Exponent)));
  Value *Large = B.CreateShl(B.CreateZExt(Significand, To),
                             B.CreateZExt(B.CreateSub(Exponent, Whole), To));
  Value *Size = B.CreateSelect(B.CreateICmpULT(Exponent, Whole),
                               B.CreateZExt(Small, To), Large);
  return B.CreateSelect(B.CreateIsNeg(Bits), B.CreateNeg(Size), Size);
}

static Expansion convertIllegalInteger(IRBuilderBase &B, CastInst &Cast) {
  Value *From = Cast.getOperand(0);
  Type *To = Cast.getType();
  bool ToFloat = To->isFPOrFPVectorTy();
  Type *Integer = ToFloat ? From->getType() : To;
  Type *Float = ToFloat ? To : From->getType();
  if (hasLegalWidth(*Integer))
    return std::nullopt;
  bool Signed = isa<SIToFPInst, FPToSIInst>(Cast);
  unsigned Bits = Integer->getScalarSizeInBits();
  unsigned Widest =
      std::max(limbBits(*Cast.getFunction()), Float->getScalarSizeInBits());
  if (Bits < Widest) {
    Type *Legal = Integer->getWithNewBitWidth(roundUpWidth(Bits));
    if (ToFloat)
      return B.CreateCast(Cast.getOpcode(),
                          B.CreateIntCast(From, Legal, Signed), To);
    return B.CreateTrunc(B.CreateCast(Cast.getOpcode(), From, Legal), To);
  }
  // A vector comes back here one lane at a time.
  if (To->isVectorTy() || !isLegalValue(*Float))
    return std::nullopt;
  return ToFloat ? wideToFloat(B, From, To, Signed, Widest)
                 : floatToWide(B, From, To);
}

static Value *fromBoolean(IRBuilderBase &B, CastInst &Cast) {
  Value *From = Cast.getOperand(0);
  Value *True = B.CreateCast(
      Cast.getOpcode(), ConstantInt::getTrue(From->getType()), Cast.getType());
  return B.CreateSelect(From, True, Constant::getNullValue(Cast.getType()));
}

Expansion expandCast(IRBuilderBase &B, CastInst &Cast) {
  Value *From = Cast.getOperand(0);
  Type *To = Cast.getType();
  const DataLayout &Layout = Cast.getDataLayout();
  switch (Cast.getOpcode()) {
  case Instruction::BitCast:
    if (From->getType() == To)
      return From;
    if ((isLegalInMemory(*From->getType()) && isLegalInMemory(*To)) ||
        !(To->isVectorTy() || From->getType()->isVectorTy()))
      return std::nullopt;
    return moveBits(B, From, To);
  case Instruction::Trunc:
    if (!To->isIntOrIntVectorTy(1))
      return std::nullopt;
    return B.CreateIsNotNull(B.CreateAnd(From, 1));
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::UIToFP:
  case Instruction::SIToFP:
    if (From->getType()->isIntOrIntVectorTy(1))
      return fromBoolean(B, Cast);
    if (To->isIntOrIntVectorTy())
      return std::nullopt;
    [[fallthrough]];
  case Instruction::FPToUI:
  case Instruction::FPToSI:
    return convertIllegalInteger(B, Cast);
  case Instruction::IntToPtr:
    if (hasLegalWidth(*From->getType()))
      return std::nullopt;
    return B.CreateIntToPtr(B.CreateZExtOrTrunc(From, Layout.getIntPtrType(To)),
                            To);
  default:
    // Both ptrtoint and ptrtoaddr.
    if (!From->getType()->isPtrOrPtrVectorTy() || !To->isIntOrIntVectorTy() ||
        (isa<PtrToIntInst>(Cast) && hasLegalWidth(*To)))
      return std::nullopt;
    return B.CreateZExtOrTrunc(
        B.CreatePtrToInt(From, Layout.getIntPtrType(From->getType())), To);
  }
}

} // namespace oclgen::lowering
