// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An integer of an illegal width becomes limbs of a legal one, the lowest
// first. The spare bits of the highest limb are always 0.

#include "legalize/Splitter.h"
#include "legalize/Stages.h"
#include "support/Route.h"

#include <spirv/unified1/OpenCL.std.h>

using namespace llvm;

namespace oclgen::lowering {
namespace {

class IntegerSplitter final : public Splitter {
public:
  IntegerSplitter(Function &F, Route &Out)
      : Splitter(F), Out(Out), Widest(limbBits(F)) {}

private:
  bool splits(const Type &Ty) const override {
    return Ty.isIntegerTy() && !isLegalValue(Ty);
  }
  Parts splitConstant(Constant &C) override;
  std::optional<Parts> split(Instruction &I) override;

  /// The bits of each limb. A legal integer is its own limb.
  unsigned limbWidth(const Type &Ty) const;
  unsigned spareBits(const Type &Ty) const;
  /// Clears the spare bits.
  Parts clean(Parts Limbs, const Type &Ty);
  /// With the sign in the spare bits, if \p Signed.
  Parts extended(Value *V, bool Signed);
  /// The limb that would follow \p Limbs, which are extended.
  Value *beyond(const Parts &Limbs, bool Signed);

  Parts resize(Value *V, const Type &To, bool Signed);
  /// Adds \p Addend to \p Sum from limb \p At upwards, or subtracts it.
  void accumulate(Parts &Sum, ArrayRef<Value *> Addend, unsigned At,
                  Instruction::BinaryOps Operation = Instruction::Add);
  Parts multiply(const Parts &X, const Parts &Y);
  Parts shift(Parts Limbs, Value *Count, Instruction::BinaryOps Operation);
  Parts calculate(BinaryOperator &I);
  Value *compare(ICmpInst &I);

  Route &Out;
  unsigned Widest;
};

} // namespace

unsigned IntegerSplitter::limbWidth(const Type &Ty) const {
  unsigned Bits = Ty.getIntegerBitWidth();
  return splits(Ty) ? std::min(roundUpWidth(Bits), Widest) : Bits;
}

unsigned IntegerSplitter::spareBits(const Type &Ty) const {
  unsigned Bits = Ty.getIntegerBitWidth();
  return alignTo(Bits, limbWidth(Ty)) - Bits;
}

Splitter::Parts IntegerSplitter::splitConstant(Constant &C) {
  const Type &Ty = *C.getType();
  unsigned Width = limbWidth(Ty),
           Bits = Ty.getIntegerBitWidth() + spareBits(Ty);
  auto *Integer = dyn_cast<ConstantInt>(&C);
  if (!Integer && !isa<UndefValue>(C))
    F.getContext().emitError("cannot lower an address to SPIR-V as an integer "
                             "of " +
                             Twine(Ty.getIntegerBitWidth()) + " bits");
  APInt All = Integer ? Integer->getValue().zext(Bits) : APInt::getZero(Bits);
  Parts Limbs;
  for (unsigned At = 0; At < Bits; At += Width)
    Limbs.push_back(B.getInt(All.extractBits(Width, At)));
  return Limbs;
}

Splitter::Parts IntegerSplitter::clean(Parts Limbs, const Type &Ty) {
  if (unsigned Spare = spareBits(Ty))
    Limbs.back() =
        B.CreateAnd(Limbs.back(),
                    APInt::getLowBitsSet(limbWidth(Ty), limbWidth(Ty) - Spare));
  return Limbs;
}

Splitter::Parts IntegerSplitter::extended(Value *V, bool Signed) {
  Parts Limbs = parts(V);
  if (unsigned Spare = spareBits(*V->getType()); Spare && Signed)
    Limbs.back() = B.CreateAShr(B.CreateShl(Limbs.back(), Spare), Spare);
  return Limbs;
}

Value *IntegerSplitter::beyond(const Parts &Limbs, bool Signed) {
  Type *Limb = Limbs.back()->getType();
  return Signed ? B.CreateAShr(Limbs.back(), Limb->getIntegerBitWidth() - 1)
                : Constant::getNullValue(Limb);
}

Splitter::Parts IntegerSplitter::resize(Value *V, const Type &To, bool Signed) {
  Parts From = extended(V, Signed);
  unsigned Width = limbWidth(To);
  Type *Limb = B.getIntNTy(Width);
  if (From.size() == 1 && limbWidth(*V->getType()) < Width)
    From.front() = B.CreateIntCast(From.front(), Limb, Signed);
  unsigned FromWidth = From.front()->getType()->getIntegerBitWidth();
  Value *Fill = beyond(From, Signed);

  Parts Limbs;
  for (unsigned At = 0; At < To.getIntegerBitWidth(); At += Width) {
    Value *Whole = Constant::getNullValue(Limb);
    for (unsigned Done = 0; Done < Width; Done += FromWidth) {
      unsigned Index = (At + Done) / FromWidth;
      Value *Part = B.CreateLShr(Index < From.size() ? From[Index] : Fill,
                                 (At + Done) % FromWidth);
      Whole =
          B.CreateOr(Whole, B.CreateShl(B.CreateZExtOrTrunc(Part, Limb), Done));
    }
    Limbs.push_back(Whole);
  }
  return clean(Limbs, To);
}

void IntegerSplitter::accumulate(Parts &Sum, ArrayRef<Value *> Addend,
                                 unsigned At,
                                 Instruction::BinaryOps Operation) {
  Type *Limb = Sum.front()->getType();
  Value *Zero = Constant::getNullValue(Limb), *Carry = Zero;
  for (unsigned Index = At; Index < Sum.size(); ++Index) {
    Value *Wraps = B.getFalse();
    for (Value *Term :
         {Index - At < Addend.size() ? Addend[Index - At] : Zero, Carry}) {
      Value *Old = Sum[Index];
      Sum[Index] = B.CreateBinOp(Operation, Old, Term);
      Wraps = B.CreateOr(Operation == Instruction::Add
                             ? B.CreateICmpULT(Sum[Index], Term)
                             : B.CreateICmpULT(Old, Term),
                         Wraps);
    }
    Carry = B.CreateSelect(Wraps, ConstantInt::get(Limb, 1), Zero);
  }
}

Splitter::Parts IntegerSplitter::multiply(const Parts &X, const Parts &Y) {
  static constexpr spirv::Step High = {spirv::Step::Extended,
                                       OpenCLLIB::UMul_hi, "u_mul_hi"};
  Type *Limb = X.front()->getType();
  Parts Product(X.size(), Constant::getNullValue(Limb));
  for (unsigned I = 0; I < X.size(); ++I)
    for (unsigned J = 0; I + J < X.size(); ++J) {
      Parts Term = {B.CreateMul(X[I], Y[J])};
      if (I + J + 1 < X.size())
        Term.push_back(
            Out.writeStep(B, High, Limb, {number(X[I]), number(Y[J])}));
      accumulate(Product, Term, I + J);
    }
  return Product;
}

/// First within the limbs, then by 1, 2, 4… whole ones.
Splitter::Parts IntegerSplitter::shift(Parts Limbs, Value *Count,
                                       Instruction::BinaryOps Operation) {
  bool Left = Operation == Instruction::Shl;
  Value *Fill = beyond(Limbs, Operation == Instruction::AShr);
  // Each limb takes its new bits from later ones.
  if (Left)
    std::reverse(Limbs.begin(), Limbs.end());
  auto Limb = [&](size_t Index) {
    return Index < Limbs.size() ? Limbs[Index] : Fill;
  };
  Instruction::BinaryOps Along = Left ? Instruction::Shl : Instruction::LShr;
  Instruction::BinaryOps Against = Left ? Instruction::LShr : Instruction::Shl;
  Value *Within = B.CreateAnd(Count, Widest - 1);
  Value *Rest = B.CreateXor(Within, Widest - 1);
  for (size_t Index = 0; Index < Limbs.size(); ++Index) {
    Value *Own = B.CreateBinOp(Along, Limbs[Index], Within);
    Value *Next = B.CreateBinOp(Against, Limb(Index + 1), B.getIntN(Widest, 1));
    Limbs[Index] = B.CreateOr(Own, B.CreateBinOp(Against, Next, Rest));
  }
  for (size_t Step = 1; Step < Limbs.size(); Step *= 2) {
    Value *Moves = B.CreateIsNotNull(B.CreateAnd(Count, Step * Widest));
    for (size_t Index = 0; Index < Limbs.size(); ++Index)
      Limbs[Index] = B.CreateSelect(Moves, Limb(Index + Step), Limbs[Index]);
  }
  if (Left)
    std::reverse(Limbs.begin(), Limbs.end());
  return Limbs;
}

Splitter::Parts IntegerSplitter::calculate(BinaryOperator &I) {
  Instruction::BinaryOps Operation = I.getOpcode();
  bool Signed = is_contained(
      {Instruction::SDiv, Instruction::SRem, Instruction::AShr}, Operation);
  Parts X = extended(I.getOperand(0), Signed);
  Parts Y = extended(I.getOperand(1), Signed && !I.isShift());
  if (X.size() == 1 || I.isBitwiseLogicOp())
    for (auto [Limb, Other] : zip(X, Y))
      Limb = B.CreateBinOp(Operation, Limb, Other);
  else if (I.isShift())
    X = shift(X, Y.front(), Operation);
  else if (Operation == Instruction::Mul)
    X = multiply(X, Y);
  else
    // A division of several limbs has become a loop by now.
    accumulate(X, Y, 0, Operation);
  return I.isBitwiseLogicOp() ? X : clean(X, *I.getType());
}

/// The highest limb that differs decides, and only the very highest has a sign.
Value *IntegerSplitter::compare(ICmpInst &I) {
  Parts X = extended(I.getOperand(0), I.isSigned());
  Parts Y = extended(I.getOperand(1), I.isSigned());
  Value *Result = nullptr;
  for (size_t Index = 0; Index < X.size(); ++Index) {
    Value *Here = B.CreateICmp(Index + 1 == X.size() ? I.getPredicate()
                                                     : I.getUnsignedPredicate(),
                               X[Index], Y[Index]);
    Result = Result ? B.CreateSelect(B.CreateICmpEQ(X[Index], Y[Index]), Result,
                                     Here)
                    : Here;
  }
  return Result;
}

std::optional<Splitter::Parts> IntegerSplitter::split(Instruction &I) {
  if (auto *Operation = dyn_cast<BinaryOperator>(&I))
    return calculate(*Operation);
  if (auto *Comparison = dyn_cast<ICmpInst>(&I))
    return Parts{compare(*Comparison)};
  if (isa<ZExtInst, SExtInst, TruncInst>(I))
    return resize(I.getOperand(0), *I.getType(), isa<SExtInst>(I));
  if (!isa<FreezeInst>(I))
    return std::nullopt;
  Parts Limbs = parts(I.getOperand(0));
  for (Value *&Limb : Limbs)
    Limb = B.CreateFreeze(Limb);
  return clean(Limbs, *I.getType());
}

bool splitIntegers(Function &F, Route &Out) {
  return IntegerSplitter(F, Out).run();
}

} // namespace oclgen::lowering
