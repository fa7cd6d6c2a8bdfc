// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instructions that SPIR-V has, but not for every operand that IR allows.

#include "legalize/Legalize.h"
#include "support/Device.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;

namespace oclgen::lowering {

static void legalizeOperands(Instruction &I, unsigned Version) {
  IRBuilder<NoFolder> B(&I);
  // OpPtrEqual takes only two pointers of one type, and only from SPIR-V 1.4.
  if (isa<ICmpInst>(I) && I.getOperand(0)->getType()->isPointerTy())
    for (Use &U : I.operands())
      U.set(B.CreatePtrToInt(U, I.getDataLayout().getIntPtrType(U->getType())));

  // Before SPIR-V 1.4 each component needs a condition of its own.
  if (auto *Ty = dyn_cast<FixedVectorType>(I.getType());
      Ty && Version < 140 && isa<SelectInst>(I) &&
      !I.getOperand(0)->getType()->isVectorTy())
    I.setOperand(0, B.CreateVectorSplat(Ty->getNumElements(), I.getOperand(0)));
}

void legalizeOperands(Module &M) {
  unsigned Version = spirvVersion(M);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      legalizeOperands(I, Version);
}

} // namespace oclgen::lowering
