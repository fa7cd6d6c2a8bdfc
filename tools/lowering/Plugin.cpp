// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Puts the lowering around the optimizer and the backend, and names it for opt.

#include "Pass.h"
#include "llvm22/Backend.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

namespace oclgen::lowering {

/// Whether the backend would write \p M as a module of kernels.
static bool hasBackend(const Module &M) {
  return is_contained({Triple::spirv32, Triple::spirv64},
                      M.getTargetTriple().getArch());
}

/// The optimizer's end does not know whether the backend follows. If the
/// pipeline writes IR instead, that IR is lowered just before.
static void lowerWrittenIR(PassBuilder &Builder) {
  PassInstrumentationCallbacks *Events =
      Builder.getPassInstrumentationCallbacks();
  auto Pending = std::make_shared<Module *>();
  Builder.registerOptimizerLastEPCallback(
      [=](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        Passes.addPass(LoweringPass([=](Module &M) {
          if (Events && hasBackend(M))
            *Pending = &M;
          else
            lowerForBackend(M);
        }));
      });
  if (Events)
    Events->registerBeforeNonSkippedPassCallback([=](StringRef Pass,
                                                     const Any &) {
      if (*Pending &&
          (Pass.ends_with("BitcodeWriterPass") || Pass == "PrintModulePass"))
        lowerForBackend(*std::exchange(*Pending, nullptr));
    });
}

static void registerPasses(PassBuilder &Builder) {
  registerCommonPasses(Builder, lowerForBackend);
  lowerWrittenIR(Builder);
}

static bool generateCode(Module &M, TargetMachine &Backend,
                         CodeGenFileType Kind, raw_pwrite_stream &OS) {
  if (!hasBackend(M))
    return false;
  compileWithBackend(M, Backend, Kind == CodeGenFileType::AssemblyFile, OS);
  return true;
}

} // namespace oclgen::lowering

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "oclgen-lowering", "1",
          oclgen::lowering::registerPasses, oclgen::lowering::generateCode};
}
