// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The __spirv_ form, as the translator takes it without our help.

#include "Lower.h"
#include "interpret/NamedCalls.h"
#include "translator/Translator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace oclgen::lowering {
namespace {

class TranslatorCalls final : public NamedCalls {
  const char *passBlock(CallInst &Call, unsigned Kernel,
                        const spirv::RuntimeCall &) override;
};

} // namespace

// The translator reads these calls only in the form that clang gives them at
// -O0.
const char *TranslatorCalls::passBlock(CallInst &Call, unsigned Kernel,
                                       const spirv::RuntimeCall &) {
  // An instruction that casts the kernel is a function pointer to it.
  Use &Address = Call.getArgOperandUse(Kernel);
  Address.set(ConstantExpr::getPointerCast(
      cast<Function>(Address->stripPointerCasts()), Address->getType()));
  if (Call.arg_size() != Kernel + 4)
    return nullptr;

  // It takes the sizes of the local arguments for an array's first element.
  auto *Count = dyn_cast<ConstantInt>(Call.getArgOperand(Kernel + 2));
  if (!Count)
    return "the number of its local arguments is known only at run time";
  IRBuilder<NoFolder> B(&Call);
  Use &Sizes = Call.getArgOperandUse(Kernel + 3);
  Sizes.set(
      B.CreateConstGEP2_32(ArrayType::get(B.getIntPtrTy(Call.getDataLayout()),
                                          Count->getZExtValue()),
                           Sizes, 0, 0));
  return nullptr;
}

/// An exported function has to keep its name, so calls go to a copy.
static void protectOwnFunctions(Module &M) {
  for (Function &F : M) {
    if (F.isDeclaration() || !mayPassForBuiltin(F) || F.use_empty())
      continue;
    Function *Copy = &F;
    if (ValueToValueMapTy Map; !F.hasLocalLinkage()) {
      Copy = CloneFunction(&F, Map);
      Copy->setLinkage(GlobalValue::InternalLinkage);
      F.replaceAllUsesWith(Copy);
    }
    Copy->setName(Disguise + F.getName().str());
  }
}

void lowerForTranslator(Module &M) {
  TranslatorCalls Out;
  lower(M, Out);
  protectOwnFunctions(M);
}

} // namespace oclgen::lowering
