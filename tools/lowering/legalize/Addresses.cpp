// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Addresses that SPIR-V cannot hold: a function's, and a variable's inside its
// own initializer.

#include "legalize/Legalize.h"
#include "legalize/Stages.h"
#include "support/Device.h"
#include "support/Types.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

/// A block's literal starts with its size, its alignment and its function.
static constexpr unsigned FunctionField = 2, FunctionOffset = 8;

static bool isLiteral(const Constant &Initializer) {
  const auto *Fields = dyn_cast<ConstantStruct>(&Initializer);
  return Fields && Fields->getNumOperands() == FunctionField + 1 &&
         Fields->getOperand(0)->getType()->isIntegerTy(32) &&
         Fields->getOperand(1)->getType()->isIntegerTy(32);
}

static bool fillsLiteral(const StoreInst &Store) {
  const DataLayout &Layout = Store.getDataLayout();
  APInt Offset(Layout.getIndexTypeSizeInBits(Store.getPointerOperandType()), 0);
  return isa<AllocaInst>(
             Store.getPointerOperand()->stripAndAccumulateConstantOffsets(
                 Layout, Offset, /*AllowNonInbounds=*/true)) &&
         Offset == FunctionOffset;
}

/// A block's function is internal, and takes its literal first.
static bool mayBeBlock(const Value &Address) {
  const auto *F = dyn_cast<Function>(Address.stripPointerCasts());
  if (!F || !F->hasLocalLinkage() || F->arg_size() <= F->hasStructRetAttr())
    return false;
  const Type *Literal = F->getArg(F->hasStructRetAttr())->getType();
  return Literal->isPointerTy() &&
         Literal->getPointerAddressSpace() == GenericSpace;
}

// clang always calls a block directly, but also keeps its address.
void forgetBlockAddresses(Module &M) {
  for (GlobalVariable &Variable : M.globals()) {
    if (!Variable.hasLocalLinkage() || !isLiteral(*Variable.getInitializer()))
      continue;
    auto *Fields = cast<ConstantStruct>(Variable.getInitializer());
    Constant *Address = Fields->getOperand(FunctionField);
    if (mayBeBlock(*Address))
      Variable.setInitializer(ConstantStruct::get(
          Fields->getType(), Fields->getOperand(0), Fields->getOperand(1),
          Constant::getNullValue(Address->getType())));
  }
  for (Function &F : M)
    for (User *Cast : F.users())
      if (isa<ConstantExpr>(Cast) && mayBeBlock(*Cast))
        for (Use &U : make_early_inc_range(Cast->uses()))
          if (auto *Store = dyn_cast<StoreInst>(U.getUser());
              Store && U.getOperandNo() == 0 && fillsLiteral(*Store))
            U.set(Constant::getNullValue(Cast->getType()));
}

/// Whether \p V is used other than as a kernel that a call is given.
static bool escapes(const Value &V, bool IsKernel) {
  return any_of(V.uses(), [&](const Use &U) {
    const User *By = U.getUser();
    if (const auto *Call = dyn_cast<CallInst>(By))
      return !Call->isCallee(&U) && !IsKernel && !Call->getIntrinsicID();
    return !isa<AddrSpaceCastOperator>(By) || escapes(*By, IsKernel);
  });
}

/// A variable that \p C leads back to; or null. \p Open says of each constant
/// that has been met whether its search is still going on.
static const GlobalVariable *findCycle(const Constant &C,
                                       DenseMap<const Constant *, bool> &Open) {
  if (isa<ConstantData, Function>(C))
    return nullptr;
  const auto *Variable = dyn_cast<GlobalVariable>(&C);
  if (auto [Entry, IsNew] = Open.try_emplace(&C, true);
      !IsNew && (Variable || !Entry->second))
    return Entry->second ? Variable : nullptr;
  for (const Value *Operand : C.operand_values())
    if (const GlobalVariable *Found = findCycle(*cast<Constant>(Operand), Open))
      return Found;
  Open[&C] = false;
  return nullptr;
}

void checkAddresses(Module &M) {
  for (Function &F : M) {
    F.removeDeadConstantUsers();
    if (escapes(F, F.getCallingConv() == CallingConv::SPIR_KERNEL))
      report(F,
             "cannot lower the address of '" + demangle(F.getName()) +
                 "' to SPIR-V: it has no pointers to functions",
             {});
  }
  DenseMap<const Constant *, bool> Open;
  for (GlobalVariable &Variable : M.globals())
    if (const GlobalVariable *Found = findCycle(Variable, Open))
      return M.getContext().emitError(
          "cannot lower the initializer of '" + demangle(Found->getName()) +
          "' to SPIR-V: it leads back to the variable's own address, and "
          "SPIR-V defines an initializer before its variable");
}

} // namespace oclgen::lowering
