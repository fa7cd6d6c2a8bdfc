// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads, stores, variables, addresses, copies and fills.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "support/Compat.h"
#include "support/Types.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace oclgen::lowering {

Value *temporary(IRBuilderBase &B, Type *Ty) {
  IRBuilderBase::InsertPointGuard Guard(B);
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  B.SetInsertPoint(&Entry, Entry.begin());
  return B.CreateAlloca(Ty);
}

Type *bytesFor(Type *Ty, const DataLayout &Layout) {
  uint64_t Size = Ty->isSized() ? Layout.getTypeAllocSize(Ty) : 0;
  return ArrayType::get(Type::getInt8Ty(Ty->getContext()),
                        std::max<uint64_t>(Size, 1));
}

unsigned memberCount(const Type &Ty) {
  return Ty.isArrayTy() ? Ty.getArrayNumElements() : Ty.getStructNumElements();
}

uint64_t memberOffset(Type *Ty, unsigned Index, const DataLayout &Layout) {
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return Layout.getStructLayout(Struct)->getElementOffset(Index);
  return Index * Layout.getTypeAllocSize(Ty->getArrayElementType());
}

namespace {

/// A load or a store, done in parts. It stores if it has a value.
class Access {
public:
  Access(IRBuilderBase &B, Instruction &I)
      : B(B), Layout(I.getDataLayout()), Ty(getLoadStoreType(&I)),
        Address(getLoadStorePointerOperand(&I)),
        Stored(isa<StoreInst>(I) ? I.getOperand(0) : nullptr),
        Alignment(getLoadStoreAlignment(&I)), Volatile(I.isVolatile()) {}

  Expansion expand();

private:
  /// Gives what it loads, or else what it stores.
  Value *part(Type *PartTy, uint64_t Offset, Value *Data);
  Value *byMembers();
  Value *byLanes();
  Value *byWords();

  IRBuilderBase &B;
  const DataLayout &Layout;
  Type *Ty;
  Value *Address, *Stored;
  Align Alignment;
  bool Volatile;
};

} // namespace

Value *Access::part(Type *PartTy, uint64_t Offset, Value *Data) {
  Value *At = Address;
  if (Offset)
    At = B.CreateInBoundsPtrAdd(
        At, ConstantInt::get(Layout.getIndexType(At->getType()), Offset));
  Align Known = commonAlignment(Alignment, Offset);
  if (!Data)
    return B.CreateAlignedLoad(PartTy, At, Known, Volatile);
  B.CreateAlignedStore(Data, At, Known, Volatile);
  return Data;
}

Value *Access::byMembers() {
  Value *Whole = PoisonValue::get(Ty);
  for (unsigned Index = 0; Index < memberCount(*Ty); ++Index) {
    Value *Member =
        part(ExtractValueInst::getIndexedType(Ty, Index),
             memberOffset(Ty, Index, Layout),
             Stored ? B.CreateExtractValue(Stored, Index) : nullptr);
    if (!Stored)
      Whole = B.CreateInsertValue(Whole, Member, Index);
  }
  return Whole;
}

Value *Access::byLanes() {
  Type *Element = Ty->getScalarType();
  uint64_t Bits = Layout.getTypeSizeInBits(Element);
  if (Bits % 8) {
    Type *Packed = B.getIntNTy(Bits * laneCount(*Ty));
    return B.CreateBitCast(
        part(Packed, 0, Stored ? B.CreateBitCast(Stored, Packed) : nullptr),
        Ty);
  }
  SmallVector<Value *> Lanes;
  for (unsigned Index = 0; Index < laneCount(*Ty); ++Index)
    Lanes.push_back(part(Element, Index * Bits / 8,
                         Stored ? lane(B, Stored, Index) : nullptr));
  return Stored ? Stored : gather(B, Ty, Lanes);
}

/// Touches exactly the bytes that the integer has.
Value *Access::byWords() {
  unsigned Bits = Layout.getTypeStoreSizeInBits(Ty);
  unsigned Widest = limbBits(*B.GetInsertBlock()->getParent());
  Type *Padded = B.getIntNTy(Bits);
  Value *Whole = Stored ? B.CreateZExt(Stored, Padded) : nullptr;
  for (unsigned Done = 0, Size = 0; Done < Bits; Done += Size) {
    Size = std::min(Widest, bit_floor(Bits - Done));
    Type *Word = B.getIntNTy(Size);
    if (Stored) {
      part(Word, Done / 8,
           B.CreateTrunc(Done ? B.CreateLShr(Whole, Done) : Whole, Word));
      continue;
    }
    Value *Loaded = B.CreateZExt(part(Word, Done / 8, nullptr), Padded);
    Whole = Done ? B.CreateOr(Whole, B.CreateShl(Loaded, Done)) : Loaded;
  }
  return Stored ? Stored : B.CreateTrunc(Whole, Ty);
}

Expansion Access::expand() {
  if (Ty->isAggregateType())
    return byMembers();
  if (isLegalInMemory(*Ty))
    return std::nullopt;
  if (Ty->isVectorTy())
    return byLanes();
  return Ty->isIntegerTy() ? Expansion(byWords()) : std::nullopt;
}

static Expansion expandVariable(IRBuilderBase &B, AllocaInst &Variable) {
  Type *Ty = Variable.getAllocatedType();
  if (!Variable.isStaticAlloca() ||
      (isLegalInMemory(*Ty) && !Variable.isArrayAllocation()))
    return std::nullopt;
  uint64_t Count = cast<ConstantInt>(Variable.getArraySize())->getZExtValue();
  AllocaInst *Bytes = B.CreateAlloca(
      bytesFor(ArrayType::get(Ty, Count), Variable.getDataLayout()));
  Bytes->setAlignment(Variable.getAlign());
  return Bytes;
}

static Expansion expandAddress(IRBuilderBase &B, GetElementPtrInst &Address) {
  if (!Address.hasIndices())
    return Address.getPointerOperand();
  if (Address.getType()->isVectorTy() ||
      (isLegalInMemory(*Address.getSourceElementType()) &&
       all_of(Address.indices(), [](const Value *Index) {
         return hasLegalWidth(*Index->getType());
       })))
    return std::nullopt;
  return B.CreatePtrAdd(Address.getPointerOperand(),
                        emitGEPOffset(&B, Address.getDataLayout(), &Address),
                        "", Address.getNoWrapFlags());
}

/// Writes a loop that runs \p Body for each number below \p Count.
static void repeat(IRBuilderBase &B, Value *Count,
                   function_ref<void(Value *)> Body) {
  Instruction *Any = SplitBlockAndInsertIfThen(
      B.CreateIsNotNull(Count), B.GetInsertPoint(), /*Unreachable=*/false);
  auto [Inside, Index] =
      SplitBlockAndInsertSimpleForLoop(Count, Any->getIterator());
  B.SetInsertPoint(Inside);
  Body(Index);
}

static void fillByLoop(IRBuilderBase &B, Value *To, Value *Pattern,
                       Value *Count, bool Volatile) {
  repeat(B, Count, [&](Value *Index) {
    B.CreateAlignedStore(Pattern,
                         B.CreateInBoundsGEP(Pattern->getType(), To, Index),
                         Align(1), Volatile);
  });
}

/// A producer copies a fill from a constant of its size, which takes up the
/// device's constant memory.
static constexpr uint64_t LargestCopiedFill = 256;

static Expansion expandFill(IRBuilderBase &B, MemSetInst &Fill) {
  auto *Size = dyn_cast<ConstantInt>(Fill.getLength());
  if (!Size || Size->getZExtValue() > LargestCopiedFill ||
      !isa<ConstantInt>(Fill.getValue()))
    fillByLoop(B, Fill.getRawDest(), Fill.getValue(), Fill.getLength(),
               Fill.isVolatile());
  else if (Fill.getIntrinsicID() == Intrinsic::memset)
    return std::nullopt;
  else
    B.CreateMemSet(Fill.getRawDest(), Fill.getValue(), Size,
                   Fill.getDestAlign(), Fill.isVolatile());
  return nullptr;
}

/// Copies from the end if the destination starts later than the source.
static void moveByLoop(IRBuilderBase &B, MemTransferInst &Move) {
  Value *To = Move.getRawDest(), *From = Move.getRawSource();
  Type *Common = To->getType() == From->getType() ? To->getType()
                                                  : B.getPtrTy(GenericSpace);
  Value *Backward = B.CreateICmpUGT(B.CreateAddrSpaceCast(To, Common),
                                    B.CreateAddrSpaceCast(From, Common));
  Value *Count = Move.getLength();
  Value *Last = B.CreateSub(Count, ConstantInt::get(Count->getType(), 1));
  repeat(B, Count, [&](Value *Step) {
    Value *Index = B.CreateSelect(Backward, B.CreateSub(Last, Step), Step);
    Value *Byte = B.CreateLoad(
        B.getInt8Ty(), B.CreateInBoundsPtrAdd(From, Index), Move.isVolatile());
    B.CreateStore(Byte, B.CreateInBoundsPtrAdd(To, Index), Move.isVolatile());
  });
}

static bool mayOverlap(const MemTransferInst &Copy) {
  unsigned To = Copy.getDestAddressSpace(), From = Copy.getSourceAddressSpace();
  return isa<MemMoveInst>(Copy) && From != ConstantSpace &&
         (To == From || To == GenericSpace || From == GenericSpace);
}

static Expansion expandCopy(IRBuilderBase &B, MemTransferInst &Copy) {
  if (Copy.getIntrinsicID() == Intrinsic::memcpy)
    return std::nullopt;
  if (mayOverlap(Copy))
    moveByLoop(B, Copy);
  else
    B.CreateMemCpy(Copy.getRawDest(), Copy.getDestAlign(), Copy.getRawSource(),
                   Copy.getSourceAlign(), Copy.getLength(), Copy.isVolatile());
  return nullptr;
}

Expansion expandMemory(IRBuilderBase &B, Instruction &I) {
  if (isa<LoadInst, StoreInst>(I))
    return Access(B, I).expand();
  if (auto *Variable = dyn_cast<AllocaInst>(&I))
    return expandVariable(B, *Variable);
  if (auto *Address = dyn_cast<GetElementPtrInst>(&I))
    return expandAddress(B, *Address);
  if (auto *Fill = dyn_cast<MemSetPatternInst>(&I)) {
    fillByLoop(B, Fill->getRawDest(), Fill->getValue(), Fill->getLength(),
               Fill->isVolatile());
    return nullptr;
  }
  if (auto *Size = dyn_cast<ConstantInt>(cast<MemIntrinsic>(I).getLength());
      Size && Size->isZero())
    return nullptr;
  if (auto *Fill = dyn_cast<MemSetInst>(&I))
    return expandFill(B, *Fill);
  return expandCopy(B, cast<MemTransferInst>(I));
}

} // namespace oclgen::lowering
