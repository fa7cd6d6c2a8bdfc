// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// LLVM's float intrinsics that OpenCL.std has no equivalent of.

#include "legalize/Expand.h"
#include "support/Compat.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace oclgen::lowering {

static Value *bitsOf(IRBuilderBase &B, Value *Float) {
  Type *Ty = Float->getType();
  return B.CreateBitCast(
      Float, Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits())));
}

/// IEEE 754's minimum or maximum, for which -0 is less than 0.
static Value *extreme(IRBuilderBase &B, bool Least, bool KeepsNaN, Value *X,
                      Value *Y) {
  Value *BitsOfX = bitsOf(B, X), *BitsOfY = bitsOf(B, Y);
  Value *OfEquals = B.CreateBitCast(Least ? B.CreateOr(BitsOfX, BitsOfY)
                                          : B.CreateAnd(BitsOfX, BitsOfY),
                                    X->getType());
  Value *Equal = B.CreateFCmpOEQ(X, Y);
  Value *Result = B.CreateSelect(
      Equal, OfEquals, Least ? B.CreateMinNum(X, Y) : B.CreateMaxNum(X, Y));
  if (!KeepsNaN)
    return Result;
  return B.CreateSelect(B.CreateFCmpUNO(X, Y),
                        ConstantFP::getQNaN(X->getType()), Result);
}

/// Each class is a range of bit patterns, and a NaN has either sign.
static Value *classify(IRBuilderBase &B, Value *X, unsigned Wanted) {
  const fltSemantics &Format = X->getType()->getScalarType()->getFltSemantics();
  APInt Infinity = APFloat::getInf(Format).bitcastToAPInt();
  APInt Quiet = APFloat::getQNaN(Format).bitcastToAPInt();
  APInt Normal = APFloat::getSmallestNormalized(Format).bitcastToAPInt();
  APInt Sign = APInt::getSignMask(Normal.getBitWidth());
  APInt Zero = APInt::getZero(Normal.getBitWidth());
  const struct {
    FPClassTest Positive, Negative;
    APInt Begin, End;
  } Classes[] = {{fcPosZero, fcNegZero, Zero, Zero + 1},
                 {fcPosSubnormal, fcNegSubnormal, Zero + 1, Normal},
                 {fcPosNormal, fcNegNormal, Normal, Infinity},
                 {fcPosInf, fcNegInf, Infinity, Infinity + 1},
                 {fcSNan, fcSNan, Infinity + 1, Quiet},
                 {fcQNan, fcQNan, Quiet, Sign}};

  Value *Bits = bitsOf(B, X), *Size = B.CreateAnd(Bits, ~Sign);
  Value *Result =
      ConstantInt::getFalse(CmpInst::makeCmpResultType(X->getType()));
  for (const auto &Class : Classes) {
    bool Positive = Wanted & Class.Positive, Negative = Wanted & Class.Negative;
    if (!Positive && !Negative)
      continue;
    Value *Into = B.CreateSub(
        Positive && Negative ? Size : Bits,
        ConstantInt::get(Bits->getType(),
                         Positive ? Class.Begin : Class.Begin | Sign));
    Result = B.CreateOr(
        B.CreateICmpULT(
            Into, ConstantInt::get(Bits->getType(), Class.End - Class.Begin)),
        Result);
  }
  return Result;
}

static Value *convertSaturated(IRBuilderBase &B, Value *X, Type *To,
                               bool Signed) {
  unsigned Bits = To->getScalarSizeInBits();
  Value *Result = Signed ? B.CreateFPToSI(X, To) : B.CreateFPToUI(X, To);
  auto Limit = [&](CmpInst::Predicate Beyond, const APInt &Integer) {
    // Rounded toward zero, the bound is the last float that converts.
    APFloat Bound(X->getType()->getScalarType()->getFltSemantics());
    Bound.convertFromAPInt(Integer, Signed, RoundingMode::TowardZero);
    Result = B.CreateSelect(
        B.CreateFCmp(Beyond, X, ConstantFP::get(X->getType(), Bound)),
        ConstantInt::get(To, Integer), Result);
  };
  Limit(CmpInst::FCMP_OLT,
        Signed ? APInt::getSignedMinValue(Bits) : APInt::getMinValue(Bits));
  Limit(CmpInst::FCMP_OGT,
        Signed ? APInt::getSignedMaxValue(Bits) : APInt::getMaxValue(Bits));
  return B.CreateSelect(B.CreateFCmpUNO(X, X), Constant::getNullValue(To),
                        Result);
}

Expansion expandFloatIntrinsic(IRBuilderBase &B, IntrinsicInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  if (Call.arg_empty())
    return std::nullopt;
  Value *X = Call.getArgOperand(0);
  switch (ID) {
  case Intrinsic::canonicalize:
    return B.CreateFMul(X, ConstantFP::get(X->getType(), 1.0));
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return convertSaturated(B, X, Call.getType(), ID == Intrinsic::fptosi_sat);
  case Intrinsic::is_fpclass:
    return classify(B, X,
                    cast<ConstantInt>(Call.getArgOperand(1))->getZExtValue());
  case Intrinsic::llrint:
  case Intrinsic::lrint:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::rint, X),
                          Call.getType());
  case Intrinsic::llround:
  case Intrinsic::lround:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::round, X),
                          Call.getType());
  case Intrinsic::maximum:
  case Intrinsic::minimum:
    return extreme(B, ID == Intrinsic::minimum, /*KeepsNaN=*/true, X,
                   Call.getArgOperand(1));
  case Intrinsic::maximumnum:
  case Intrinsic::minimumnum:
    return extreme(B, ID == Intrinsic::minimumnum, /*KeepsNaN=*/false, X,
                   Call.getArgOperand(1));
  case Intrinsic::sincos: {
    Value *Sine = B.CreateUnaryIntrinsic(Intrinsic::sin, X);
    return pairOf(B, Sine, B.CreateUnaryIntrinsic(Intrinsic::cos, X));
  }
  default:
    return std::nullopt;
  }
}

} // namespace oclgen::lowering
