// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Calls.h"

#include "abi/Mangler.h"
#include "support/Device.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

static void mangle(abi::Mangler &Types, const spirv::Type &Ty,
                   unsigned AddressBits) {
  Types.parameter(Ty.Shape == spirv::Type::SampledImage
                      ? "20__spirv_SampledImage"
                      : scalarMangling(Ty, AddressBits));
  if (Ty.Shape == spirv::Type::Array)
    Types.array(Ty.Width);
  else
    Types.vector(Ty.Width);
  if (Ty.AddressSpace)
    Types.qualified({Ty.AddressSpace, "AS" + utostr(Ty.AddressSpace)});
  if (Ty.Shape == spirv::Type::Pointer)
    Types.pointer();
}

CallInst *callOverloadable(IRBuilderBase &B, const Twine &Name, Type *Result,
                           ArrayRef<Typed> Arguments,
                           std::optional<ArrayRef<Value *>> Further,
                           Value *Returned) {
  Module &M = *B.GetInsertBlock()->getModule();
  abi::Mangler Types(Name.str());
  SmallVector<Value *> Values;
  if (Returned)
    Values.push_back(Returned);
  for (const Typed &Argument : Arguments) {
    mangle(Types, Argument.Ty, addressBits(M));
    Values.push_back(Argument.V);
  }
  std::string Symbol = Types.finish(Further.has_value());

  auto *Signature = FunctionType::get(
      Returned ? B.getVoidTy() : Result,
      map_to_vector(Values, [](Value *V) { return V->getType(); }),
      Further.has_value());
  // Overloads that differ only in what the symbol leaves out get a suffix, and
  // so does one that the module defines for itself.
  Function *Callee = M.getFunction(Symbol);
  for (unsigned Count = 1; Callee && (Callee->getFunctionType() != Signature ||
                                      !Callee->isDeclaration());
       ++Count) {
    Symbol = Symbol.substr(0, Symbol.rfind('.')) + "." + utostr(Count);
    Callee = M.getFunction(Symbol);
  }
  if (!Callee) {
    Callee = Function::Create(Signature, Function::ExternalLinkage, Symbol, M);
    Callee->setCallingConv(CallingConv::SPIR_FUNC);
    Callee->setConvergent();
    Callee->setDoesNotThrow();
    if (Returned)
      Callee->addParamAttr(
          0, Attribute::getWithStructRetType(M.getContext(), Result));
  }
  if (Further)
    append_range(Values, *Further);
  CallInst *Call = B.CreateCall(Callee, Values);
  Call->setCallingConv(Callee->getCallingConv());
  if (Returned)
    Call->addParamAttr(0, Callee->getParamAttribute(0, Attribute::StructRet));
  return Call;
}

SmallVector<CallInst *> callsOf(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Use &U : F.uses())
    if (auto *Call = dyn_cast<CallInst>(U.getUser());
        Call && Call->isCallee(&U) && Call->getCalledFunction())
      Calls.push_back(Call);
  return Calls;
}

Function *withType(Function &F, FunctionType *Ty) {
  Function *New = Function::Create(Ty, F.getLinkage(), F.getAddressSpace());
  F.getParent()->getFunctionList().insert(F.getIterator(), New);
  New->copyAttributesFrom(&F);
  New->copyMetadata(&F, 0);
  F.clearMetadata();
  New->takeName(&F);
  New->splice(New->begin(), &F);
  return New;
}

} // namespace oclgen::lowering
