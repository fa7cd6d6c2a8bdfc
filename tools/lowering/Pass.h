// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What each producer's plugin puts into LLVM's pipelines.

#ifndef OCLGEN_LOWERING_PASS_H
#define OCLGEN_LOWERING_PASS_H

#include "Lower.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

namespace oclgen::lowering {

struct LoweringPass : llvm::PassInfoMixin<LoweringPass> {
  explicit LoweringPass(std::function<void(llvm::Module &)> Job)
      : Job(std::move(Job)) {}

  static bool isRequired() { return true; }

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &) const {
    // The host side of a HIP or SYCL compile loads the plugin too.
    llvm::Triple Target(M.getTargetTriple());
    if (!Target.isSPIR() && !Target.isSPIRV())
      return llvm::PreservedAnalyses::all();
    Job(M);
    return llvm::PreservedAnalyses::none();
  }

  std::function<void(llvm::Module &)> Job;
};

/// Prepares each module before the optimizer, and names a pass for opt, which
/// ends with \p LowerToIR.
inline void registerCommonPasses(llvm::PassBuilder &Builder,
                                 void (*LowerToIR)(llvm::Module &)) {
  Builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
        Passes.addPass(LoweringPass(prepare));
      });
  Builder.registerPipelineParsingCallback(
      [=](llvm::StringRef Name, llvm::ModulePassManager &Passes,
          llvm::ArrayRef<llvm::PassBuilder::PipelineElement>) {
        if (Name != "oclgen-lower")
          return false;
        Passes.addPass(LoweringPass(prepare));
        Passes.addPass(LoweringPass(LowerToIR));
        return true;
      });
}

} // namespace oclgen::lowering

#endif
