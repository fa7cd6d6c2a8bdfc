// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// SPIR-V has exported, imported and internal symbols, and no other kind.

#include "legalize/Legalize.h"
#include "legalize/Stages.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace oclgen::lowering {

static bool isKernel(const GlobalValue &Symbol) {
  const auto *F = dyn_cast<Function>(&Symbol);
  return F && F->getCallingConv() == CallingConv::SPIR_KERNEL;
}

static void makeInternal(GlobalObject &Symbol) {
  Symbol.setLinkage(GlobalValue::InternalLinkage);
  Symbol.setComdat(nullptr);
}

void prepareForLegalizing(Module &M) {
  // No other module need have the body of an inline function.
  for (Function &F : M)
    if (F.hasAvailableExternallyLinkage())
      makeInternal(F);
  // A switch would become a table in global memory, which not every device has
  // at program scope.
  for (Function &F : M)
    if (!F.isDeclaration())
      F.addFnAttr("no-jump-tables", "true");
  // clang's own traps only mark undefined behaviour.
  if (Function *Trap = M.getFunction(Intrinsic::getName(Intrinsic::trap)))
    for (CallInst *Call : callsOf(*Trap))
      if (isa<UnreachableInst>(Call->getNextNode()))
        Call->eraseFromParent();
}

/// clang makes a kernel of a file's constructors, for the host to run first.
static void exposeConstructors(GlobalVariable &List, bool AreConstructors) {
  for (Value *Entry : List.getInitializer()->operand_values()) {
    auto *F = dyn_cast<Function>(
        cast<Constant>(Entry)->getAggregateElement(1)->stripPointerCasts());
    if (F && AreConstructors && isKernel(*F))
      F->setLinkage(GlobalValue::ExternalLinkage);
    else if (F)
      report(*F,
             "cannot lower '" + demangle(F->getName()) +
                 "' to SPIR-V: nothing would run it " +
                 (AreConstructors ? "before" : "after") + " the kernels",
             {});
  }
}

static void resolve(GlobalAlias &Alias) {
  Alias.replaceAllUsesWith(Alias.getAliasee());
  auto *F = dyn_cast<Function>(Alias.getAliasee());
  if (!Alias.isDiscardableIfUnused() && F) {
    ValueToValueMapTy Map;
    Function *Copy = CloneFunction(F, Map);
    Copy->setLinkage(GlobalValue::ExternalLinkage);
    Copy->takeName(&Alias);
  } else if (!Alias.isDiscardableIfUnused()) {
    Alias.getContext().emitError("cannot lower '" + demangle(Alias.getName()) +
                                 "' to SPIR-V: a variable can be exported "
                                 "under one name only");
  }
  Alias.eraseFromParent();
}

void legalizeSymbols(Module &M) {
  for (GlobalVariable &List : make_early_inc_range(M.globals())) {
    if (!List.hasAppendingLinkage())
      continue;
    bool AreConstructors = List.getName() == "llvm.global_ctors";
    if (AreConstructors || List.getName() == "llvm.global_dtors")
      exposeConstructors(List, AreConstructors);
    List.eraseFromParent();
  }
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases()))
    resolve(Alias);

  // Each module gets its own copy of what several may define. For a variable
  // that changes, two copies would be wrong, and the linker's error is better.
  for (GlobalObject &Symbol : M.global_objects()) {
    const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
    if (Symbol.isDiscardableIfUnused() && !isKernel(Symbol) &&
        (!Variable || Variable->isConstant()))
      makeInternal(Symbol);
    if (!Symbol.hasName())
      Symbol.setName("__oclgen_unnamed");
  }
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    Variable.removeDeadConstantUsers();
    if (Variable.use_empty() &&
        (Variable.isDeclaration() || Variable.hasLocalLinkage()))
      Variable.eraseFromParent();
  }
}

} // namespace oclgen::lowering
