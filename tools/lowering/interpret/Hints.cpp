// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keeps the hints that the source gives, apart from the optimizer's own.

#include "interpret/Interpret.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "support/Signature.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace oclgen::lowering {

static constexpr StringLiteral AssumeName = "__spirv_AssumeTrueKHR";
static constexpr StringLiteral ExpectName = "__spirv_ExpectKHR";

/// Whether the device takes those two instructions.
static bool takesHints(const Function &F) {
  return Device(F).has(spirv::HintExtension);
}

/// Replaces each call of \p F with what \p Replace makes of it, which may be
/// null for a call without a result.
static void
replaceCalls(Function &F,
             function_ref<Value *(IRBuilderBase &, CallInst &)> Replace) {
  for (CallInst *Call : callsOf(F)) {
    IRBuilder<> B(Call);
    Value *New = Replace(B, *Call);
    if (!Call->getType()->isVoidTy())
      Call->replaceAllUsesWith(New);
    SmallVector<WeakTrackingVH> Arguments(Call->args());
    Call->eraseFromParent();
    if (!New)
      RecursivelyDeleteTriviallyDeadInstructionsPermissive(Arguments);
  }
  if (F.use_empty())
    F.eraseFromParent();
}

void protectAssumptions(Module &M) {
  Function *Assume = M.getFunction(Intrinsic::getName(Intrinsic::assume));
  if (!Assume)
    return;
  for (CallInst *Call : callsOf(*Assume)) {
    if (Call->hasOperandBundles() || !takesHints(*Call->getFunction()))
      continue;
    IRBuilder<> B(Call);
    Value *Condition = Call->getArgOperand(0);
    Function *Marker =
        callOverloadable(B, AssumeName, B.getVoidTy(), number(Condition))
            ->getCalledFunction();
    Marker->setOnlyAccessesInaccessibleMemory();
    Marker->setNotConvergent();
    Marker->setWillReturn();
    // Left in place, the intrinsic would let the optimizer fold the condition.
    Call->eraseFromParent();
  }
}

static Value *dropCall(IRBuilderBase &, CallInst &Call) {
  return Call.getType()->isVoidTy() ? nullptr : Call.getArgOperand(0);
}

static Value *restoreHint(IRBuilderBase &B, CallInst &Call) {
  if (!takesHints(*Call.getFunction()))
    return dropCall(B, Call);
  if (Call.getType()->isVoidTy())
    return B.CreateAssumption(Call.getArgOperand(0));
  return B.CreateIntrinsic(Intrinsic::expect, Call.getType(),
                           {Call.getArgOperand(0), Call.getArgOperand(1)});
}

static bool isHint(const Function &F) {
  StringRef Name = functionName(F.getName());
  Type *Ty = F.getReturnType(), *Bool = Type::getInt1Ty(F.getContext());
  if (Name == AssumeName)
    return Ty->isVoidTy() && F.getFunctionType()->params() == ArrayRef(Bool);
  return Name == ExpectName && Ty->isIntOrIntVectorTy() &&
         F.getFunctionType() == FunctionType::get(Ty, {Ty, Ty}, false);
}

void restoreHints(Module &M) {
  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && isHint(F))
      replaceCalls(F, restoreHint);
}

} // namespace oclgen::lowering
