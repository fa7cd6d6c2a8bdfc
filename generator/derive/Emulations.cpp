// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Emulations.h"

using namespace llvm;
using namespace oclgen;

/// \p Guard on a driver that reports the truth, with nothing forced.
static Condition onHonestDriver(const FallbackModel &Header, Condition Guard) {
  using Kind = Condition::Kind;
  if (Guard.kind() == Kind::Defined) {
    StringRef Name = Guard.macro();
    if (Guard == Header.Forced || any_of(Header.Drivers, [&](const Driver &D) {
          return D.Macro == Name;
        }))
      return Condition::never();
    Name.consume_front(TruthPrefix);
    return Condition::defined(Name);
  }
  if (Guard.kind() == Kind::Since)
    return Guard;
  SmallVector<Condition> Terms;
  for (Condition Term : Guard.operands())
    Terms.push_back(onHonestDriver(Header, Term));
  if (Guard.kind() == Kind::Not)
    return !Terms.front();
  return Guard.kind() == Kind::AllOf ? Condition::allOf(Terms)
                                     : Condition::anyOf(Terms);
}

Emulations oclgen::findEmulations(const Model &M) {
  Emulations All;
  for (const FallbackPart *Part : M.Fallbacks->Parts)
    for (const FallbackFunction &F : Part->Functions) {
      if (!F.Emulates || F.Guard.isNever())
        continue;
      Condition Types = F.Emulates->Result->Guard;
      for (const Parameter &P : F.Emulates->Parameters)
        Types = Types & P.Ty->Guard;
      Condition Needs =
          asSpecified(onHonestDriver(*M.Fallbacks, F.Possible)).given(Types);
      auto [Known, IsNew] = All.try_emplace(F.Emulates, Emulation{Part, Needs});
      Condition &Any = Known->second.Needs;
      if (IsNew || Needs.implies(Any))
        continue;
      if (Any.implies(Needs))
        Known->second = {Part, Needs};
      else
        Any = Any | Needs;
    }
  return All;
}
