// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The calls that clang makes for the builtins that it implements.

#include "interpret/Interpret.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "support/Route.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace oclgen::lowering {

static void redirect(CallInst &Call, const spirv::RuntimeCall &Entry) {
  IRBuilder<> B(&Call);
  SmallVector<Typed> Arguments;
  for (Value *Argument : Call.args())
    Arguments.push_back(Argument->getType()->isPointerTy()
                            ? pointerTo(*B.getVoidTy(), Argument)
                            : number(Argument));
  Arguments.push_back(word(B, Entry.Word));
  Call.replaceAllUsesWith(
      callOverloadable(B, Entry.Callee, Call.getType(), Arguments));
  Call.eraseFromParent();
}

/// A block is two arguments: its kernel, then its literal.
static const char *passBlock(CallInst &Call, const spirv::RuntimeCall &Entry,
                             Route &Out) {
  for (unsigned Index = 0; Index + 1 < Call.arg_size(); ++Index) {
    auto *Kernel =
        dyn_cast<Function>(Call.getArgOperand(Index)->stripPointerCasts());
    if (!Kernel || Kernel->isDeclaration())
      continue;
    Value *Address = Call.getArgOperand(Index);
    const char *Why = Out.passBlock(Call, Index, Entry);
    RecursivelyDeleteTriviallyDeadInstructions(Address);
    return Why;
  }
  return "its block is known only at run time";
}

void lowerRuntimeCalls(Module &M, Route &Out) {
  for (const spirv::RuntimeCall &Entry : TheTable.RuntimeCalls) {
    Function *F = M.getFunction(Entry.Symbol);
    if (!F || !F->isDeclaration())
      continue;
    // The reason holds for the producer alone if an instruction is known.
    bool Refused =
        *Entry.Reason && (Out.tables() == Tables::Target || !Entry.Word);
    for (CallInst *Call : callsOf(*F))
      if (*Entry.Callee)
        redirect(*Call, Entry);
      else if (const char *Why =
                   Refused ? Entry.Reason : passBlock(*Call, Entry, Out))
        refuse(*Call, Twine("cannot lower '") + Entry.BuiltinName +
                          "' to SPIR-V: " + Why);
  }
}

void keepCallsApart(Module &M) {
  for (Function &F : M)
    if (F.isDeclaration() &&
        any_of(F.getFunctionType()->subtypes(), IsaPred<TargetExtType>))
      F.addFnAttr(Attribute::NoMerge);
  for (const spirv::RuntimeCall &Entry : TheTable.RuntimeCalls)
    if (Function *F = M.getFunction(Entry.Symbol); F && !*Entry.Callee)
      F->addFnAttr(Attribute::NoMerge);
}

} // namespace oclgen::lowering
