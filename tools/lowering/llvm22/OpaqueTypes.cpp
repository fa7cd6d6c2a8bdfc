// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Valid IR around builtins' opaque types that LLVM 22's backend gets wrong.

#include "llvm22/Workarounds.h"
#include "support/Device.h"
#include "table/Table.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

/// The backend garbles the second use of an opaque type's null in a function,
/// and stops at one in a phi. Two asynchronous copies are enough to meet that.
static void shareNulls(Function &F) {
  MapVector<Value *, SmallVector<Use *>> Nulls;
  for (Instruction &I : instructions(F))
    for (Use &U : I.operands())
      if (isa<ConstantTargetNone>(U))
        Nulls[U].push_back(&U);

  for (const auto &[Null, Uses] : Nulls) {
    if (Uses.size() == 1 && isa<CallInst, StoreInst>(Uses[0]->getUser()))
      continue;
    IRBuilder<> B(&*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    Value *Slot = B.CreateAlloca(Null->getType());
    B.CreateStore(Null, Slot);
    Value *Shared = B.CreateLoad(Null->getType(), Slot);
    for (Use *U : Uses)
      U->set(Shared);
  }
}

/// An OpenCL environment allows the capabilities of other images only after
/// ImageBasic, and the backend declares them the other way round. So it meets a
/// basic image first, in a function that \p User keeps alive.
static void declareBasicImages(Function &User, const TargetExtType &Image) {
  LLVMContext &Context = User.getContext();
  SmallVector<unsigned> Shape(Image.getNumIntParameters());
  Shape[0] = spirv::Dim2D;
  Type *Basic =
      TargetExtType::get(Context, Image.getName(), Image.type_params(), Shape);
  IRBuilder<> B(Context);
  Function *First =
      Function::Create(FunctionType::get(B.getVoidTy(), Basic, false),
                       Function::InternalLinkage, "__oclgen_images");
  User.getParent()->getFunctionList().push_front(First);
  First->setCallingConv(CallingConv::SPIR_FUNC);
  B.SetInsertPoint(BasicBlock::Create(Context, "", First));
  B.CreateRetVoid();
  B.SetInsertPoint(User.getEntryBlock().getTerminator());
  B.CreateCall(First, PoisonValue::get(Basic))
      ->setCallingConv(CallingConv::SPIR_FUNC);
}

static bool isOtherImage(const TargetExtType &Ty) {
  ArrayRef<unsigned> Shape = Ty.int_params();
  return Ty.getName() == "spirv.Image" && !Shape.empty() &&
         (is_contained({spirv::Dim1D, spirv::DimBuffer}, Shape.front()) ||
          Shape.back() == spirv::AccessQualifierReadWrite);
}

/// The last SPIR-V version with an OpenCL environment that lists capabilities.
static constexpr unsigned LastListedVersion = 120;

void repairOpaqueTypes(Module &M) {
  bool HasOpaqueTypes = false, Declared = false;
  for (Function &F : M)
    for (const Type *Ty : F.getFunctionType()->subtypes()) {
      const auto *Opaque = dyn_cast<TargetExtType>(Ty);
      HasOpaqueTypes |= Opaque != nullptr;
      if (!Opaque || Declared || F.isDeclaration() || !isOtherImage(*Opaque) ||
          Device(F).spirvVersion() > LastListedVersion)
        continue;
      declareBasicImages(F, *Opaque);
      Declared = true;
    }
  if (HasOpaqueTypes)
    for_each(M, shareNulls);
}

} // namespace oclgen::lowering
