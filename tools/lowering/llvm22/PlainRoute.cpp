// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The __spirv_ form, as LLVM 22's backend takes it without our help.

#include "Lower.h"
#include "interpret/NamedCalls.h"
#include "llvm22/Backend.h"
#include "llvm22/Workarounds.h"
#include "support/Device.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;

namespace oclgen::lowering {
namespace {

class PlainRoute final : public NamedCalls {
public:
  Value *write(IRBuilderBase &B, const Request &R) override;
  const char *passBlock(CallInst &Call, unsigned Kernel,
                        const spirv::RuntimeCall &Entry) override;
};

} // namespace

/// The backend casts no constant address to the pointee that a call wants: an
/// array stays an array, or its variable shrinks to one element. It does cast
/// for an access chain, which the frozen index keeps from being folded away.
static Typed withPointee(IRBuilderBase &B, Typed Operand) {
  if (Operand.Ty.Shape != spirv::Type::Pointer)
    return Operand;
  const Module &M = *B.GetInsertBlock()->getModule();
  // It would take a pointer to an event for the event itself.
  if (Operand.Ty.ScalarKind == spirv::Type::Opaque)
    return pointerTo(*B.getVoidTy(), Operand.V);
  Type *Pointee = llvmPointee(Operand.Ty, M);
  if (isa<Constant>(Operand.V) && Pointee && !Pointee->isVoidTy())
    Operand.V = B.CreateInBoundsGEP(
        Pointee, Operand.V,
        B.Insert(new FreezeInst(B.getIntN(addressBits(M), 0))));
  return Operand;
}

/// The backend ignores a name with two suffixes, but not this metadata.
static void decorateConversion(Instruction &Call, spirv::Rounding Mode) {
  LLVMContext &Context = Call.getContext();
  auto Word = [&](uint32_t Value) -> Metadata * {
    return ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt32Ty(Context), Value));
  };
  Metadata *Decorations[] = {
      MDNode::get(Context, Word(spirv::DecorationSaturatedConversion)),
      MDNode::get(Context, {Word(spirv::DecorationFPRoundingMode),
                            Word(uint32_t(Mode))})};
  Call.setMetadata("spirv.Decorations", MDNode::get(Context, Decorations));
}

Value *PlainRoute::write(IRBuilderBase &B, const Request &R) {
  auto Operands = map_to_vector(R.Operands, [&](const Typed &Operand) {
    return withPointee(B, Operand);
  });
  Request Changed = R;
  Changed.Operands = Operands;
  Value *Call = NamedCalls::write(B, Changed);
  if (R.S.Saturated && R.S.RoundingMode != spirv::Rounding::Default)
    decorateConversion(*cast<Instruction>(Call), R.S.RoundingMode);
  return Call;
}

/// The backend takes a literal's alignment from its type, which clang packs.
static void alignByType(AllocaInst &Literal) {
  const DataLayout &Layout = Literal.getDataLayout();
  Type *Packed = Literal.getAllocatedType();
  if (Literal.getAlign() <= Layout.getPrefTypeAlign(Packed))
    return;
  uint64_t Bytes = Literal.getAlign().value();
  Type *Unit =
      FixedVectorType::get(Type::getInt32Ty(Literal.getContext()), Bytes / 4);
  Literal.setAllocatedType(
      ArrayType::get(Unit, divideCeil(Layout.getTypeStoreSize(Packed), Bytes)));
}

/// A block's kernel must take a pointer to bytes, and the backend infers a
/// pointer's type from its use.
static void takeBytes(Function &Kernel) {
  IRBuilder<NoFolder> B(&*Kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (Argument &Pointer : Kernel.args()) {
    Value *Bytes = B.CreateConstGEP1_32(B.getInt8Ty(), &Pointer, 0);
    Pointer.replaceUsesWithIf(Bytes,
                              [&](Use &U) { return U.getUser() != Bytes; });
  }
}

// The backend finds a block's kernel and its literal by walking back over
// exactly these two casts.
const char *PlainRoute::passBlock(CallInst &Call, unsigned Kernel,
                                  const spirv::RuntimeCall &) {
  MutableArrayRef<Use> Block(Call.arg_begin() + Kernel, 2);
  Value *Literal = getUnderlyingObject(Block[1]);
  if (!isa<AllocaInst, GlobalVariable>(Literal))
    return "its block is known only at run time";
  if (auto *OnStack = dyn_cast<AllocaInst>(Literal)) {
    if (OnStack->getAlign() > MaxVariableAlignment)
      return "the SPIR-V backend cannot align what its block captures";
    alignByType(*OnStack);
  }
  takeBytes(*cast<Function>(getUnderlyingObject(Block[0])));

  IRBuilder<NoFolder> B(&Call);
  for (Use &U : Block) {
    Value *Object = getUnderlyingObject(U);
    Type *Ty = Object->getType();
    U.set(B.CreateAddrSpaceCast(
        B.CreateIntrinsic(Intrinsic::spv_bitcast, {Ty, Ty}, Object),
        U->getType()));
  }
  return nullptr;
}

static bool hasOffset(const Constant &C) {
  return isa<GEPOperator>(C) || (!isa<GlobalValue>(C) &&
                                 any_of(C.operand_values(), [](const Value *V) {
                                   return hasOffset(*cast<Constant>(V));
                                 }));
}

/// The backend takes an address's offset in bytes for an index.
static void checkInitializers(const Module &M) {
  for (const GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer() && hasOffset(*Variable.getInitializer()))
      M.getContext().emitError(
          "cannot lower the initializer of '" + demangle(Variable.getName()) +
          "' to IR for LLVM 22's SPIR-V backend: it miscalculates an address "
          "with an offset; compile straight to SPIR-V");
}

void lowerForBackend(Module &M) {
  PlainRoute Out;
  lower(M, Out);
  checkInitializers(M);
  repairInstructions(M);
  repairOpaqueTypes(M);
  repairAlignments(M);
}

} // namespace oclgen::lowering
