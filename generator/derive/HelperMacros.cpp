// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/HelperMacros.h"
#include "model/Selection.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral Prefix = "__oclgen_";

// The name spells out the formula, so it is the same whatever the other specs.
static std::string spell(Condition C, bool Nested) {
  switch (C.kind()) {
  case Condition::Kind::Since:
    return "v" + utostr(C.version());
  case Condition::Kind::Defined:
    return C.macro().str();
  case Condition::Kind::Not:
    return "NOT_" + spell(C.operands().front(), true);
  case Condition::Kind::AnyOf:
  case Condition::Kind::AllOf:
    break;
  }
  std::string Text = join(
      map_range(C.operands(), [](Condition Part) { return spell(Part, true); }),
      C.kind() == Condition::Kind::AnyOf ? "_OR_" : "_AND_");
  return Nested ? "L_" + Text + "_R" : Text;
}

/// \p C under one of clang's versions. A later language is compiled as clang's
/// newest, so there its tests stay.
static Condition underVersion(Condition C, unsigned Version) {
  return C.resolve([&](Condition Test) -> std::optional<bool> {
    if (Test.kind() != Condition::Kind::Since ||
        (Version == NewestClangVersion && Test.version() > Version))
      return std::nullopt;
    return Version >= Test.version();
  });
}

/// The conjuncts of \p Tests, with a TableMacro for those that it stands for.
/// They are not simplified together, so that each keeps its own helper.
static SmallVector<Condition, 8> namedParts(const Selection &S,
                                            ArrayRef<Condition> Tests) {
  SmallSetVector<Condition, 8> Parts;
  for (Condition Test : Tests)
    Parts.insert_range(Test.conjuncts());
  for (const TableMacro &Named : S.M.Clang->TableMacros) {
    Condition Meaning = S.resolve(Named.Meaning);
    if (Meaning.isAlways() || Meaning.isNever() ||
        !all_of(Meaning.conjuncts(),
                [&](Condition Part) { return Parts.contains(Part); }))
      continue;
    for (Condition Part : Meaning.conjuncts())
      Parts.remove(Part);
    Parts.insert(Condition::defined(Named.Name));
  }
  SmallVector<Condition, 8> Sorted = Parts.takeVector();
  sort(Sorted);
  return Sorted;
}

static std::vector<TableMacro> macrosFor(const Selection &S,
                                         ArrayRef<Condition> Tests) {
  std::vector<TableMacro> Macros;
  for (Condition Part : namedParts(S, Tests))
    Macros.push_back({Part.kind() == Condition::Kind::Defined
                          ? Part.macro().str()
                          : (Prefix + spell(Part, false)).str(),
                      Part});
  return Macros;
}

/// \p Test as cases that exclude each other, if OCLGEN_STRICT matters to it.
static SmallVector<Condition, 2> splitOnStrict(Condition Test) {
  static const Condition Strict = Condition::defined(StrictMacro);
  auto Where = [&](bool IsStrict) {
    return Test.resolve([&](Condition Leaf) {
      return Leaf == Strict ? std::optional(IsStrict) : std::nullopt;
    });
  };
  Condition Specified = Where(true), Lenient = Where(false);
  if (Specified == Test)
    return {Test};
  if (Specified.implies(Lenient) &&
      all_of(Specified.conjuncts(), [](Condition Part) {
        return Part.kind() == Condition::Kind::Defined;
      }))
    return {Specified, !Strict & Lenient & !Specified};
  return {Strict & Specified, !Strict & Lenient};
}

/// Each way to choose one case of every test, that can hold.
static std::vector<SmallVector<Condition, 4>>
casesOf(ArrayRef<Condition> Tests) {
  std::vector<SmallVector<Condition, 4>> Cases(1);
  for (Condition Test : Tests)
    for (const auto &Start : std::exchange(Cases, {}))
      for (Condition Case : splitOnStrict(Test))
        Cases.emplace_back(Start).push_back(Case);
  std::erase_if(Cases, [](ArrayRef<Condition> Case) {
    return !Condition::allOf(Case).satisfiable();
  });
  return Cases;
}

std::vector<TableGuard> oclgen::tableGuards(const Selection &S,
                                            ArrayRef<Condition> Tests) {
  SmallVector<Condition, 8> Parts = namedParts(
      S, map_to_vector(Tests, [&](Condition Test) { return S.resolve(Test); }));
  std::vector<TableGuard> Guards;
  for (auto [Index, Version] : enumerate(LanguageVersions)) {
    if (Version > NewestClangVersion)
      break;
    unsigned Next =
        Version == NewestClangVersion ? 0 : LanguageVersions[Index + 1];
    SmallVector<Condition, 4> Here;
    for (Condition Part : Parts)
      Here.push_back(underVersion(Part, Version));
    for (ArrayRef<Condition> Case : casesOf(Here)) {
      std::vector<TableMacro> Macros = macrosFor(S, Case);
      auto Earlier = find_if(Guards, [&](const TableGuard &G) {
        return G.Before == Version &&
               std::ranges::equal(G.Macros, Macros, {}, &TableMacro::Name,
                                  &TableMacro::Name);
      });
      if (Earlier == Guards.end())
        Guards.push_back({Version, Next, std::move(Macros)});
      else
        Earlier->Before = Next;
    }
  }
  return Guards;
}

std::vector<TableMacro> oclgen::typeMacros(const Selection &S, const Type &T) {
  Condition Guard = S.resolve(T.Guard);
  if (!carriesGuard(T) || Guard.isNever())
    return {};
  return macrosFor(S, Guard);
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

std::map<std::string, TableMacro> oclgen::helperMacros(const Selection &S) {
  SetVector<Condition> Tests;
  Condition Previous;
  for (const Overload *O : S.overloads())
    if (std::exchange(Previous, O->Guard) != O->Guard)
      Tests.insert(Previous.conjuncts().begin(), Previous.conjuncts().end());

  std::map<std::string, TableMacro> Helpers;
  auto Add = [&](ArrayRef<TableMacro> Macros) {
    for (const TableMacro &Macro : Macros)
      if (Macro.Meaning != Condition::defined(Macro.Name))
        Helpers.try_emplace(Macro.Name, Macro);
  };
  for (const TableMacro &Named : S.M.Clang->TableMacros)
    Add(TableMacro{Named.Name, S.resolve(Named.Meaning), Named.Predefined});
  for (Condition Test : Tests)
    for (const TableGuard &Guard : tableGuards(S, Test))
      Add(Guard.Macros);
  for (const auto &[Name, T] : S.M.TypesByName)
    Add(typeMacros(S, *T));
  return Helpers;
}
