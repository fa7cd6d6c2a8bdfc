// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Alignments that LLVM 22's backend would write wrongly.

#include "llvm22/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

/// Takes more bytes than the variable needs, and finds its place among them.
static void alignAtRunTime(AllocaInst &Variable, uint64_t Size) {
  const DataLayout &Layout = Variable.getDataLayout();
  uint64_t Wanted = Variable.getAlign().value();
  IRBuilder<> B(&Variable);
  AllocaInst *Bytes = B.CreateAlloca(
      ArrayType::get(B.getInt8Ty(), Size + Wanted - MaxVariableAlignment));
  Bytes->setAlignment(Align(MaxVariableAlignment));

  // The backend itself moves every variable to the start of its function.
  Value *Address =
      B.CreatePtrToInt(Bytes, Layout.getIntPtrType(Bytes->getType()));
  Value *Place =
      B.CreatePtrAdd(Bytes, B.CreateAnd(B.CreateNeg(Address), Wanted - 1));
  for (User *U : make_early_inc_range(Variable.users()))
    if (auto *Marker = dyn_cast<LifetimeIntrinsic>(U))
      Marker->eraseFromParent();
  Variable.replaceAllUsesWith(Place);
  Variable.eraseFromParent();
}

void repairAlignments(Module &M) {
  SmallVector<AllocaInst *> Variables;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Copy = dyn_cast<MemTransferInst>(&I)) {
        // The backend claims the destination's alignment for the source too.
        Align Both = std::min(Copy->getDestAlign().valueOrOne(),
                              Copy->getSourceAlign().valueOrOne());
        Copy->setDestAlignment(Both);
        Copy->setSourceAlignment(Both);
      } else if (auto *Variable = dyn_cast<AllocaInst>(&I);
                 Variable && Variable->isStaticAlloca() &&
                 Variable->getAlign() > MaxVariableAlignment) {
        Variables.push_back(Variable);
      }
  for (AllocaInst *Variable : Variables)
    alignAtRunTime(*Variable, *Variable->getAllocationSize(M.getDataLayout()));
}

} // namespace oclgen::lowering
