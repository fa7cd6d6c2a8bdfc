// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "legalize/Splitter.h"

#include "legalize/Stages.h"
#include "support/Device.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace oclgen::lowering {

Splitter::Parts Splitter::parts(Value *V) {
  if (!splits(*V->getType()))
    return {V};
  if (auto Found = Known.find(V); Found != Known.end())
    return Found->second;
  // Anything else is a parameter of a function that has been refused.
  return splitConstant(isa<Constant>(V) ? *cast<Constant>(V)
                                        : *PoisonValue::get(V->getType()));
}

Splitter::Parts Splitter::splitPartByPart(Instruction &I) {
  if (I.getType()->isVoidTy()) {
    reportUnsupported(I);
    return {};
  }
  Parts Result = parts(PoisonValue::get(I.getType()));
  if (auto *Phi = dyn_cast<PHINode>(&I)) {
    for (Value *&Part : Result)
      Part = B.CreatePHI(Part->getType(), Phi->getNumIncomingValues());
  } else if (auto *Select = dyn_cast<SelectInst>(&I)) {
    for (auto [Part, True, False] : zip(Result, parts(Select->getTrueValue()),
                                        parts(Select->getFalseValue())))
      Part = B.CreateSelect(Select->getCondition(), True, False);
  } else if (isa<FreezeInst>(I)) {
    for (auto [Part, Operand] : zip(Result, parts(I.getOperand(0))))
      Part = B.CreateFreeze(Operand);
  } else {
    reportUnsupported(I);
  }
  return Result;
}

bool Splitter::run() {
  auto IsAffected = [&](const Instruction &I) {
    return splits(*I.getType()) ||
           any_of(I.operand_values(),
                  [&](const Value *V) { return splits(*V->getType()); });
  };
  if (hasErrors(*F.getParent()) || none_of(instructions(F), IsAffected))
    return false;

  // In this order, only a phi meets a value before its definition.
  SmallVector<Instruction *> Old;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (IsAffected(I))
        Old.push_back(&I);
  for (Instruction *I : Old) {
    B.SetInsertPoint(I);
    std::optional<Parts> Result = split(*I);
    if (!Result)
      Result = splitPartByPart(*I);
    if (splits(*I->getType()))
      Known[I] = std::move(*Result);
    else if (!Result->empty())
      I->replaceAllUsesWith(Result->front());
  }

  for (Instruction *I : Old)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [From, Incoming] : zip(Phi->blocks(), Phi->incoming_values()))
        for (auto [Part, Arriving] : zip(parts(Phi), parts(Incoming)))
          cast<PHINode>(Part)->addIncoming(Arriving, From);
  if (hasErrors(*F.getParent()))
    return false;
  for (Instruction *I : Old)
    I->dropAllReferences();
  for (Instruction *I : Old)
    I->eraseFromParent();
  return true;
}

} // namespace oclgen::lowering
