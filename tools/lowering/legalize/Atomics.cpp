// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// LLVM's own atomics and fences, which the HIP, __scoped_atomic and
// __opencl_atomic builtins become.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "spirv/Scopes.inc"
#include "support/Compat.h"
#include "support/Device.h"
#include "support/Route.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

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

#define INSTRUCTION(Name)                                                      \
  spirv::Step { spirv::Step::Core, spirv::Name, #Name }

/// Nothing for an operation that SPIR-V lacks, or has only in an extension.
static std::optional<spirv::Step>
instructionFor(AtomicRMWInst::BinOp Operation) {
  switch (Operation) {
  case AtomicRMWInst::Xchg:
    return INSTRUCTION(OpAtomicExchange);
  case AtomicRMWInst::Add:
    return INSTRUCTION(OpAtomicIAdd);
  case AtomicRMWInst::Sub:
    return INSTRUCTION(OpAtomicISub);
  case AtomicRMWInst::And:
    return INSTRUCTION(OpAtomicAnd);
  case AtomicRMWInst::Or:
    return INSTRUCTION(OpAtomicOr);
  case AtomicRMWInst::Xor:
    return INSTRUCTION(OpAtomicXor);
  case AtomicRMWInst::Max:
    return INSTRUCTION(OpAtomicSMax);
  case AtomicRMWInst::Min:
    return INSTRUCTION(OpAtomicSMin);
  case AtomicRMWInst::UMax:
    return INSTRUCTION(OpAtomicUMax);
  case AtomicRMWInst::UMin:
    return INSTRUCTION(OpAtomicUMin);
  default:
    return std::nullopt;
  }
}

/// A producer writes these with SPIR-V's extensions for float atomics.
static bool isLeftToProducer(const AtomicRMWInst &Update) {
  return !Update.getType()->isVectorTy() &&
         is_contained({AtomicRMWInst::FAdd, AtomicRMWInst::FSub,
                       AtomicRMWInst::FMin, AtomicRMWInst::FMax},
                      Update.getOperation());
}

/// Replaces \p Update with a loop around a compare-and-exchange.
static void makeLoop(AtomicRMWInst &Update) {
  BasicBlock *Before = Update.getParent();
  BasicBlock *After = Before->splitBasicBlock(&Update);
  BasicBlock *Loop = Before->splitBasicBlock(Before->getTerminator());
  IRBuilder<> B(Before->getTerminator());
  Type *Ty = Update.getType();
  Type *Bits = B.getIntNTy(Update.getDataLayout().getTypeSizeInBits(Ty));
  Value *Address = Update.getPointerOperand();
  LoadInst *First = B.CreateAlignedLoad(Bits, Address, Update.getAlign());
  First->setAtomic(AtomicOrdering::Monotonic, Update.getSyncScopeID());

  Loop->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Loop);
  PHINode *Seen = B.CreatePHI(Bits, 2);
  Value *Old = B.CreateBitCast(Seen, Ty);
  Value *New = buildAtomicRMWValue(Update.getOperation(), B, Old,
                                   Update.getValOperand());
  Value *Swap = B.CreateAtomicCmpXchg(
      Address, Seen, B.CreateBitCast(New, Bits), Update.getAlign(),
      Update.getOrdering(), AtomicOrdering::Monotonic, Update.getSyncScopeID());
  Seen->addIncoming(First, Before);
  Seen->addIncoming(B.CreateExtractValue(Swap, 0), Loop);
  B.CreateCondBr(B.CreateExtractValue(Swap, 1), After, Loop);
  Update.replaceAllUsesWith(Old);
  Update.eraseFromParent();
}

static SmallVector<Instruction *> atomicsOf(Module &M) {
  SmallVector<Instruction *> Atomics;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (I.isAtomic())
        Atomics.push_back(&I);
  return Atomics;
}

/// Whether an atomic instruction could take every operand of \p I.
static bool hasLegalOperands(const Instruction &I) {
  return (isa<AtomicCmpXchgInst>(I) || isLegalValue(*I.getType())) &&
         all_of(I.operand_values(), [](const Value *Operand) {
           return isLegalValue(*Operand->getType());
         });
}

namespace {

class AtomicLowering {
public:
  AtomicLowering(Instruction &I, uint32_t Scope, Route &Out)
      : B(&I), Scope(Scope), Out(Out) {}

  /// What stands for \p I now; null if it stays.
  Value *lower(Instruction &I);

private:
  /// \p Ty is the type of the object.
  Value *access(const spirv::Step &S, Value *Address, Type *Ty, bool HasResult,
                ArrayRef<AtomicOrdering> Orders, ArrayRef<Value *> Values);

  IRBuilder<> B;
  uint32_t Scope;
  Route &Out;
};

} // namespace

Value *AtomicLowering::access(const spirv::Step &S, Value *Address, Type *Ty,
                              bool HasResult, ArrayRef<AtomicOrdering> Orders,
                              ArrayRef<Value *> Values) {
  // SPIR-V's atomics take no pointers as values.
  Type *Number = Ty->isPointerTy()
                     ? B.getIntPtrTy(B.GetInsertBlock()->getDataLayout())
                     : Ty;
  Typed Pointer = pointerTo(*Number, Address);
  SmallVector<Typed> Operands = {Pointer, word(B, Scope)};
  for (AtomicOrdering Order : Orders)
    Operands.push_back(
        word(B, semantics(Order, 1U << Pointer.Ty.AddressSpace % 32)));
  for (Value *V : Values)
    Operands.push_back(number(B.CreateBitOrPointerCast(V, Number)));
  Value *Result =
      Out.writeStep(B, S, HasResult ? Number : B.getVoidTy(), Operands);
  return HasResult ? B.CreateBitOrPointerCast(Result, Ty) : Result;
}

Value *AtomicLowering::lower(Instruction &I) {
  if (auto *Fence = dyn_cast<FenceInst>(&I))
    return Out.writeStep(
        B, INSTRUCTION(OpMemoryBarrier), B.getVoidTy(),
        {word(B, Scope), word(B, semantics(Fence->getOrdering(), AnySpace))});
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return access(INSTRUCTION(OpAtomicLoad), Load->getPointerOperand(),
                  I.getType(), true, Load->getOrdering(), {});
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return access(INSTRUCTION(OpAtomicStore), Store->getPointerOperand(),
                  Store->getValueOperand()->getType(), false,
                  Store->getOrdering(), Store->getValueOperand());
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    std::optional<spirv::Step> S = instructionFor(Update->getOperation());
    if (!S)
      return nullptr;
    return access(*S, Update->getPointerOperand(), I.getType(), true,
                  Update->getOrdering(), Update->getValOperand());
  }

  auto &Swap = cast<AtomicCmpXchgInst>(I);
  Value *Guess = Swap.getCompareOperand();
  // In SPIR-V the order on failure may not be the stronger one.
  Value *Old = access(INSTRUCTION(OpAtomicCompareExchange),
                      Swap.getPointerOperand(), Guess->getType(), true,
                      {Swap.getMergedOrdering(), Swap.getFailureOrdering()},
                      {Swap.getNewValOperand(), Guess});
  return pairOf(B, Old, B.CreateICmpEQ(Old, Guess));
}

void lowerAtomics(Module &M, Route &Out) {
  LLVMContext &Context = M.getContext();
  SmallDenseMap<unsigned, const spirv::Scope *> Scopes;
  for (const spirv::Scope &Scope : spirv::Scopes) {
    Scopes[Context.getOrInsertSyncScopeID(Scope.Llvm)] = &Scope;
    for (const spirv::ScopeAlias &Alias : spirv::ScopeAliases)
      if (Alias.Value == Scope.Value)
        Scopes[Context.getOrInsertSyncScopeID(Alias.Llvm)] = &Scope;
  }

  for (Instruction *I : atomicsOf(M))
    if (auto *Update = dyn_cast<AtomicRMWInst>(I);
        Update && !instructionFor(Update->getOperation()) &&
        !isLeftToProducer(*Update))
      makeLoop(*Update);

  for (Instruction *I : atomicsOf(M)) {
    SyncScope::ID Named = *getAtomicSyncScopeID(I);
    const spirv::Scope *Scope = Scopes.lookup(Named);
    if (!Scope) {
      SmallVector<StringRef> Names;
      Context.getSyncScopeNames(Names);
      refuse(*I, Twine("cannot lower '") + I->getOpcodeName() +
                     "' to SPIR-V: no scope is named '" + Names[Named] + "'");
    } else if (!hasLegalOperands(*I)) {
      refuse(*I, Twine("cannot lower '") + I->getOpcodeName() +
                     "' to SPIR-V: it has no atomics of that size");
    } else if (Value *Lowered =
                   AtomicLowering(*I, Scope->Value, Out).lower(*I)) {
      I->replaceAllUsesWith(Lowered);
      I->eraseFromParent();
    } else {
      setAtomicSyncScopeID(I, Context.getOrInsertSyncScopeID(Scope->Llvm));
    }
  }
}

} // namespace oclgen::lowering
