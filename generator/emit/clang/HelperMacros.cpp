// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/clang/HelperMacros.h"
#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;
using Kind = Condition::Kind;

static constexpr StringLiteral Prefix = "__oclgen_";

bool oclgen::isClangVersionTest(Condition Test) {
  if (Test.kind() == Kind::Not)
    Test = Test.operands().front();
  return Test.kind() == Kind::Since && Test.version() <= NewestClangVersion;
}

// The name spells out the formula, so it is the same whatever the other specs.
static std::string spell(Condition C, bool Nested) {
  switch (C.kind()) {
  case Kind::Since:
    return "v" + utostr(C.version());
  case Kind::Defined:
    return C.macro().str();
  case Kind::Not:
    return "NOT_" + spell(C.operands().front(), true);
  case Kind::AnyOf:
  case Kind::AllOf:
    break;
  }
  std::string Text = join(
      map_range(C.operands(), [](Condition Part) { return spell(Part, true); }),
      C.kind() == Kind::AnyOf ? "_OR_" : "_AND_");
  return Nested ? "L_" + Text + "_R" : Text;
}

std::string oclgen::macroFor(Condition Test) {
  if (Test.kind() == Kind::Defined)
    return Test.macro().str();
  return (Prefix + spell(Test, false)).str();
}

bool oclgen::carriesGuard(const Type &T) {
  return T.is(Type::Kind::Integer) || T.is(Type::Kind::Float);
}

/// clang-tblgen keys guards by spelling, so half without its guard needs
/// another.
static bool needsOwnName(const Type &T) {
  return T.is(Type::Kind::Float) && T.Canonical != &T;
}

std::string oclgen::tableTypeName(const Type &T) {
  return needsOwnName(T) ? (Prefix + T.Canonical->Name).str() : T.Name.str();
}

void oclgen::printClangHelperMacros(const Selection &S, raw_ostream &OS) {
  std::set<Condition> Guards, Tests;
  Condition Previous;
  for (const Overload *O : S.overloads())
    if (std::exchange(Previous, O->Guard) != O->Guard)
      Guards.insert(O->Guard);
  for (Condition Guard : Guards)
    for (Condition Test : S.resolve(Guard).conjuncts())
      if (!isClangVersionTest(Test))
        Tests.insert(Test);

  printHeading(OS, "For OpenCLBuiltins.td");
  for (const auto &[Name, T] : S.M.TypesByName) {
    if (needsOwnName(*T))
      OS << "#define " << tableTypeName(*T) << ' ' << T->Canonical->Name
         << '\n';
    if (Condition Guard = S.resolve(T->Guard);
        carriesGuard(*T) && !Guard.isNever())
      Tests.insert(Guard.conjuncts().begin(), Guard.conjuncts().end());
  }
  for (Condition Test : Tests)
    if (Test.kind() != Kind::Defined)
      OS << "#if " << Test.toPreprocessor(VersionMacro) << "\n#define "
         << macroFor(Test) << " 1\n#endif\n";
}
