// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The optimizer writes a constant offset in bytes, and again in each branch. In
// SPIR-V each would be an access chain between two casts.

#include "finish/Stages.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

/// Counts in the elements that are loaded or stored there, if that is exact.
static void countElements(GetElementPtrInst &Address, const APInt &Bytes) {
  auto Access = find_if(Address.users(), [&](const User *U) {
    return getLoadStorePointerOperand(U) == &Address;
  });
  if (Access == Address.user_end())
    return;
  Type *Element = getLoadStoreType(*Access);
  int64_t Size = Address.getDataLayout().getTypeAllocSize(Element);
  if (Element->isTargetExtTy() || Bytes.srem(Size))
    return;
  Address.setSourceElementType(Element);
  Address.setResultElementType(Element);
  Address.setOperand(1,
                     ConstantInt::get(Address.getContext(), Bytes.sdiv(Size)));
}

/// The first place that every user of \p V comes after.
static BasicBlock::iterator placeAfter(Value &V, Function &F) {
  auto *Definition = dyn_cast<Instruction>(&V);
  return Definition ? *Definition->getInsertionPointAfterDef()
                    : F.getEntryBlock().begin();
}

void simplifyOffsets(Function &F) {
  DenseMap<std::tuple<Value *, Type *, Value *>, GetElementPtrInst *> Seen;
  SmallVector<GetElementPtrInst *> Addresses;
  for (Instruction &I : instructions(F))
    if (auto *Address = dyn_cast<GetElementPtrInst>(&I);
        Address && Address->getSourceElementType()->isIntegerTy(8) &&
        isa<ConstantInt>(Address->getOperand(1)))
      Addresses.push_back(Address);
  for (GetElementPtrInst *Address : Addresses) {
    countElements(*Address,
                  cast<ConstantInt>(Address->getOperand(1))->getValue());
    Value *Base = Address->getPointerOperand();
    // An address that is itself shared may still move or go.
    if (isa<GetElementPtrInst>(Base))
      continue;
    auto [Entry, IsNew] = Seen.try_emplace(
        {Base, Address->getSourceElementType(), Address->getOperand(1)},
        Address);
    if (IsNew)
      continue;
    GetElementPtrInst *First = Entry->second;
    if (BasicBlock::iterator Place = placeAfter(*Base, F); &*Place != First)
      First->moveBefore(*Place->getParent(), Place);
    First->andIRFlags(Address);
    Address->replaceAllUsesWith(First);
    Address->eraseFromParent();
  }
}

} // namespace oclgen::lowering
