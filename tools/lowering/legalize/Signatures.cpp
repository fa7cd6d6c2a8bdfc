// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A parameter or result of an illegal type goes through memory. The rule needs
// only the type, so a caller and a callee in different modules agree.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "support/Signature.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

/// One of SPIR-V's universal limits.
static constexpr unsigned MostParameters = 255;

/// The result's address comes last, so the parameters keep their numbers.
static FunctionType *throughMemory(const FunctionType &Ty) {
  Type *Address = PointerType::get(Ty.getContext(), PrivateSpace);
  SmallVector<Type *> Parameters;
  for (Type *Parameter : Ty.params())
    Parameters.push_back(isLegalValue(*Parameter) ? Parameter : Address);
  Type *Result = Ty.getReturnType();
  if (!isLegalValue(*Result)) {
    Parameters.push_back(Address);
    Result = Type::getVoidTy(Ty.getContext());
  }
  return FunctionType::get(Result, Parameters, Ty.isVarArg());
}

static void mendBody(Function &Old, Function &New) {
  IRBuilder<> B(&*New.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (auto [From, To] : zip(Old.args(), New.args()))
    From.replaceAllUsesWith(From.getType() == To.getType()
                                ? static_cast<Value *>(&To)
                                : B.CreateLoad(From.getType(), &To));
  if (Old.getReturnType() == New.getReturnType())
    return;
  for (BasicBlock &Block : New)
    if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator())) {
      B.SetInsertPoint(Return);
      B.CreateStore(Return->getReturnValue(), New.getArg(Old.arg_size()));
      B.CreateRetVoid();
      Return->eraseFromParent();
    }
}

static void mendCall(CallInst &Call, Function &New) {
  IRBuilder<> B(&Call);
  SmallVector<Value *> Arguments;
  for (Value *Argument : Call.args()) {
    Arguments.push_back(Argument);
    if (!isLegalValue(*Argument->getType())) {
      Arguments.back() = temporary(B, Argument->getType());
      B.CreateStore(Argument, Arguments.back());
    }
  }
  bool Stored = Call.getType() != New.getReturnType();
  if (Stored)
    Arguments.push_back(temporary(B, Call.getType()));
  CallInst *Mended = B.CreateCall(&New, Arguments);
  Mended->setCallingConv(New.getCallingConv());
  Call.replaceAllUsesWith(Stored
                              ? B.CreateLoad(Call.getType(), Arguments.back())
                              : static_cast<Value *>(Mended));
  Call.eraseFromParent();
}

static void passThroughMemory(Function &Old, FunctionType *Ty) {
  Function &New = *withType(Old, Ty);
  AttributeList Kept = New.getAttributes().removeAttributesAtIndex(
      Ty->getContext(), AttributeList::ReturnIndex);
  for (Argument &Parameter : Old.args())
    if (!isLegalValue(*Parameter.getType()) || Parameter.hasReturnedAttr())
      Kept = Kept.removeParamAttributes(Ty->getContext(), Parameter.getArgNo());
  New.setAttributes(Kept);
  New.removeFnAttr(Attribute::Memory);
  if (!New.isDeclaration())
    mendBody(Old, New);
  for (CallInst *Call : callsOf(Old))
    mendCall(*Call, New);
  Old.replaceAllUsesWith(&New);
  Old.eraseFromParent();
}

/// A struct that is passed by its address keeps its size.
static void legalizePointee(Argument &Parameter) {
  for (Attribute::AttrKind Kind : {Attribute::ByVal, Attribute::StructRet}) {
    if (!Parameter.hasAttribute(Kind))
      continue;
    Type *Pointee = Parameter.getAttribute(Kind).getValueAsType();
    if (!isLegalInMemory(*Pointee))
      Parameter.addAttr(Attribute::get(
          Parameter.getContext(), Kind,
          bytesFor(Pointee, Parameter.getParent()->getDataLayout())));
  }
}

void legalizeSignatures(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    // Such a function stands for an instruction, whose operands are given.
    if (F.isIntrinsic() || functionName(F.getName()).starts_with("__spirv_"))
      continue;
    auto Refuse = [&](const Twine &Why) {
      report(F,
             "cannot lower '" + demangle(F.getName()) + "' to SPIR-V: " + Why,
             {});
    };
    for_each(F.args(), legalizePointee);
    FunctionType *Legal = throughMemory(*F.getFunctionType());
    if (Legal->getNumParams() > MostParameters)
      return Refuse("it has " + Twine(Legal->getNumParams()) +
                    " parameters, and SPIR-V allows " + Twine(MostParameters));
    if (Legal == F.getFunctionType())
      continue;
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
      for (Argument &Parameter : F.args())
        if (!isLegalValue(*Parameter.getType()))
          return Refuse(
              "the host passes parameter " + Twine(Parameter.getArgNo() + 1) +
              ", and SPIR-V has no type " + quoted(*Parameter.getType()));
    if (!F.isVarArg())
      passThroughMemory(F, Legal);
  }
}

} // namespace oclgen::lowering
