// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The declaration suite: files that compile if and only if a compiler declares
// the right overloads, constants and types.

#include "derive/Constants.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/suites/Common.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen::suites {
namespace {

constexpr StringLiteral KindName = "declaration-suite";

constexpr StringLiteral Macros = R"(
// Only pointers to one type can be subtracted.
#define TEST_RETURNS(type, call) (void)sizeof((type **)0 - (__typeof__(call) **)0)

// Declares an overload with a result that no builtin has. That is an error if
// the compiler has an overload with exactly the same parameters.
typedef struct { int unused; } test_other_type;
#define TEST_ABSENT test_other_type __attribute__((overloadable))

// A call can also reach another overload, through a conversion, and nothing
// that compiles can tell. With TEST_EXACT, each of these must be an error.
#ifdef TEST_EXACT
#define TEST_DECLARED(overload) { TEST_ABSENT overload; }
#else
#define TEST_DECLARED(overload)
#endif

// A division by zero is no constant. TEST_NO_VALUES is for a compiler that has
// numbers of its own where OpenCL C leaves them open.
#ifdef TEST_NO_VALUES
#define TEST_HOLDS(name, test)
#else
#define TEST_HOLDS(name, test) constant int name = 1 / (test);
#endif
)";

constexpr StringLiteral RunLines = R"(
// RUN: %compiler -fsyntax-only -ferror-limit=0 "%s"
// RUN: %compiler -fsyntax-only -ferror-limit=0 -w -DTEST_EXACT -Xclang -verify=exact \
// RUN:   -Xclang -verify-ignore-unexpected=note "%s"

// So that a file with every guard off expects something too.
#ifdef TEST_EXACT
// exact-error@+1 {{exact}}
#error exact
#endif

)";

/// "fmax(float4, float)", as a declarator.
std::string declarator(const Overload &O) {
  auto Types = map_range(
      O.Parameters, [](const Parameter &P) { return portableName(*P.Ty); });
  return O.Name.str() + "(" + (Types.empty() ? "void" : join(Types, ", ")) +
         (O.Variadic ? ", ...)" : ")");
}

class DeclarationWriter {
public:
  explicit DeclarationWriter(const Selection &S) : S(S), Absent(S) {}

  void printPresent(raw_ostream &OS, GuardPrinter &Blocks, const Overload &O) {
    Blocks.enter(asSpecified(S.resolve(O.Guard)));
    OS << "void " << nextName(O.Name);
    printParameters(OS, O);
    OS << " {\n  TEST_RETURNS(" << portableName(*O.Result) << ", "
       << forwardingCall(O) << ");\n";
    if (!O.Attrs.Unmangled)
      OS << "  TEST_DECLARED(" << declarator(O) << ") // exact-error {{'"
         << O.Name << "'}}\n";
    OS << "}\n";
  }

  void printAbsent(raw_ostream &OS, GuardPrinter &Blocks, const Overload &O) {
    Condition Where = Absent.of(O);
    if (Where.isNever())
      return;
    Blocks.enter(Where);
    OS << "void " << nextName(O.Name) << "(void) { TEST_ABSENT "
       << declarator(O) << "; }\n";
  }

  void printMixedForms(raw_ostream &OS, GuardPrinter &Blocks,
                       const Overload &O) {
    for (const Absences::MixedForm &Form : Absent.mixedForms(O)) {
      Blocks.enter(Form.Where);
      OS << "void " << nextName(O.Name) << "(void) { TEST_ABSENT "
         << Form.Signature << "; }\n";
    }
  }

  void printConstant(raw_ostream &OS, GuardPrinter &Blocks,
                     const ConstantCheck &C) {
    Blocks.enter(C.Guard);
    if (C.K == ConstantCheck::Macro)
      OS << "#ifndef " << C.Name << "\n#error " << C.Name
         << " is not defined\n#endif\n";
    if (!C.Test.empty())
      OS << "TEST_HOLDS(" << nextName(C.Name) << ", " << C.Test << ")\n";
  }

  std::string nextName(StringRef Builtin) { return testName(++Count, Builtin); }

private:
  const Selection &S;
  Absences Absent;
  unsigned Count = 0;
};

Error emitDeclarationSuite(const Selection &S, Folder &Files) {
  Files["lit.cfg.py"] = litConfiguration(S, KindName, "spir64");
  raw_string_ostream Prelude(Files[PreludeFile.str()]);
  printPrelude(Prelude, S, KindName);
  Prelude << Macros;

  OverloadsByUnit Present = specifiedOverloads(S), All;
  for (const Builtin *Family : S.M.Builtins)
    for (const Overload &O : Family->Overloads)
      if (S.includes(*O.Owner) && S.mentions(O.Name))
        All[O.Owner].push_back(&O);

  std::vector<ConstantCheck> Constants = constantChecks(S);
  DeclarationWriter Writer(S);
  UnitFiles Names(S.M);
  for (const Unit *U : S.M.Units) {
    std::string Tests;
    raw_string_ostream OS(Tests);
    GuardPrinter Blocks(OS, LanguageMacro);
    for (const Overload *O : Present[U])
      Writer.printPresent(OS, Blocks, *O);
    for (const CompilerBuiltin *B : compilerBuiltins(S, *U)) {
      Blocks.enter(asSpecified(S.resolve(B->Guard)));
      printUse(OS, *B, Writer.nextName(B->Name));
    }
    for (const Overload *O : All[U])
      Writer.printAbsent(OS, Blocks, *O);
    for (const Overload *O : Present[U])
      Writer.printMixedForms(OS, Blocks, *O);
    for (const ConstantCheck &C : Constants)
      if (C.Owner == U)
        Writer.printConstant(OS, Blocks, C);
    Blocks.close();
    if (Tests.empty())
      continue;
    raw_string_ostream File(Files[Names.stem(*U) + ".cl"]);
    printFileStart(File, S, KindName, *U);
    File << RunLines << Tests;
  }
  return Error::success();
}

const RegisterOutput
    Registered({KindName, "", "tests of a compiler's declarations (a folder)",
                emitDeclarationSuite});

} // namespace
} // namespace oclgen::suites
