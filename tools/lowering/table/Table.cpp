// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Table.h"

#include "spirv/Lowering.inc"

#ifdef OCLGEN_FOR_TRANSLATOR
#include "spirv/targets/translator.inc"
namespace oclgen::spirv {
namespace target = targets::translator;
} // namespace oclgen::spirv
#else
#include "spirv/Target.inc"
#endif

// Embedding the bitcode leaves the pass no file to look for.
#define EMBED(Name, File)                                                      \
  asm(".pushsection .rodata\n.balign 8\n" #Name "Begin:\n"                     \
      ".incbin \"" File "\"\n" #Name "End:\n.popsection");                     \
  extern "C" [[gnu::visibility("hidden")]] const char Name##Begin[], Name##End[]

EMBED(Fallbacks32, "fallbacks32.bc");
EMBED(Fallbacks64, "fallbacks64.bc");

namespace oclgen::lowering {

using namespace spirv;

constinit const Table TheTable = {{Types, Operands, Steps, Needs, Lowerings},
                                  {target::Types, target::Operands,
                                   target::Steps, target::Needs,
                                   target::Lowerings},
                                  SignatureTypes,
                                  Signatures,
                                  Overloads,
                                  Builtins,
                                  target::Overrides,
                                  target::RuntimeCalls,
                                  target::Extensions};

std::string_view fallbackBitcode(unsigned AddressBits) {
  return AddressBits == 32 ? std::string_view(Fallbacks32Begin, Fallbacks32End)
                           : std::string_view(Fallbacks64Begin, Fallbacks64End);
}

} // namespace oclgen::lowering
