// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The direct lowerings, as a list for the Khronos translator's maps.

#include "derive/DirectLowerings.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral Usage = R"(
// Define the macros that you want, and include this file.
//
//   _SPIRV_OP(name, X)                    the instruction spv::OpX
//   _SPIRV_EXT_OP(name, x, number)        an instruction of OpenCL.std
//   _SPIRV_VARIABLE(name, X)              the variable spv::BuiltInX
//   _SPIRV_OP_FOR(kind, name, X)          the same, but only where the first
//   _SPIRV_EXT_OP_FOR(kind, name, x, n)   argument is Signed, Unsigned or Float
//   _SPIRV_VARIABLE_FOR(kind, name, X)

)";

static constexpr std::array<StringLiteral, 3> Macros = {
    "_SPIRV_OP", "_SPIRV_EXT_OP", "_SPIRV_VARIABLE"};

static void printRow(const DirectLowering &Row, raw_ostream &OS) {
  static constexpr std::array<StringLiteral, 4> Openings = {
      "(", "_FOR(Signed, ", "_FOR(Unsigned, ", "_FOR(Float, "};
  auto Open = [&](StringRef Macro) -> raw_ostream & {
    return OS << Macro << Openings[to_underlying(Row.First)] << Row.Name
              << ", ";
  };
  const Instruction *Op = Row.Main->Op;
  if (!Op)
    Open(Macros[2]) << Row.entry().Name;
  else if (Op->Extended)
    Open(Macros[1]) << Op->Name << ", " << Op->Value;
  else
    Open(Macros[0]) << Op->Name.drop_front(2);
  OS << ")\n";
}

static Error emitTranslatorRows(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "translator-rows",
              "Builtins by name, with their SPIR-V instructions.");
  std::vector<std::string> All;
  for (StringRef Macro : Macros)
    append_values(All, Macro.str(), Macro.str() + "_FOR");
  OS << Usage;
  for (StringRef Macro : All)
    OS << "#ifndef " << Macro << "\n#define " << Macro << "(...)\n#endif\n";

  const Unit *Current = nullptr;
  for (const DirectLowering &Row : collectDirectLowerings(S)) {
    // The translator has code for conversions, and no row.
    if (!Row.Main)
      continue;
    if (std::exchange(Current, Row.Owner) != Row.Owner)
      printHeading(OS, Current->Name);
    printRow(Row, OS);
  }

  OS << '\n';
  for (StringRef Macro : All)
    OS << "#undef " << Macro << '\n';
  return Error::success();
}

static const RegisterOutput Registered(
    {"translator-rows", "", "the direct lowerings, for the Khronos translator",
     emitTranslatorRows});

} // namespace oclgen
