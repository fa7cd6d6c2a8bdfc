// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The C++ declarations at the top of the lowering tables.

#include "emit/spirv/Format.h"

#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Lowering.h"
#include "model/Selection.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral Declarations =
#include "embedded/LoweringFormat.h.inc"
    ;

void printLoweringFormat(const SpirvModel &Spirv, raw_ostream &OS) {
  OS << Declarations
     << "\n#ifndef OCLGEN_SPIRV_LOWERING_FORMAT_INC\n"
        "#define OCLGEN_SPIRV_LOWERING_FORMAT_INC\n\n"
        "namespace oclgen::spirv {\n\nenum Opcode : uint32_t {\n";
  for (const Instruction *Op : Spirv.Instructions)
    OS << "  " << Op->Name << " = " << Op->Value << ",\n";
  for (StringRef Kind : {"AccessQualifier", "Decoration", "Dim"}) {
    OS << "};\n\nenum " << Kind << " : uint32_t {\n";
    for (const Enumerant *Entry : Spirv.Enumerants)
      if (Entry->Kind == Kind && Entry->Version == 100)
        OS << "  " << Kind << Entry->Name << " = " << Entry->Value << ",\n";
  }
  OS << "};\n\n/// What the hints need.\n"
        "inline constexpr char HintExtension[] = "
     << quote(Spirv.HintExtension)
     << ";\n/// Precedes a builtin's name in fallbacks.cl.\n"
        "inline constexpr char FallbackPrefix[] = "
     << quote(FallbackPrefix)
     << ";\n\n} // namespace oclgen::spirv\n\n#endif\n";
}

static Error emitFormat(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "lowering-format",
              "The declarations of Lowering.inc, without its tables.");
  printLoweringFormat(*S.M.Spirv, OS);
  return Error::success();
}

static const RegisterOutput
    Registered({"lowering-format", "spirv/LoweringFormat.inc",
                "the declarations of Lowering.inc alone", emitFormat});

} // namespace oclgen
