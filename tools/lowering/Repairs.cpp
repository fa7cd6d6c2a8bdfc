// Valid IR around builtins' opaque types that LLVM 22's backend gets wrong.

#include "Passes.h"
#include "spirv/LoweringFormat.inc"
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

/// The backend leaves out the ImageBasic capability if the first image that it
/// meets has one dimension. So it meets a function of a 2D image first.
static void declareBasicImages(Module &M, const TargetExtType &Image) {
  SmallVector<unsigned> Shape(Image.getNumIntParameters());
  Shape[0] = spirv::Dim2D;
  IRBuilder<> B(M.getContext());
  Type *Basic = TargetExtType::get(M.getContext(), Image.getName(),
                                   Image.type_params(), Shape);
  Function *First =
      Function::Create(FunctionType::get(B.getVoidTy(), Basic, false),
                       Function::InternalLinkage, "__oclgen_images");
  M.getFunctionList().push_front(First);
  First->setCallingConv(CallingConv::SPIR_FUNC);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", First));
  B.CreateRetVoid();
}

void repairOpaqueTypes(Module &M) {
  bool HasOpaqueTypes = false;
  const TargetExtType *Line = nullptr;
  for (const Function &F : M)
    for (const Type *Ty : F.getFunctionType()->subtypes())
      if (const auto *Opaque = dyn_cast<TargetExtType>(Ty)) {
        HasOpaqueTypes = true;
        if (Opaque->getName() == "spirv.Image" &&
            Opaque->getNumIntParameters() &&
            is_contained({spirv::Dim1D, spirv::DimBuffer},
                         Opaque->getIntParameter(0)))
          Line = Opaque;
      }
  if (HasOpaqueTypes)
    for_each(M, shareNulls);
  if (Line)
    declareBasicImages(M, *Line);
}

} // namespace oclgen::lowering
