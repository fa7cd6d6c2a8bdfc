// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// LLVM's integer intrinsics in plain arithmetic, for any width and any vector.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace oclgen::lowering {

static unsigned bitsOf(const Value *V) {
  return V->getType()->getScalarSizeInBits();
}

/// \p Number in each lane of the type of \p V.
static Constant *like(const Value *V, uint64_t Number) {
  return ConstantInt::get(V->getType(), Number);
}

static Value *resize(IRBuilderBase &B, Value *V, unsigned Bits,
                     bool Signed = false) {
  return B.CreateIntCast(V, V->getType()->getWithNewBitWidth(Bits), Signed);
}

/// Swaps ever smaller groups of bits, down to those of \p Smallest.
static Value *reverse(IRBuilderBase &B, Value *X, unsigned Smallest) {
  unsigned Used = bitsOf(X), Bits = roundUpWidth(Used);
  Value *V = resize(B, X, Bits);
  for (unsigned Group = Bits / 2; Group >= Smallest; Group /= 2) {
    APInt Low = APInt::getSplat(Bits, APInt::getLowBitsSet(2 * Group, Group));
    Value *Up = B.CreateShl(B.CreateAnd(V, Low), Group);
    V = B.CreateOr(Up, B.CreateAnd(B.CreateLShr(V, Group), Low));
  }
  return Bits == Used ? V : resize(B, B.CreateLShr(V, Bits - Used), Used);
}

static Value *count(IRBuilderBase &B, Intrinsic::ID ID, Value *X) {
  return ID == Intrinsic::ctpop ? B.CreateUnaryIntrinsic(ID, X)
                                : B.CreateBinaryIntrinsic(ID, X, B.getFalse());
}

/// Counts in a wider integer, or in the lowest limb and in the rest.
static Value *countBits(IRBuilderBase &B, Intrinsic::ID ID, Value *X) {
  unsigned Bits = bitsOf(X), Limb = limbBits(*B.GetInsertBlock()->getParent());
  if (Bits < Limb) {
    unsigned Wider = roundUpWidth(Bits);
    Value *V = resize(B, X, Wider);
    if (ID == Intrinsic::cttz)
      V = B.CreateOr(V, APInt::getOneBitSet(Wider, Bits));
    V = count(B, ID, V);
    if (ID == Intrinsic::ctlz)
      V = B.CreateSub(V, like(V, Wider - Bits));
    return resize(B, V, Bits);
  }
  Value *Near = resize(B, X, Limb);
  Value *Far = resize(B, B.CreateLShr(X, Limb), Bits - Limb);
  if (ID == Intrinsic::ctlz)
    std::swap(Near, Far);
  Value *InNear = resize(B, count(B, ID, Near), 32);
  Value *InBoth = B.CreateAdd(InNear, resize(B, count(B, ID, Far), 32));
  if (ID != Intrinsic::ctpop)
    InBoth = B.CreateSelect(B.CreateIsNull(Near), InBoth, InNear);
  return resize(B, InBoth, Bits);
}

static Value *funnel(IRBuilderBase &B, bool Left, Value *High, Value *Low,
                     Value *Count) {
  unsigned Bits = bitsOf(High);
  if (Bits == 1)
    return Left ? High : Low;
  if (!Left && High == Low && hasLegalWidth(*High->getType()))
    return B.CreateIntrinsic(High->getType(), Intrinsic::fshl,
                             {High, High, B.CreateNeg(Count)});
  Count = isPowerOf2_32(Bits) ? B.CreateAnd(Count, Bits - 1)
                              : B.CreateURem(Count, like(Count, Bits));
  if (auto *Known = dyn_cast<ConstantInt>(Count); Known && !Known->isZero()) {
    uint64_t Up = Left ? Known->getZExtValue() : Bits - Known->getZExtValue();
    Value *Upper = B.CreateShl(High, Up);
    return B.CreateOr(Upper, B.CreateLShr(Low, Bits - Up));
  }
  // In two steps, because a shift by the whole width is undefined.
  Value *Rest = B.CreateSub(like(Count, Bits - 1), Count);
  Value *Upper =
      Left ? B.CreateShl(High, Count) : B.CreateShl(B.CreateShl(High, 1), Rest);
  return B.CreateOr(Upper, Left ? B.CreateLShr(B.CreateLShr(Low, 1), Rest)
                                : B.CreateLShr(Low, Count));
}

/// The wrapped result of \p Operation, and whether it is not the true one.
static std::pair<Value *, Value *> checked(IRBuilderBase &B,
                                           Instruction::BinaryOps Operation,
                                           bool Signed, Value *X, Value *Y) {
  Value *Result = B.CreateBinOp(Operation, X, Y);
  if (Operation == Instruction::Shl)
    return {Result,
            B.CreateICmpNE(
                Signed ? B.CreateAShr(Result, Y) : B.CreateLShr(Result, Y), X)};
  if (Operation == Instruction::Mul) {
    unsigned Bits = 2 * bitsOf(X);
    // An odd width is split into limbs, so the device needs no long.
    if (Bits == 64 && limbBits(*B.GetInsertBlock()->getParent()) < Bits)
      ++Bits;
    Value *WideX = resize(B, X, Bits, Signed);
    Value *Exact = B.CreateMul(WideX, resize(B, Y, Bits, Signed));
    return {Result, B.CreateICmpNE(Exact, resize(B, Result, Bits, Signed))};
  }
  bool Adds = Operation == Instruction::Add;
  if (!Signed)
    return {Result, Adds ? B.CreateICmpULT(Result, X) : B.CreateICmpULT(X, Y)};
  Value *Changed = B.CreateXor(X, Result);
  return {Result, B.CreateIsNeg(
                      B.CreateAnd(Changed, B.CreateXor(Y, Adds ? Result : X)))};
}

static Value *saturate(IRBuilderBase &B, Instruction::BinaryOps Operation,
                       bool Signed, Value *X, Value *Y) {
  auto [Result, Overflows] = checked(B, Operation, Signed, X, Y);
  Type *Ty = X->getType();
  Value *Limit = Operation == Instruction::Sub ? Constant::getNullValue(Ty)
                                               : Constant::getAllOnesValue(Ty);
  if (Signed)
    Limit = B.CreateSelect(
        B.CreateIsNeg(X),
        ConstantInt::get(Ty, APInt::getSignedMinValue(bitsOf(X))),
        ConstantInt::get(Ty, APInt::getSignedMaxValue(bitsOf(X))));
  return B.CreateSelect(Overflows, Limit, Result);
}

Expansion expandIntegerIntrinsic(IRBuilderBase &B, IntrinsicInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  auto Argument = [&](unsigned Index) {
    return Index < Call.arg_size() ? Call.getArgOperand(Index) : nullptr;
  };
  Value *X = Argument(0), *Y = Argument(1);
  if (auto *Checked = dyn_cast<WithOverflowInst>(&Call)) {
    auto [Result, Overflows] =
        checked(B, Checked->getBinaryOp(), Checked->isSigned(), X, Y);
    return pairOf(B, Result, Overflows);
  }
  if (auto *Saturating = dyn_cast<SaturatingInst>(&Call))
    return saturate(B, Saturating->getBinaryOp(), Saturating->isSigned(), X, Y);
  if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(&Call))
    return B.CreateSelect(B.CreateICmp(Extreme->getPredicate(), X, Y), X, Y);
  if (auto *Order = dyn_cast<CmpIntrinsic>(&Call)) {
    Value *Above = B.CreateZExt(B.CreateICmp(Order->getGTPredicate(), X, Y),
                                Call.getType());
    return B.CreateSelect(B.CreateICmp(Order->getLTPredicate(), X, Y),
                          Constant::getAllOnesValue(Call.getType()), Above);
  }

  switch (ID) {
  case Intrinsic::abs: {
    Value *Negated = B.CreateNeg(X);
    return B.CreateSelect(B.CreateIsNeg(X), Negated, X);
  }
  case Intrinsic::bitreverse:
    return reverse(B, X, 1);
  case Intrinsic::bswap:
    return reverse(B, X, 8);
  case Intrinsic::ctlz:
  case Intrinsic::ctpop:
  case Intrinsic::cttz:
    return countBits(B, ID, X);
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return funnel(B, ID == Intrinsic::fshl, X, Y, Argument(2));
  case Intrinsic::sshl_sat:
  case Intrinsic::ushl_sat:
    return saturate(B, Instruction::Shl, ID == Intrinsic::sshl_sat, X, Y);
  default:
    return std::nullopt;
  }
}

} // namespace oclgen::lowering
