// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/HeaderBuiltins.h"
#include "derive/HeaderPlan.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace oclgen;

std::deque<Builtin> oclgen::headerBuiltins(const Selection &S) {
  std::deque<Builtin> Families;
  for (const FallbackPart *Part : S.M.Fallbacks->Parts) {
    Builtin &Family = Families.emplace_back();
    Family.Owner = Part->Owner;
    Family.Where = Part->Owner->Where;
    StringMap<size_t> Places;
    for (const FallbackFunction &F : Part->Functions) {
      if (!F.Declared || F.Guard.isNever() || F.Name.starts_with("__"))
        continue;
      const Overload &Model = F.Emulates ? *F.Emulates : *F.Declared;
      auto [Place, New] =
          Places.try_emplace(Model.signature(), Family.Overloads.size());
      if (New)
        Family.Overloads.emplace_back(Model).Guard = Condition::never();
      Overload &O = Family.Overloads[Place->second];
      O.Family = &Family;
      O.Owner = Part->Owner;
      O.Guard = O.Guard | resolveForHeader(S, F.Guard);
    }
    for (Overload &O : Family.Overloads)
      O.Guard = O.Guard & Condition::defined(includedMacro(*Part));
  }
  return Families;
}
