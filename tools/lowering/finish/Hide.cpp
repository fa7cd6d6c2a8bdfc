// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Leaves the producer only numbers, control flow, loads and stores.

#include "finish/Placeholders.h"
#include "finish/Stages.h"
#include "legalize/Legalize.h"
#include "support/Signature.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace oclgen::lowering {

using Operand = Placeholder::Operand;

static Operand literal(uint32_t Word) {
  return {Operand::Literal, nullptr, Word};
}

/// The producer knows these by name, and needs their types.
static bool isProducers(const GlobalValue &Symbol) {
  return Symbol.isDeclaration() &&
         (Symbol.getName().starts_with("llvm.") ||
          functionName(Symbol.getName()).starts_with("__spirv_"));
}

static bool isHidden(const GlobalVariable &Variable) {
  return !isProducers(Variable) &&
         is_contained({GlobalSpace, ConstantSpace, LocalSpace},
                      Variable.getAddressSpace());
}

namespace {

class Hider {
public:
  Hider(Module &M, Placeholders &Table)
      : M(M), Table(Table), B(M.getContext()) {}

  void hide(Function &F);

private:
  Value *source(MemIntrinsic &Copy);
  Value *copy(MemIntrinsic &Copy);
  Value *address(GetElementPtrInst &Address);
  /// Null if \p I stays.
  Value *replacement(Instruction &I);
  void hideConstants(Function &F);
  void hideUses(PHINode &Pointer);
  void markLines(Function &F);

  Module &M;
  Placeholders &Table;
  IRBuilder<> B;
  DenseMap<Constant *, GlobalVariable *> Fills;
};

} // namespace

Value *Hider::source(MemIntrinsic &Copy) {
  auto *Fill = dyn_cast<MemSetInst>(&Copy);
  if (!Fill)
    return cast<MemTransferInst>(Copy).getRawSource();
  std::vector<uint8_t> Bytes(
      cast<ConstantInt>(Fill->getLength())->getZExtValue(),
      cast<ConstantInt>(Fill->getValue())->getZExtValue());
  Constant *Pattern = ConstantDataArray::get(M.getContext(), Bytes);
  GlobalVariable *&Variable = Fills[Pattern];
  if (!Variable)
    Variable =
        new GlobalVariable(M, Pattern->getType(), /*isConstant=*/true,
                           GlobalValue::InternalLinkage, Pattern, "", nullptr,
                           GlobalValue::NotThreadLocal, ConstantSpace);
  Variable->setAlignment(std::max(Variable->getAlign().valueOrOne(),
                                  Fill->getDestAlign().valueOrOne()));
  return Variable;
}

Value *Hider::copy(MemIntrinsic &Copy) {
  Value *To = Copy.getRawDest(), *From = source(Copy);
  // Before SPIR-V 1.4 one alignment holds for both.
  Align Both = Copy.getDestAlign().valueOrOne();
  if (auto *Transfer = dyn_cast<MemTransferInst>(&Copy))
    Both = std::min(Both, Transfer->getSourceAlign().valueOrOne());
  uint32_t Access = spv::MemoryAccessAlignedMask;
  if (Copy.isVolatile())
    Access |= spv::MemoryAccessVolatileMask;
  return Table.call(B,
                    {spv::OpCopyMemorySized,
                     nullptr,
                     {{Operand::Argument, To->getType()},
                      {Operand::Argument, From->getType()},
                      {Operand::Argument},
                      literal(Access),
                      literal(Both.value())}},
                    B.getVoidTy(), {To, From, Copy.getLength()});
}

Value *Hider::address(GetElementPtrInst &Address) {
  Type *Ty = Address.getType();
  Placeholder P{Address.isInBounds() ? spv::OpInBoundsPtrAccessChain
                                     : spv::OpPtrAccessChain,
                pointerType(Address.getResultElementType(), *Ty)};
  P.Operands.resize(Address.getNumOperands(), {Operand::Argument});
  P.Operands[0].Ty = pointerType(Address.getSourceElementType(), *Ty);
  return Table.call(B, std::move(P), Ty,
                    SmallVector<Value *>(Address.operand_values()));
}

Value *Hider::replacement(Instruction &I) {
  B.SetInsertPoint(&I);
  if (auto *Address = dyn_cast<GetElementPtrInst>(&I))
    return address(*Address);
  if (auto *Copy = dyn_cast<MemIntrinsic>(&I))
    return copy(*Copy);
  // A producer may be given another opaque type than the true one.
  if (isa<LoadInst>(I) && I.getType()->isTargetExtTy()) {
    Type *Address = pointerType(I.getType(), *I.getOperand(0)->getType());
    return Table.call(
        B, {spv::OpLoad, I.getType(), {{Operand::Argument, Address}}},
        I.getType(), I.getOperand(0));
  }
  if (auto *Variable = dyn_cast<AllocaInst>(&I))
    return Table.call(
        B,
        {spv::OpVariable,
         pointerType(Variable->getAllocatedType(), *I.getType()),
         {literal(spv::StorageClassFunction)},
         {{spv::DecorationAlignment, uint32_t(Variable->getAlign().value())}}},
        I.getType());
  return nullptr;
}

void Hider::hideConstants(Function &F) {
  DenseMap<Constant *, Value *> Copies;
  B.SetInsertPoint(&F.getEntryBlock().front());
  for (Instruction &I : instructions(F))
    for (Use &U : I.operands()) {
      auto *Variable = dyn_cast<GlobalVariable>(U);
      Type *Ty = U->getType();
      if (Variable
              ? !isHidden(*Variable)
              : !isa<ConstantData>(U) || !isa<PointerType, TargetExtType>(Ty))
        continue;
      auto *C = cast<Constant>(U);
      Value *&Copy = Copies[C];
      if (!Copy)
        Copy = Table.call(
            B, {spv::OpCopyObject, Ty, {{Operand::Constant, nullptr, 0, C}}},
            Ty);
      U.set(Copy);
    }
}

/// From its uses, a producer would infer a type that nothing else declares.
void Hider::hideUses(PHINode &Pointer) {
  B.SetInsertPoint(Pointer.getParent()->getFirstInsertionPt());
  Type *Ty = Pointer.getType();
  Value *Copy = Table.call(B, {spv::OpCopyObject, Ty, {{Operand::Argument}}},
                           Ty, &Pointer);
  Pointer.replaceUsesWithIf(Copy, [&](Use &U) { return U.getUser() != Copy; });
}

/// A line holds to the end of its block.
void Hider::markLines(Function &F) {
  for (BasicBlock &Block : F) {
    std::array<uint32_t, 3> Current = {};
    for (Instruction &I : Block) {
      const DILocation *Place = I.getDebugLoc();
      if (!Place || !Place->getLine() || isa<PHINode, AllocaInst>(I))
        continue;
      SmallString<128> Path(Place->getFilename());
      if (sys::path::is_relative(Path)) {
        Path = Place->getDirectory();
        sys::path::append(Path, Place->getFilename());
      }
      Operand File = Table.addText(Path.str().str());
      std::array<uint32_t, 3> Words = {File.Word, Place->getLine(),
                                       Place->getColumn()};
      if (Words == std::exchange(Current, Words))
        continue;
      Table.Places.try_emplace(Words, Place);
      B.SetInsertPoint(&I);
      Table.call(
          B,
          {spv::OpLine,
           nullptr,
           {File, {Operand::LiteralArgument}, {Operand::LiteralArgument}}},
          B.getVoidTy(), {B.getInt32(Words[1]), B.getInt32(Words[2])});
    }
  }
}

void Hider::hide(Function &F) {
  expandConstantExpressions(F);
  simplifyOffsets(F);
  if (const DISubprogram *Source = F.getSubprogram();
      Source && Source->getUnit()->getEmissionKind() != DICompileUnit::NoDebug)
    markLines(F);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (Value *New = replacement(I)) {
      I.replaceAllUsesWith(New);
      I.eraseFromParent();
    }
  hideConstants(F);
  for (BasicBlock &Block : F)
    for (PHINode &Phi : Block.phis())
      if (Phi.getType()->isPointerTy())
        hideUses(Phi);
}

/// The number or vector that a kernel's source points to; or null.
static Type *declaredPointee(const Argument &Parameter) {
  const Function &F = *Parameter.getParent();
  const MDNode *Types = F.getMetadata("kernel_arg_base_type");
  if (F.getCallingConv() != CallingConv::SPIR_KERNEL || !Types ||
      Types->getNumOperands() != F.arg_size())
    return nullptr;
  StringRef Name =
      cast<MDString>(Types->getOperand(Parameter.getArgNo()))->getString();
  if (!Name.consume_back("*"))
    return nullptr;
  auto [Scalar, Width] = Name.split(" __attribute__((ext_vector_type(");
  Type *Element = scalarNamed(Scalar, *F.getParent());
  unsigned Count = 0;
  if (!Element || Width.empty())
    return Element;
  return !Width.consumeInteger(10, Count) &&
                 is_contained({2U, 3U, 4U, 8U, 16U}, Count)
             ? FixedVectorType::get(Element, Count)
             : nullptr;
}

/// Any other pointer points to bytes, so that two modules agree on a function.
static Interface takeInterface(Function &F) {
  Interface Taken{F.getReturnType()};
  Type *Byte = Type::getInt8Ty(F.getContext());
  for (Argument &Parameter : F.args()) {
    Type *Pointee = declaredPointee(Parameter);
    for (Attribute::AttrKind Kind : {Attribute::ByVal, Attribute::StructRet})
      if (Parameter.hasAttribute(Kind)) {
        Pointee = Parameter.getAttribute(Kind).getValueAsType();
        Parameter.addAttr(Attribute::get(F.getContext(), Kind, Byte));
        for (User *U : F.users())
          if (auto *Call = dyn_cast<CallInst>(U))
            Call->removeParamAttr(Parameter.getArgNo(), Kind);
      }
    Taken.Parameters.push_back(Pointee
                                   ? pointerType(Pointee, *Parameter.getType())
                                   : Parameter.getType());
  }
  return Taken;
}

void hide(Module &M, Placeholders &Table) {
  Hider Each(M, Table);
  for (Function &F : M)
    if (!F.isDeclaration())
      Each.hide(F);
  StripDebugInfo(M);
  for (Function &F : M)
    if (!isProducers(F) && !Table.find(F.getName()))
      Table.Interfaces[F.getName()] = takeInterface(F);
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (isHidden(Variable)) {
      Table.Variables.push_back(&Variable);
      Variable.removeFromParent();
    }
}

} // namespace oclgen::lowering
