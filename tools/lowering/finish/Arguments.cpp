// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kernels' arguments, in the strings that drivers read for clGetKernelArgInfo.

#include "finish/Declarations.h"
#include "finish/Placeholders.h"
#include "finish/Stages.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace oclgen::lowering::binary {

static StringRef textOf(const MDOperand &Entry) {
  const auto *Text = dyn_cast_if_present<MDString>(Entry.get());
  return Text ? Text->getString() : "";
}

void describeArguments(Module &M, const Placeholders &Table,
                       Declarations &Known) {
  DenseMap<Id, std::string> Functions = functionNames(M);
  for (const Instructions &Function : M.Functions) {
    const llvm::Function *Kernel =
        Table.Interfaces.lookup(Functions[Function.front().Result]).F;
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
