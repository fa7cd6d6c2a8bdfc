// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The lowering suite: a function for each overload, with FileCheck lines for
// the SPIR-V instructions that it must become.

#include "derive/ExpectedSteps.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/suites/Common.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen::suites {
namespace {

constexpr StringLiteral KindName = "lowering-suite";

// The preprocessor picks the check lines of the functions that it keeps, and
// spirv-dis repeats an instruction's decorations in a comment after it.
// spirv-val rejects three things that the specifications allow.
constexpr StringLiteral RunLines = R"(
// RUN: %compiler -E -C -P "%s" -o "%t.checks"
// RUN: %compiler -c "%s" -o "%t.spv"
// RUN: spirv-val "%t.spv" 2> "%t.invalid" \
// RUN:   || grep -E "Type(Avc|Vme).* in a block|Grad dx to have 3 components|OpImageWrite .* Lod" "%t.invalid" \
// RUN:   || spirv-val "%t.spv"
// RUN: spirv-dis --comment "%t.spv" | grep -v OpDecorate | FileCheck "%t.checks" --check-prefix=OPS \
// RUN:   --implicit-check-not=OpFunctionCall --implicit-check-not=SaturatedConversion \
// RUN:   --implicit-check-not=FPRoundingMode

// OPS: OpMemoryModel
kernel void entry_point(void) {}

)";

/// As spirv-dis writes it.
std::string pattern(const ExpectedOperand &Value) {
  switch (Value.K) {
  case ExpectedOperand::Kind::Number:
    return itostr(Value.Value);
  case ExpectedOperand::Kind::Enumerant:
    return Value.Name.str();
  case ExpectedOperand::Kind::Constant:
    return "%uint_" + itostr(Value.Value);
  case ExpectedOperand::Kind::Any:
    break;
  }
  return "{{[^ ]+}}";
}

std::string pattern(const ExpectedStep &Expected) {
  const Step &Of = Expected.Of;
  if (Of.K == Step::Kind::Variable)
    return "BuiltIn" + Of.Operands[0].Named->Name.str();
  std::string Line =
      Expected.EitherSign ? "Op{{[SU]}}Convert" : Of.Op->Name.str();
  if (Of.Op->Extended)
    Line = "OpExtInst {{[^ ]+ [^ ]+}} " + Line;
  else if (Of.Op->HasResult)
    Line += " {{[^ ]+}}";
  for (const ExpectedOperand &Value : Expected.Operands)
    Line += " " + pattern(Value);
  // Decorations come in either order.
  if (Of.Saturated && Of.Rounding) {
    std::string Mode = "FPRoundingMode " + Of.Rounding->Name.str();
    return Line + " {{.*(SaturatedConversion.*" + Mode + "|" + Mode +
           ".*SaturatedConversion)}}";
  }
  if (Of.Rounding)
    return Line + " {{.*}}FPRoundingMode " + Of.Rounding->Name.str();
  return Line + (Of.Saturated ? " {{.*}}SaturatedConversion" : "{{( |$)}}");
}

void printTest(raw_ostream &OS, GuardPrinter &Blocks, const Selection &S,
               const Overload &O, StringRef Name) {
  Blocks.enter(asSpecified(S.resolve(O.Guard)));
  OS << "// OPS-LABEL: %" << Name << " = OpFunction\n";
  for (const ExpectedStep &Expected : expectedSteps(S, O))
    OS << "// OPS: " << pattern(Expected) << '\n';
  OS << portableName(*O.Result) << ' ' << Name;
  printParameters(OS, O);
  OS << " { " << (O.Result->is(Type::Kind::Void) ? "" : "return ")
     << forwardingCall(
            O, [&](const Parameter &P) { return testedConstant(S.M, O, P); })
     << "; }\n";
}

Error emitLoweringSuite(const Selection &S, Folder &Files) {
  Files["lit.cfg.py"] = litConfiguration(S, KindName, "spirv64");
  raw_string_ostream Prelude(Files[PreludeFile.str()]);
  printPrelude(Prelude, S, KindName);

  OverloadsByUnit Units = specifiedOverloads(S);
  UnitFiles Names(S.M);
  unsigned Count = 0;
  for (const Unit *U : S.M.Units) {
    std::vector<const Overload *> &Overloads = Units[U];
    std::erase_if(Overloads, [](const Overload *O) {
      return O->Lowered->K != Lowering::Kind::Steps;
    });
    if (Overloads.empty())
      continue;
    raw_string_ostream OS(Files[Names.stem(*U) + ".cl"]);
    printFileStart(OS, S, KindName, *U);
    OS << RunLines;
    GuardPrinter Blocks(OS, LanguageMacro);
    for (const Overload *O : Overloads)
      printTest(OS, Blocks, S, *O, testName(++Count, O->Name));
  }
  return Error::success();
}

const RegisterOutput Registered({KindName, "",
                                 "tests of a compiler's SPIR-V (a folder)",
                                 emitLoweringSuite});

} // namespace
} // namespace oclgen::suites
