// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kernels' arguments, in the strings that drivers read for clGetKernelArgInfo.

#include "finish/Declarations.h"
#include "finish/Stages.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering::binary {

static StringRef textOf(const MDOperand &Entry) {
  const auto *Text = dyn_cast_if_present<MDString>(Entry.get());
  return Text ? Text->getString() : "";
}

/// A driver that ignores the strings takes an integer's sign from this.
static void markUnsigned(Module &M, Id Target, const Argument &Source) {
  const MDNode *Types = Source.getParent()->getMetadata("kernel_arg_base_type");
  if (Types && Source.getType()->isIntegerTy() && !Source.hasZExtAttr() &&
      textOf(Types->getOperand(Source.getArgNo())).starts_with("u"))
    M.decorate(Target, {spv::DecorationFuncParamAttr,
                        spv::FunctionParameterAttributeZext});
}

void describeArguments(Module &M, const llvm::Module &Source,
                       Declarations &Known) {
  DenseMap<Id, std::string> Functions = functionNames(M);
  for (const Instructions &Function : M.Functions) {
    const llvm::Function *Kernel =
        Source.getFunction(Functions[Function.front().Result]);
    if (!Kernel || Kernel->getCallingConv() != CallingConv::SPIR_KERNEL)
      continue;
    const MDNode *Names = Kernel->getMetadata("kernel_arg_name");
    if (!Names)
      continue;
    for (auto [Parameter, Name] :
         zip(drop_begin(Function), Names->operands())) {
      erase_if(M.Names, [Target = Parameter.Result](const Instruction &I) {
        return I.Operands[0] == Target;
      });
      M.name(Parameter.Result, textOf(Name));
    }
    for (auto [Parameter, Source] : zip(drop_begin(Function), Kernel->args()))
      markUnsigned(M, Parameter.Result, Source);
    for (StringRef Kind : {"kernel_arg_type", "kernel_arg_type_qual"})
      if (const MDNode *Entries = Kernel->getMetadata(Kind)) {
        std::string Text = (Kind + "." + Kernel->getName() + ".").str();
        for (const MDOperand &Entry : Entries->operands())
          Text.append(textOf(Entry)).push_back(',');
        Known.string(Text);
      }
  }
}

} // namespace oclgen::lowering::binary
