// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Blocks, and the calls that clang makes for the builtins that it implements.

#include "Calls.h"
#include "Device.h"
#include "Lookup.h"
#include "Passes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;

namespace oclgen::lowering {

static void redirect(CallInst &Call, const spirv::RuntimeCall &Entry) {
  IRBuilder<> B(&Call);
  SmallVector<Typed> Arguments;
  for (Value *Argument : Call.args()) {
    spirv::Type Ty = numberType(*Argument->getType());
    if (Argument->getType()->isPointerTy()) {
      Ty.Shape = spirv::Type::Pointer;
      Ty.AddressSpace = Argument->getType()->getPointerAddressSpace();
    }
    Arguments.push_back({Argument, Ty});
  }
  Arguments.push_back(word(B, Entry.Word));
  Call.replaceAllUsesWith(
      callOverloadable(B, Entry.Callee, Call.getType(), Arguments));
  Call.eraseFromParent();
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

/// The last arguments are a block's kernel and its literal. The backend finds
/// each by walking back over exactly these two casts. Gives why it cannot, or
/// null.
static const char *exposeBlock(CallInst &Call) {
  constexpr const char *Unknown = "its block is known only at run time";
  if (Call.arg_size() < 2)
    return Unknown;
  MutableArrayRef<Use> Block(Call.arg_end() - 2, 2);
  auto *Kernel = dyn_cast<Function>(getUnderlyingObject(Block[0]));
  Value *Literal = getUnderlyingObject(Block[1]);
  if (!Kernel || Kernel->isDeclaration() ||
      !isa<AllocaInst, GlobalVariable>(Literal))
    return Unknown;
  if (auto *OnStack = dyn_cast<AllocaInst>(Literal)) {
    if (OnStack->getAlign() > MaxVariableAlignment)
      return "the SPIR-V backend cannot align what its block captures";
    alignByType(*OnStack);
  }
  takeBytes(*Kernel);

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

static void lower(CallInst &Call, const spirv::RuntimeCall &Entry) {
  auto Refuse = [&](const char *Reason) {
    refuse(Call, Twine("cannot lower '") + Entry.BuiltinName +
                     "' to SPIR-V: " + Reason);
  };
  if (*Entry.Reason)
    Refuse(Entry.Reason);
  else if (*Entry.Callee)
    redirect(Call, Entry);
  else if (const char *Why = exposeBlock(Call))
    Refuse(Why);
}

/// clang always calls a block directly, but also keeps its address in the
/// literal. SPIR-V has no pointers to functions.
static void forgetBlockAddress(Function &F) {
  for (User *U : make_early_inc_range(F.users()))
    if (auto *Cast = dyn_cast<ConstantExpr>(U)) {
      Cast->replaceAllUsesWith(Constant::getNullValue(Cast->getType()));
      Cast->destroyConstant();
    }
}

void lowerRuntimeCalls(Module &M) {
  for (const spirv::RuntimeCall &Entry : TheTable.RuntimeCalls)
    if (Function *F = M.getFunction(Entry.Symbol); F && F->isDeclaration())
      for (CallInst *Call : callsOf(*F))
        lower(*Call, Entry);
  for (Function &F : M)
    if (F.hasLocalLinkage() && F.getName().contains("_block_invoke"))
      forgetBlockAddress(F);
}

} // namespace oclgen::lowering
