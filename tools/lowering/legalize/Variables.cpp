// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Program-scope variables. Code reaches one through a pointer that has no type,
// so any type with the same bytes will do.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "support/Compat.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

#include <map>

using namespace llvm;

namespace oclgen::lowering {
namespace {

/// An initializer as the bytes and addresses that it puts into memory.
class Image {
public:
  Image(Constant &Initializer, uint64_t Size, const DataLayout &Layout)
      : Layout(Layout), Context(Initializer.getContext()), Bytes(Size) {
    put(Initializer, 0);
  }

  /// Elements of that type, with the addresses between them.
  Constant *as(Type *Element) const;

private:
  void put(Constant &C, uint64_t Offset);
  Constant *run(Type *Element, uint64_t Begin, uint64_t End) const;

  const DataLayout &Layout;
  LLVMContext &Context;
  std::vector<uint8_t> Bytes;
  std::map<uint64_t, Constant *> Addresses;
};

} // namespace

/// An instruction has at most 65,535 words, and a constant is one instruction.
static constexpr uint64_t LongestArray = 65000;

static APInt bitsOf(const Constant &C, unsigned Bits) {
  if (const auto *Float = dyn_cast<ConstantFP>(&C))
    return Float->getValue().bitcastToAPInt();
  const auto *Integer = dyn_cast<ConstantInt>(&C);
  return Integer ? Integer->getValue() : APInt::getZero(Bits);
}

void Image::put(Constant &C, uint64_t Offset) {
  Type *Ty = C.getType();
  if (C.isNullValue() || isa<UndefValue>(C))
    return;
  if (Ty->isAggregateType()) {
    for (unsigned Index = 0; Constant *Member = C.getAggregateElement(Index);
         ++Index)
      put(*Member, Offset + memberOffset(Ty, Index, Layout));
    return;
  }
  if (isa<ConstantExpr, GlobalValue>(C)) {
    Addresses[Offset] = &C;
    return;
  }
  // The components of a vector are packed bit to bit.
  unsigned Bits = Ty->getScalarSizeInBits();
  APInt All = APInt::getZero(Layout.getTypeStoreSizeInBits(Ty));
  for (unsigned Lane = 0; Lane < laneCount(*Ty); ++Lane)
    All.insertBits(
        bitsOf(Ty->isVectorTy() ? *C.getAggregateElement(Lane) : C, Bits),
        Lane * Bits);
  for (unsigned Byte = 0; Byte < All.getBitWidth() / 8; ++Byte)
    Bytes[Offset + Byte] = All.extractBitsAsZExtValue(8, 8 * Byte);
}

static Constant *join(ArrayRef<Constant *> Parts) {
  return Parts.size() == 1 ? Parts[0]
                           : ConstantStruct::getAnon(Parts, /*Packed=*/true);
}

static ArrayType *arrayType(Type *Element, uint64_t Size,
                            const DataLayout &Layout) {
  return ArrayType::get(Element, Size / Layout.getTypeAllocSize(Element));
}

Constant *Image::run(Type *Element, uint64_t Begin, uint64_t End) const {
  uint64_t Stride = Layout.getTypeAllocSize(Element);
  SmallVector<Constant *> Chunks;
  for (; Begin < End; Begin += LongestArray * Stride) {
    uint64_t Size = std::min(End - Begin, LongestArray * Stride);
    ArrayRef<uint8_t> Chunk = ArrayRef(Bytes).slice(Begin, Size);
    Constant *Raw = ConstantDataArray::get(Context, Chunk);
    std::vector<Constant *> Elements;
    for (uint64_t Offset = 0; Offset < Size; Offset += Stride)
      Elements.push_back(
          ConstantFoldLoadFromConst(Raw, Element, APInt(64, Offset), Layout));
    Chunks.push_back(
        ConstantArray::get(arrayType(Element, Size, Layout), Elements));
  }
  return join(Chunks);
}

Constant *Image::as(Type *Element) const {
  if (!Addresses.empty())
    Element = Type::getInt8Ty(Context);
  SmallVector<Constant *> Parts;
  uint64_t Done = 0;
  for (auto [Offset, Address] : Addresses) {
    if (Done < Offset)
      Parts.push_back(run(Element, Done, Offset));
    Parts.push_back(Address);
    Done = Offset + Layout.getTypeStoreSize(Address->getType());
  }
  if (Done < Bytes.size())
    Parts.push_back(run(Element, Done, Bytes.size()));
  return join(Parts);
}

/// Whether \p Ty or a type inside it is \p Wanted.
static bool contains(Type *Ty, function_ref<bool(Type *)> Wanted) {
  return Wanted(Ty) ||
         (Ty->isAggregateType() && any_of(Ty->subtypes(), [&](Type *Member) {
            return contains(Member, Wanted);
          }));
}

/// The type of everything in \p Ty, if there is one; else a byte.
static Type *elementOf(Type *Ty) {
  Type *First = Ty;
  while (First->isAggregateType() && First->getNumContainedTypes())
    First = First->getContainedType(0);
  bool Mixed = contains(Ty, [&](Type *Member) {
    return Member != First && !Member->isAggregateType();
  });
  return Mixed || !isLegalInMemory(*First) || First->isPointerTy()
             ? Type::getInt8Ty(Ty->getContext())
             : First;
}

/// The type that Image::as gives when there is no address.
static Type *flatType(Type *Element, uint64_t Size, const DataLayout &Layout) {
  uint64_t Step = LongestArray * Layout.getTypeAllocSize(Element);
  SmallVector<Type *> Chunks;
  for (uint64_t Begin = 0; Begin < Size; Begin += Step)
    Chunks.push_back(arrayType(Element, std::min(Size - Begin, Step), Layout));
  return Chunks.size() == 1
             ? Chunks[0]
             : StructType::get(Element->getContext(), Chunks, true);
}

static bool needsOtherType(const GlobalVariable &Variable) {
  Type *Ty = Variable.getValueType();
  if (!isLegalInMemory(*Ty))
    return true;
  // clang types a definition by its initializer and a declaration by the
  // source, and a linker wants the two alike.
  if (!Variable.hasLocalLinkage() && Ty->isAggregateType() &&
      !contains(Ty, IsaPred<PointerType, TargetExtType>)) {
    const DataLayout &Layout = Variable.getParent()->getDataLayout();
    return Ty != flatType(elementOf(Ty), Layout.getTypeAllocSize(Ty), Layout);
  }
  return Variable.hasInitializer() &&
         !isa<ConstantAggregateZero, UndefValue>(Variable.getInitializer()) &&
         contains(Ty, [](Type *Member) {
           return Member->isArrayTy() &&
                  Member->getArrayNumElements() > LongestArray;
         });
}

static void flatten(GlobalVariable &Variable) {
  const DataLayout &Layout = Variable.getParent()->getDataLayout();
  Type *Ty = Variable.getValueType(), *Element = elementOf(Ty);
  uint64_t Size = alignTo(bytesFor(Ty, Layout)->getArrayNumElements(),
                          Layout.getTypeAllocSize(Element));
  if (Ty->isSized())
    Variable.setAlignment(
        Layout.getValueOrABITypeAlignment(Variable.getAlign(), Ty));
  Constant *Old =
      Variable.hasInitializer() ? Variable.getInitializer() : nullptr;
  Type *Flat = flatType(Element, Size, Layout);
  if (Old && isa<UndefValue>(Old))
    return replaceInitializer(Variable, UndefValue::get(Flat));
  if (Old && !Old->isNullValue())
    return replaceInitializer(Variable, Image(*Old, Size, Layout).as(Element));
  replaceInitializer(Variable, Constant::getNullValue(Flat));
  if (!Old)
    Variable.setInitializer(nullptr);
}

void legalizeVariables(Module &M) {
  for (GlobalVariable &Variable : M.globals())
    if (needsOtherType(Variable))
      flatten(Variable);
}

} // namespace oclgen::lowering
