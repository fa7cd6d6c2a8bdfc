// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The instructions that take a block.

#include "finish/Placeholders.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace oclgen::lowering {

using Operand = Placeholder::Operand;

/// The size (0) or the alignment (1), with which each literal starts.
static Value *headerOf(IRBuilderBase &B, Value *Literal, unsigned Field) {
  const DataLayout &Layout = B.GetInsertBlock()->getDataLayout();
  Value *Object = Literal->stripPointerCasts();
  if (auto *Variable = dyn_cast<GlobalVariable>(Object);
      Variable && Variable->hasInitializer())
    return Variable->getInitializer()->getAggregateElement(Field);
  if (auto *Variable = dyn_cast<AllocaInst>(Object))
    return B.getInt32(Field ? Variable->getAlign().value()
                            : *Variable->getAllocationSize(Layout));
  return B.CreateLoad(B.getInt32Ty(), B.CreateConstInBoundsGEP1_32(
                                          B.getInt32Ty(), Literal, Field));
}

// clang passes an instruction's operands in its order, but leaves out events
// that the source does not give. After the block come the number of its local
// arguments, and an array of their sizes.
const char *Placeholders::passBlock(CallInst &Call, unsigned Kernel,
                                    const spirv::RuntimeCall &Entry) {
  IRBuilder<> B(&Call);
  Placeholder P{Entry.Word ? Entry.Word : spv::OpEnqueueKernel, Call.getType()};
  SmallVector<Value *> Arguments;
  auto Pass = [&](Value *V, Type *As = nullptr) {
    P.Operands.push_back({Operand::Argument, As});
    Arguments.push_back(V);
  };

  // The queue, the flags and the range.
  constexpr unsigned BeforeEvents = 3;
  for (unsigned Index = 0; Index < std::min(Kernel, BeforeEvents); ++Index)
    Pass(Call.getArgOperand(Index));
  if (P.Opcode == spv::OpEnqueueKernel) {
    bool Given = Kernel > BeforeEvents;
    PointerType *List = B.getPtrTy(GenericSpace);
    Pass(Given ? Call.getArgOperand(BeforeEvents) : B.getInt32(0));
    for (unsigned Index : {BeforeEvents + 1, BeforeEvents + 2})
      Pass(Given ? Call.getArgOperand(Index) : ConstantPointerNull::get(List),
           pointerType(opaqueType("ocl_clkevent", B.getContext()), *List));
  }

  Value *Literal = Call.getArgOperand(Kernel + 1);
  P.Operands.push_back(
      {Operand::Constant, nullptr, 0,
       cast<Function>(Call.getArgOperand(Kernel)->stripPointerCasts())});
  Pass(Literal, Literal->getType());
  Pass(headerOf(B, Literal, 0));
  Pass(headerOf(B, Literal, 1));

  // Drivers take the range and these sizes by address, as the Khronos
  // translator writes them.
  if (Call.arg_size() == Kernel + 4) {
    auto *Count = dyn_cast<ConstantInt>(Call.getArgOperand(Kernel + 2));
    if (!Count)
      return "the number of its local arguments is known only at run time";
    Type *Size = B.getIntPtrTy(Call.getDataLayout());
    Value *Sizes = Call.getArgOperand(Kernel + 3);
    for (unsigned Index = 0; Index < Count->getZExtValue(); ++Index)
      Pass(B.CreateConstInBoundsGEP1_32(Size, Sizes, Index));
  }
  Call.replaceAllUsesWith(call(B, std::move(P), Call.getType(), Arguments));
  Call.eraseFromParent();
  return nullptr;
}

} // namespace oclgen::lowering
