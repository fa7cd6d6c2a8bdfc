// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/HelperMacros.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"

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

bool oclgen::needsOwnName(const Type &T) {
  return T.is(Type::Kind::Float) && T.Canonical != &T;
}

std::string oclgen::tableTypeName(const Type &T) {
  return needsOwnName(T) ? (Prefix + T.Canonical->Name).str() : T.Name.str();
}

std::set<Condition> oclgen::helperTests(const Selection &S) {
  std::set<Condition> Guards, Tests;
  Condition Previous;
  for (const Overload *O : S.overloads())
    if (std::exchange(Previous, O->Guard) != O->Guard)
      Guards.insert(O->Guard);
  for (Condition Guard : Guards)
    for (Condition Test : S.resolve(Guard).conjuncts())
      if (!isClangVersionTest(Test))
        Tests.insert(Test);
  for (const auto &[Name, T] : S.M.TypesByName)
    if (Condition Guard = S.resolve(T->Guard);
        carriesGuard(*T) && !Guard.isNever())
      Tests.insert(Guard.conjuncts().begin(), Guard.conjuncts().end());
  std::erase_if(Tests,
                [](Condition Test) { return Test.kind() == Kind::Defined; });
  return Tests;
}
