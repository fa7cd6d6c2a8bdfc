// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The lowering suite: a function for each overload, with FileCheck lines for
// the SPIR-V instructions that it must become.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/suites/Common.h"
#include "model/Lowering.h"
#include "model/Tests.h"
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

/// The signed and the unsigned instruction do that alike.
bool truncates(const Step &Of) {
  return (Of.Op->Name == "OpSConvert" || Of.Op->Name == "OpUConvert") &&
         !Of.Saturated && Of.Ty.Base->Bits != 0 &&
         Of.Ty.Base->Bits < Of.Operands[0].Ty.Base->Bits;
}

class CheckWriter {
public:
  explicit CheckWriter(const Selection &S) : S(S) {}

  void print(raw_ostream &OS, const Overload &O) const {
    for (const Step &Next : O.Lowered->Steps)
      if (Next.K == Step::Kind::Variable)
        OS << "// OPS: BuiltIn" << Next.Operands[0].Named->Name << '\n';
      else if (isRequired(Next))
        OS << "// OPS: " << instruction(Next, *O.Lowered, O) << '\n';
  }

  /// What the test passes for \p P, if not the function's own parameter.
  StringRef constantFor(const Overload &O, const Parameter &P) const {
    if (S.M.Tests->Constants.contains({O.Name, P.Name}))
      return "1";
    return P.Ty->is(Type::Kind::Enum) ? S.M.Tests->Values.lookup(P.Ty) : "";
  }

private:
  bool isRequired(const Step &Of) const {
    return Of.K == Step::Kind::Instruction && !Of.Op->Hint &&
           !S.M.Tests->Glue.contains(Of.Op->Name);
  }

  /// A device may lack the scope that a builtin has by default.
  int64_t onDevice(const Operand &Value) const {
    for (const MemoryScope &Scope : S.M.Spirv->Scopes)
      if (Scope.Scope == Value.Named && Scope.Otherwise && S.Device &&
          S.Device->Language.Version >= 300 &&
          !S.Device->Language.Macros.contains(Scope.Feature))
        return Scope.Otherwise->Value;
    return Value.Value;
  }

  /// The Scope that \p Of translates a constant argument to, or null.
  const Enumerant *knownScope(const Step &Of, const Overload &O) const {
    if (Of.K != Step::Kind::Scopes ||
        Of.Operands[0].K != Operand::Kind::Parameter)
      return nullptr;
    StringRef Given = constantFor(O, O.Parameters[Of.Operands[0].Value]);
    for (const MemoryScope &Scope : S.M.Spirv->Scopes)
      for (const NamedValue &Alias : Scope.OpenCL)
        if (Alias.Name == Given)
          return Scope.Scope;
    return nullptr;
  }

  std::string operand(const Operand &Value, const Lowering &In,
                      const Overload &O) const {
    using enum Operand::Kind;
    if (const Enumerant *Scope =
            Value.K == Step ? knownScope(In.Steps[Value.Value], O) : nullptr)
      return "%uint_" + utostr(Scope->Value);
    if (Value.K == Literal && !Value.Named)
      return itostr(Value.Value);
    if (Value.K == Literal && Value.Value == Value.Named->Value)
      return Value.Named->Name.str();
    // Zero may be an OpConstantNull, which spirv-dis does not name.
    if (Value.K == Constant && Value.Named && Value.Value != 0)
      return "%uint_" + itostr(onDevice(Value));
    return "{{[^ ]+}}";
  }

  std::string instruction(const Step &Of, const Lowering &In,
                          const Overload &O) const {
    std::string Line = truncates(Of) ? "Op{{[SU]}}Convert" : Of.Op->Name.str();
    if (Of.Op->Extended)
      Line = "OpExtInst {{[^ ]+ [^ ]+}} " + Line;
    else if (Of.Op->HasResult)
      Line += " {{[^ ]+}}";
    for (const Operand &Value : Of.Operands)
      Line += " " + operand(Value, In, O);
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

  const Selection &S;
};

void printTest(raw_ostream &OS, GuardPrinter &Blocks, const Selection &S,
               const CheckWriter &Writer, const Overload &O, StringRef Name) {
  Blocks.enter(asSpecified(S.resolve(O.Guard)));
  OS << "// OPS-LABEL: %" << Name << " = OpFunction\n";
  Writer.print(OS, O);
  OS << portableName(*O.Result) << ' ' << Name;
  printParameters(OS, O);
  OS << " { " << (O.Result->is(Type::Kind::Void) ? "" : "return ")
     << forwardingCall(
            O, [&](const Parameter &P) { return Writer.constantFor(O, P); })
     << "; }\n";
}

Error emitLoweringSuite(const Selection &S, Folder &Files) {
  Files["lit.cfg.py"] = litConfiguration(S, KindName, "spirv64");
  raw_string_ostream Prelude(Files[PreludeFile.str()]);
  printPrelude(Prelude, S, KindName);

  OverloadsByUnit Units = specifiedOverloads(S);
  CheckWriter Writer(S);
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
      printTest(OS, Blocks, S, Writer, *O, testName(++Count, O->Name));
  }
  return Error::success();
}

const RegisterOutput Registered({KindName, "",
                                 "tests of a compiler's SPIR-V (a folder)",
                                 emitLoweringSuite});

} // namespace
} // namespace oclgen::suites
