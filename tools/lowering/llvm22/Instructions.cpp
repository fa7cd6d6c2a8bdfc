// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instructions that LLVM 22's backend combines or writes wrongly.

#include "llvm22/Workarounds.h"
#include "support/Device.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;

namespace oclgen::lowering {

static bool resizes(const Value &V) {
  return isa<TruncInst, ZExtInst, SExtInst>(V);
}

static void repair(Instruction &I, unsigned Version) {
  IRBuilder<NoFolder> B(&I);
  // It merges two casts into instructions that it cannot write, or that have no
  // type.
  if (resizes(I) && resizes(*I.getOperand(0)))
    I.setOperand(0, B.CreateFreeze(I.getOperand(0)));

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

void repairInstructions(Module &M) {
  unsigned Version = spirvVersion(M);
  for (Function &F : M) {
    for (Instruction &I : instructions(F))
      repair(I, Version);
    // It writes MaxByteOffset also for a version that lacks it.
    if (Version < 110)
      for (Argument &Parameter : F.args())
        Parameter.removeAttr(Attribute::Dereferenceable);
  }
}

} // namespace oclgen::lowering
