// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Puts the pass around the optimizer, and names it for opt.

#include "Passes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

namespace oclgen::lowering {
namespace {

using Job = void (*)(Module &);

/// clang runs the backend even after an error, and the types of a refused
/// builtin may crash it.
void emptyAfterError(Module &M) {
  if (!M.getContext().getDiagHandlerPtr()->HasErrors)
    return;
  for (Function &F : M)
    F.deleteBody();
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    Variable.replaceAllUsesWith(PoisonValue::get(Variable.getType()));
    Variable.eraseFromParent();
  }
  for (Function &F : make_early_inc_range(M))
    if (F.removeDeadConstantUsers(); F.use_empty())
      F.eraseFromParent();
}

template <typename Derived, Job... Jobs>
struct JobsPass : PassInfoMixin<Derived> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    // The host side of a HIP or SYCL compile loads the plugin too.
    if (!M.getTargetTriple().isSPIROrSPIRV())
      return PreservedAnalyses::all();
    (Jobs(M), ...);
    return PreservedAnalyses::none();
  }

private:
  JobsPass() = default;
  friend Derived;
};

struct PreparePass : JobsPass<PreparePass, linkFallbacks, collectSpecConstants,
                              protectAssumptions> {};
struct LowerPass
    : JobsPass<LowerPass, lowerIntrinsics, lowerRuntimeCalls, lowerBuiltins,
               lowerAtomics, repairOpaqueTypes, repairAlignments,
               mergeSpecConstants, emptyAfterError> {};

} // namespace

static void registerPasses(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(PreparePass());
      });
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        Passes.addPass(LowerPass());
      });
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &Passes,
         ArrayRef<PassBuilder::PipelineElement>) {
        if (Name != "oclgen-lower")
          return false;
        Passes.addPass(PreparePass());
        Passes.addPass(LowerPass());
        return true;
      });
}

} // namespace oclgen::lowering

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "oclgen-lowering", "1",
          oclgen::lowering::registerPasses};
}
