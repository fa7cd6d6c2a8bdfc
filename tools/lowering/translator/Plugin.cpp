// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The plugin for LLVM 19. That release lets no plugin stand in for the backend,
// so the last pass writes the module, to a file that an option names.

#include "Pass.h"
#include "support/Compat.h"
#include "support/Device.h"
#include "translator/Translator.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace oclgen::lowering {

static cl::opt<std::string>
    Destination("oclgen-module", cl::value_desc("file"),
                cl::desc("Write a finished SPIR-V module there"));
static cl::opt<std::string>
    Program("oclgen-translator", cl::value_desc("file"),
            cl::desc("The llvm-spirv for -oclgen-module"));
static cl::opt<bool> AsText("oclgen-text",
                            cl::desc("Write that module as text"));

// A device's configuration file has this option of the backend's, which few
// builds of this release have. Its attribute names the extensions too.
static const auto BackendOption =
    cl::getRegisteredOptions().contains("spirv-ext")
        ? nullptr
        : std::make_unique<cl::list<std::string>>("spirv-ext", cl::Hidden);

static void writeModule(Module &M) {
  std::string Bytes;
  raw_string_ostream Stream(Bytes);
  compileWithTranslator(M, Program, AsText, Stream);
  if (hasErrors(M))
    return;
  if (Error E = writeToOutput(Destination, [&](raw_ostream &OS) {
        OS << Bytes;
        return Error::success();
      }))
    M.getContext().emitError("cannot write " + toString(std::move(E)));
}

static void registerPasses(PassBuilder &Builder) {
  registerCommonPasses(Builder, lowerForTranslator);
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes,
                                             auto...) {
    Passes.addPass(
        LoweringPass(Destination.empty() ? lowerForTranslator : writeModule));
  });
}

} // namespace oclgen::lowering

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "oclgen-lowering", "1",
          oclgen::lowering::registerPasses};
}
