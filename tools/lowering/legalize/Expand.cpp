// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Applies the rewrites, and has those that need no file of their own.

#include "legalize/Expand.h"

#include "legalize/Stages.h"
#include "support/Compat.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/IntegerDivision.h"

using namespace llvm;

namespace oclgen::lowering {

unsigned laneCount(const Type &Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(&Ty);
  return Vector ? Vector->getNumElements() : 1;
}

Value *lane(IRBuilderBase &B, Value *V, unsigned Index) {
  return V->getType()->isVectorTy()
             ? B.CreateExtractElement(V, B.getInt32(Index))
             : V;
}

Value *gather(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Lanes) {
  if (!Ty->isVectorTy())
    return Lanes.front();
  Value *Whole = PoisonValue::get(Ty);
  for (auto [Index, Lane] : enumerate(Lanes))
    Whole = B.CreateInsertElement(Whole, Lane, B.getInt32(Index));
  return Whole;
}

Value *pairOf(IRBuilderBase &B, Value *First, Value *Second) {
  Value *Pair =
      PoisonValue::get(StructType::get(First->getType(), Second->getType()));
  return B.CreateInsertValue(B.CreateInsertValue(Pair, First, 0), Second, 1);
}

static bool isBoolean(const Value &V) {
  return V.getType()->isIntOrIntVectorTy(1);
}

static Value *asBytes(IRBuilderBase &B, Value *Booleans, bool Signed) {
  return B.CreateIntCast(Booleans, Booleans->getType()->getWithNewBitWidth(8),
                         Signed);
}

static Expansion expandArithmetic(IRBuilderBase &B, BinaryOperator &I) {
  if (!isBoolean(I) || I.isBitwiseLogicOp())
    return std::nullopt;
  // Wherever they are defined on one bit, the signed operations give what the
  // unsigned ones do.
  return B.CreateTrunc(B.CreateBinOp(I.getOpcode(),
                                     asBytes(B, I.getOperand(0), false),
                                     asBytes(B, I.getOperand(1), false)),
                       I.getType());
}

static Expansion expandComparison(IRBuilderBase &B, CmpInst &I) {
  CmpInst::Predicate Predicate = I.getPredicate();
  if (Predicate == CmpInst::FCMP_TRUE || Predicate == CmpInst::FCMP_FALSE)
    return ConstantInt::getBool(I.getType(), Predicate == CmpInst::FCMP_TRUE);
  if (!isBoolean(*I.getOperand(0)) || I.isEquality())
    return std::nullopt;
  return B.CreateICmp(Predicate, asBytes(B, I.getOperand(0), I.isSigned()),
                      asBytes(B, I.getOperand(1), I.isSigned()));
}

/// Switches on a wider integer, or else on the number of the case.
static Expansion expandSwitch(IRBuilderBase &B, SwitchInst &Switch) {
  Value *Condition = Switch.getCondition();
  if (hasLegalWidth(*Condition->getType()))
    return std::nullopt;
  bool Fits = Condition->getType()->getIntegerBitWidth() < 32;
  Value *Selector =
      Fits ? B.CreateZExt(Condition, B.getInt32Ty()) : B.getInt32(~0U);
  for (auto Case : Switch.cases()) {
    ConstantInt *Label = B.getInt32(Fits ? Case.getCaseValue()->getZExtValue()
                                         : Case.getCaseIndex());
    if (!Fits)
      Selector = B.CreateSelect(B.CreateICmpEQ(Condition, Case.getCaseValue()),
                                Label, Selector);
    Case.setValue(Label);
  }
  Switch.setCondition(Selector);
  // A copy stands for it, so that the new instructions are looked at too.
  B.Insert(Switch.clone());
  return nullptr;
}

/// The index is the last operand.
static Expansion expandLaneAccess(IRBuilderBase &B, Instruction &I) {
  unsigned Last = I.getNumOperands() - 1;
  Value *Index = I.getOperand(Last);
  if (auto *Known = dyn_cast<ConstantInt>(Index);
      Known && Known->uge(laneCount(*I.getOperand(0)->getType())))
    return PoisonValue::get(I.getType());
  if (hasLegalWidth(*Index->getType()))
    return std::nullopt;
  Instruction *Copy = I.clone();
  Copy->setOperand(Last, B.CreateZExtOrTrunc(Index, B.getInt32Ty()));
  return B.Insert(Copy);
}

/// OpSelect takes no image, sampler or event.
static Expansion expandSelect(IRBuilderBase &B, SelectInst &Select) {
  if (!Select.getType()->isTargetExtTy())
    return std::nullopt;
  BasicBlock *Head = Select.getParent();
  Instruction *Then = SplitBlockAndInsertIfThen(
      Select.getCondition(), Select.getIterator(), /*Unreachable=*/false);
  B.SetInsertPoint(&Select);
  PHINode *Chosen = B.CreatePHI(Select.getType(), 2);
  Chosen->addIncoming(Select.getTrueValue(), Then->getParent());
  Chosen->addIncoming(Select.getFalseValue(), Head);
  return Chosen;
}

static Expansion expand(IRBuilderBase &B, Instruction &I, Route &Out) {
  if (isa<LoadInst, StoreInst, AllocaInst, GetElementPtrInst, MemIntrinsic,
          MemSetPatternInst>(I))
    return expandMemory(B, I);
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return expandIntrinsic(B, *Call, Out);
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return expandCast(B, *Cast);
  if (auto *Operation = dyn_cast<BinaryOperator>(&I))
    return expandArithmetic(B, *Operation);
  if (auto *Comparison = dyn_cast<CmpInst>(&I))
    return expandComparison(B, *Comparison);
  if (auto *Switch = dyn_cast<SwitchInst>(&I))
    return expandSwitch(B, *Switch);
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return expandSelect(B, *Select);
  if (isa<ExtractElementInst, InsertElementInst>(I))
    return expandLaneAccess(B, I);
  return std::nullopt;
}

/// Replaces a division of more than one limb with a loop.
static bool expandWideDivision(Instruction &I) {
  Type *Ty = I.getType();
  if (!I.isIntDivRem() || Ty->isVectorTy() || hasLegalWidth(*Ty) ||
      Ty->getIntegerBitWidth() < limbBits(*I.getFunction()))
    return false;
  if (I.getOpcode() == Instruction::UDiv || I.getOpcode() == Instruction::SDiv)
    return expandDivision(cast<BinaryOperator>(&I));
  return expandRemainder(cast<BinaryOperator>(&I));
}

void expandInstructions(Function &F, Route &Out) {
  SmallVector<WeakVH, 0> Work;
  auto AddAll = [&] {
    for (Instruction &I : instructions(F))
      Work.emplace_back(&I);
  };
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> B(
      F.getContext(), ConstantFolder(),
      IRBuilderCallbackInserter([&](Instruction *I) { Work.emplace_back(I); }));
  AddAll();
  while (!Work.empty()) {
    bool Divided = false;
    for (size_t Next = 0; Next < Work.size(); ++Next) {
      auto *I = cast_if_present<Instruction>(static_cast<Value *>(Work[Next]));
      if (!I)
        continue;
      B.SetInsertPoint(I);
      if (expandWideDivision(*I)) {
        Divided = true;
      } else if (Expansion New = expand(B, *I, Out)) {
        if (*New && !I->getType()->isVoidTy())
          I->replaceAllUsesWith(*New);
        I->eraseFromParent();
      }
    }
    Work.clear();
    // LLVM writes those loops with a builder of its own.
    if (Divided)
      AddAll();
  }
}

} // namespace oclgen::lowering
