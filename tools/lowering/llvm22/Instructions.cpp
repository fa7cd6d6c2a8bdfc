// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instructions that LLVM 22's backend combines or writes wrongly.

#include "llvm22/Workarounds.h"
#include "support/Device.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

static bool resizes(const Value &V) {
  return isa<TruncInst, ZExtInst, SExtInst>(V);
}

void repairInstructions(Module &M) {
  unsigned Version = spirvVersion(M);
  for (Function &F : M) {
    // It merges two casts into instructions that it cannot write, or that have
    // no type.
    for (Instruction &I : instructions(F))
      if (resizes(I) && resizes(*I.getOperand(0)))
        I.setOperand(0, IRBuilder<>(&I).CreateFreeze(I.getOperand(0)));
    // It writes MaxByteOffset also for a version that lacks it.
    if (Version < 110)
      for (Argument &Parameter : F.args())
        Parameter.removeAttr(Attribute::Dereferenceable);
  }
}

} // namespace oclgen::lowering
