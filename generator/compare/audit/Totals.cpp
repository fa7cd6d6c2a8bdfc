// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Totals.h"
#include "compare/audit/Claims.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

StringRef Total::state() const {
  if (isAbsent() || (Missing && !Present && !Wrong && !Accepted))
    return "not at all";
  return Missing || Wrong ? "in part" : "whole";
}

std::vector<Total> audit::totals(const Audit &A) {
  MapVector<StringRef, Total> Units, Features;
  auto UnitOf = [&](const Unit &U) -> Total & {
    return Units[U.isExtension() ? U.Name : CoreName];
  };
  std::map<Condition, std::vector<StringRef>> FeaturesOf;
  auto Count = [&](const Overload &O, unsigned Total::*Column) {
    auto [Entry, IsNew] = FeaturesOf.try_emplace(O.Guard);
    Condition Guard = IsNew ? atVersion(O.Guard, FeatureVersion) : Condition();
    for (Condition Term : Guard.conjuncts())
      if (const Option *Needed = A.S.M.findOption(Term.macro());
          Needed && !Needed->Extension)
        Entry->second.push_back(Needed->Name);
    auto Add = [&](Total &Row) {
      if (Column)
        ++(Row.*Column);
    };
    Add(UnitOf(*O.Owner));
    for (StringRef Name : Entry->second)
      Add(Features[Name]);
  };

  std::map<const Entry *, unsigned Total::*> Faulty;
  std::vector<std::pair<const Unit *, unsigned Total::*>> Others;
  for (const Finding &F : A.Findings) {
    unsigned Total::*Column = F.Accepted                ? &Total::Accepted
                              : F.K == Finding::Missing ? &Total::Missing
                              : F.K == Finding::Extra   ? &Total::Extra
                                                        : &Total::Wrong;
    if (F.About)
      Faulty.try_emplace(F.About, Column);
    else if (F.Owner)
      Others.emplace_back(F.Owner, Column);
  }
  for (const Entry &E : A.Entries) {
    if (!E.Selected || (A.S.Device && !E.Owed && !Faulty.contains(&E)))
      continue;
    auto Fault = Faulty.find(&E);
    Count(E.overload(), Fault != Faulty.end() ? Fault->second
                        : E.Found             ? &Total::Present
                                              : nullptr);
  }
  for (auto [Owner, Column] : Others)
    ++(UnitOf(*Owner).*Column);

  std::vector<Total> Rows;
  for (auto *Kind : {&Units, &Features})
    for (auto [Name, Row] : *Kind) {
      Row.Name = Name;
      Row.IsFeature = Kind == &Features;
      Rows.push_back(Row);
    }
  sort(Rows, [](const Total &L, const Total &R) {
    return std::tuple(L.IsFeature, L.Name != CoreName, L.Name) <
           std::tuple(R.IsFeature, R.Name != CoreName, R.Name);
  });
  return Rows;
}
