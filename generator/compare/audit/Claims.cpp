// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Claims.h"
#include "model/Fallback.h"
#include "model/Profile.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

Condition audit::atVersion(Condition Guard, unsigned Version) {
  return asSpecified(Guard).resolve([&](Condition Atom) -> std::optional<bool> {
    if (Atom.kind() == Condition::Kind::Since)
      return Version >= Atom.version();
    if (Atom.macro() == EmbeddedMacro)
      return false;
    return std::nullopt;
  });
}

Claims::Needs &Claims::needs(const Overload &O) {
  auto [Entry, IsNew] = ByGuard.try_emplace(O.Guard);
  if (IsNew)
    for (unsigned Version : reverse(LanguageVersions))
      if (atVersion(O.Guard, Version).satisfiable())
        Entry->second.Version = Version;
  return Entry->second;
}

Condition Claims::conditions(const Overload &O) {
  std::optional<Condition> &Rest = needs(O).Rest;
  if (!Rest)
    Rest = atVersion(O.Guard, Language.Version < 200 ? Language.Version
                                                     : FeatureVersion);
  return *Rest;
}

// A symbol that several overloads share claims only what they have in common.
Claims::Claims(ArrayRef<ArrayRef<const Overload *>> Defined) {
  for (ArrayRef<const Overload *> Forms : Defined) {
    unsigned Least = 0;
    for (const Overload *O : Forms)
      if (unsigned Version = needs(*O).Version)
        Least = Least ? std::min(Least, Version) : Version;
    Language.Version = std::max(Language.Version, Least);
  }
  for (ArrayRef<const Overload *> Forms : Defined) {
    SmallVector<Condition, 2> Guards;
    for (const Overload *O : Forms)
      if (Condition Guard = conditions(*O); !Guard.isNever()) {
        Guards.push_back(Guard);
        HasCore |= !O->Family->Owner->isExtension();
      }
    if (Guards.empty())
      continue;
    for (Condition Term : Guards.front().conjuncts())
      if (all_of(Guards, [&](const Condition &Other) {
            return is_contained(Other.conjuncts(), Term);
          }))
        Claimed.insert(Term);
  }
  for (Condition Term : Claimed)
    if (Term.kind() == Condition::Kind::Defined)
      Language.Macros.emplace(Term.macro());
}

bool Claims::owes(const Overload &O) {
  Condition Guard = conditions(O);
  if (Guard.isNever() || needs(O).Version > Language.Version ||
      (!HasCore && !O.Family->Owner->isExtension()))
    return false;
  // A library may serve devices with and without a feature, so the lack of one
  // has to be claimed too.
  return all_of(Guard.conjuncts(), [&](Condition Term) {
    return Claimed.contains(Term) ||
           (Term.kind() != Condition::Kind::Not && Term.holds(Language));
  });
}
