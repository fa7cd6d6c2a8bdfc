// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// LLVM's own atomics and fences, which the HIP, __scoped_atomic and
// __opencl_atomic builtins become.

#include "Calls.h"
#include "Device.h"
#include "Passes.h"
#include "spirv/Scopes.inc"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

static constexpr uint32_t AnySpace = ~0U;

static uint32_t semantics(AtomicOrdering Order, uint32_t Spaces) {
  // A relaxed access orders no memory.
  if (!isStrongerThanMonotonic(Order))
    return spirv::MemoryOrders.front().Value;
  uint32_t Bits = 0;
  for (const spirv::Translation &Entry : spirv::MemoryOrders)
    if (StringRef(Entry.Llvm) == toIRString(Order))
      Bits = Entry.Value;
  for (const spirv::Translation &Entry : spirv::MemoryFences)
    if (Entry.AddressSpaces & Spaces)
      Bits |= Entry.Value;
  return Bits;
}

/// Empty for an operation that SPIR-V lacks, or has only in an extension.
static StringRef instructionFor(AtomicRMWInst::BinOp Operation) {
  switch (Operation) {
  case AtomicRMWInst::Xchg:
    return "Exchange";
  case AtomicRMWInst::Add:
    return "IAdd";
  case AtomicRMWInst::Sub:
    return "ISub";
  case AtomicRMWInst::And:
    return "And";
  case AtomicRMWInst::Or:
    return "Or";
  case AtomicRMWInst::Xor:
    return "Xor";
  case AtomicRMWInst::Max:
    return "SMax";
  case AtomicRMWInst::Min:
    return "SMin";
  case AtomicRMWInst::UMax:
    return "UMax";
  case AtomicRMWInst::UMin:
    return "UMin";
  default:
    return "";
  }
}

namespace {

class AtomicLowering {
public:
  AtomicLowering(Instruction &I, uint32_t Scope) : B(&I), Scope(Scope) {}

  /// What stands for \p I now; null if it stays.
  Value *lower(Instruction &I);

private:
  /// Calls __spirv_Atomic<Name>. \p Ty is the type of the object.
  Value *access(StringRef Name, Value *Address, Type *Ty, bool HasResult,
                ArrayRef<AtomicOrdering> Orders, ArrayRef<Value *> Values);

  IRBuilder<> B;
  uint32_t Scope;
};

} // namespace

Value *AtomicLowering::access(StringRef Name, Value *Address, Type *Ty,
                              bool HasResult, ArrayRef<AtomicOrdering> Orders,
                              ArrayRef<Value *> Values) {
  // SPIR-V's atomics take no pointers as values.
  Type *Number = Ty->isPointerTy()
                     ? B.getIntPtrTy(B.GetInsertBlock()->getDataLayout())
                     : Ty;
  spirv::Type Pointer = numberType(*Number);
  Pointer.Shape = spirv::Type::Pointer;
  Pointer.AddressSpace = Address->getType()->getPointerAddressSpace();

  SmallVector<Typed> Operands = {{Address, Pointer}, word(B, Scope)};
  for (AtomicOrdering Order : Orders)
    Operands.push_back(
        word(B, semantics(Order, 1U << Pointer.AddressSpace % 32)));
  for (Value *V : Values)
    Operands.push_back(
        {B.CreateBitOrPointerCast(V, Number), numberType(*Number)});
  Value *Result = callOverloadable(
      B, "__spirv_Atomic" + Name, HasResult ? Number : B.getVoidTy(), Operands);
  return HasResult ? B.CreateBitOrPointerCast(Result, Ty) : Result;
}

Value *AtomicLowering::lower(Instruction &I) {
  if (auto *Fence = dyn_cast<FenceInst>(&I))
    return callOverloadable(
        B, "__spirv_MemoryBarrier", B.getVoidTy(),
        {word(B, Scope), word(B, semantics(Fence->getOrdering(), AnySpace))});
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return access("Load", Load->getPointerOperand(), I.getType(), true,
                  Load->getOrdering(), {});
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return access("Store", Store->getPointerOperand(),
                  Store->getValueOperand()->getType(), false,
                  Store->getOrdering(), Store->getValueOperand());
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    StringRef Name = instructionFor(Update->getOperation());
    if (Name.empty())
      return nullptr;
    return access(Name, Update->getPointerOperand(), I.getType(), true,
                  Update->getOrdering(), Update->getValOperand());
  }

  auto &Swap = cast<AtomicCmpXchgInst>(I);
  Value *Guess = Swap.getCompareOperand();
  // In SPIR-V the order on failure may not be the stronger one.
  Value *Old =
      access("CompareExchange", Swap.getPointerOperand(), Guess->getType(),
             true, {Swap.getMergedOrdering(), Swap.getFailureOrdering()},
             {Swap.getNewValOperand(), Guess});
  Value *Parts[] = {Old, B.CreateICmpEQ(Old, Guess)};
  for (User *U : make_early_inc_range(I.users()))
    if (auto *Part = dyn_cast<ExtractValueInst>(U)) {
      Part->replaceAllUsesWith(Parts[Part->getIndices()[0]]);
      Part->eraseFromParent();
    }
  Value *Pair = PoisonValue::get(I.getType());
  for (unsigned Index = 0; Index < 2 && !I.use_empty(); ++Index)
    Pair = B.CreateInsertValue(Pair, Parts[Index], Index);
  return Pair;
}

void lowerAtomics(Module &M) {
  LLVMContext &Context = M.getContext();
  SmallDenseMap<unsigned, const spirv::Scope *> Scopes;
  for (const spirv::Scope &Scope : spirv::Scopes) {
    Scopes[Context.getOrInsertSyncScopeID(Scope.Llvm)] = &Scope;
    for (const spirv::ScopeAlias &Alias : spirv::ScopeAliases)
      if (Alias.Value == Scope.Value)
        Scopes[Context.getOrInsertSyncScopeID(Alias.Llvm)] = &Scope;
  }

  SmallVector<Instruction *> Atomics;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (I.isAtomic())
        Atomics.push_back(&I);

  for (Instruction *I : Atomics) {
    SyncScope::ID Named = *getAtomicSyncScopeID(I);
    const spirv::Scope *Scope = Scopes.lookup(Named);
    if (!Scope) {
      refuse(*I, Twine("cannot lower '") + I->getOpcodeName() +
                     "' to SPIR-V: no scope is named '" +
                     *Context.getSyncScopeName(Named) + "'");
    } else if (Value *Lowered = AtomicLowering(*I, Scope->Value).lower(*I)) {
      I->replaceAllUsesWith(Lowered);
      I->eraseFromParent();
    } else {
      setAtomicSyncScopeID(I, Context.getOrInsertSyncScopeID(Scope->Llvm));
    }
  }
}

} // namespace oclgen::lowering
