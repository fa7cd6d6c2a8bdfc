// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs the stages, and checks what they leave.

#include "legalize/Legalize.h"

#include "legalize/Stages.h"
#include "support/Device.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace oclgen::lowering {

/// The type of \p I or of an operand that SPIR-V lacks; or null.
static const Type *illegalType(const Instruction &I) {
  if (!isLegalValue(*I.getType()))
    return I.getType();
  for (const Value *Operand : I.operand_values())
    if (!isLegalValue(*Operand->getType()))
      return Operand->getType();
  return nullptr;
}

static std::string describe(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return std::string("'") + I.getOpcodeName() + "'";
  if (Call->isInlineAsm())
    return "inline assembly";
  if (const Function *Callee = Call->getCalledFunction())
    return "'" + demangle(Callee->getName()) + "'";
  return "a call through a pointer";
}

void reportUnsupported(const Instruction &I) {
  const Type *Ty = illegalType(I);
  std::string Why = "SPIR-V has nothing like it";
  if (Ty && !isa<IntrinsicInst>(I))
    Why = "SPIR-V has no type " + quoted(*Ty);
  else if (isa<AllocaInst>(I))
    Why = "SPIR-V allocates memory only at the start of a function, and only "
          "of a fixed size";
  report(*I.getFunction(), "cannot lower " + describe(I) + " to SPIR-V: " + Why,
         I.getDebugLoc());
}

static bool isSupported(const Instruction &I) {
  if (illegalType(I))
    return false;
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return Call->getCalledFunction();
  if (const auto *Variable = dyn_cast<AllocaInst>(&I))
    return Variable->isStaticAlloca();
  return !isa<CallBase, VAArgInst, IndirectBrInst, ResumeInst>(I);
}

void expandConstantExpressions(Function &F) {
  SetVector<Constant *> Expressions;
  for (Instruction &I : instructions(F))
    for (Value *Operand : I.operand_values())
      if (auto *C = dyn_cast<Constant>(Operand);
          C && (isa<ConstantExpr>(C) ||
                (isa<ConstantVector>(C) && C->containsConstantExpression())))
        Expressions.insert(C);
  if (Expressions.empty())
    return;
  // LLVM expands the users of a constant, so it has to start from the leaves.
  for (size_t Index = 0; Index < Expressions.size(); ++Index)
    for (Value *Operand : Expressions[Index]->operand_values())
      if (auto *Inner = dyn_cast<ConstantExpr>(Operand))
        Expressions.insert(Inner);
  convertUsersOfConstantsToInstructions(Expressions.getArrayRef(), &F,
                                        /*RemoveDeadConstants=*/false,
                                        /*IncludeSelf=*/true);
}

static void legalize(Function &F, Route &Out) {
  EliminateUnreachableBlocks(F);
  expandConstantExpressions(F);
  expandInstructions(F, Out);
  bool Split = splitAggregates(F);
  if (splitVectors(F)) {
    expandInstructions(F, Out);
    Split = true;
  }
  // Splitting leaves many shifts by nothing, and parts that nothing uses.
  if (splitIntegers(F, Out) || Split)
    for (BasicBlock &Block : F)
      SimplifyInstructionsInBlock(&Block);

  if (hasErrors(*F.getParent()))
    return;
  for (Instruction &I : instructions(F))
    if (!isSupported(I))
      return reportUnsupported(I);
}

void legalize(Module &M, Route &Out) {
  legalizeSymbols(M);
  forgetBlockAddresses(M);
  legalizeSignatures(M);
  legalizeVariables(M);
  lowerAtomics(M, Out);
  for (Function &F : M)
    if (!F.isDeclaration())
      legalize(F, Out);
}

} // namespace oclgen::lowering
