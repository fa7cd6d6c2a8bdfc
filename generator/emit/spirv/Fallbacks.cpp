// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The OpenCL C that the pass links where it has no instruction to give.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/ext/Library.h"
#include "emit/spirv/Format.h"
#include "model/Lowering.h"
#include "model/Selection.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

static Error emitFallbacks(const Selection &S, raw_ostream &OS) {
  std::vector<const Overload *> Overloads = S.overloads();
  erase_if(Overloads, [](const Overload *O) {
    auto IsFallback = [](const Lowering *L) {
      return L && L->K == Lowering::Kind::Fallback;
    };
    return !IsFallback(O->Lowered) &&
           none_of(O->Lowered->OnTargets, IsFallback);
  });
  printBanner(OS, S, "spirv-fallbacks",
              "The builtins that get no SPIR-V instruction, in OpenCL C.");
  // One body may call another builtin of its extension.
  std::set<StringRef> Extensions;
  for (const Overload *O : Overloads)
    if (O->Owner->isExtension())
      Extensions.insert(O->Owner->Name);
  for (StringRef Name : Extensions)
    OS << "#ifndef " << Name << "\n#define " << Name << " 1\n#endif\n";
  OS << "#define OCLGEN_LOWERING\n#include \"../compiler/opencl-c.h\"\n\n";
  printFallbackDefinitions(S.M, Overloads, OS, FallbackPrefix);
  return Error::success();
}

static const RegisterOutput
    Registered({"spirv-fallbacks", "spirv/fallbacks.cl",
                "OpenCL C for the builtins that get no SPIR-V instruction",
                emitFallbacks});

} // namespace oclgen
