// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Selection.h"

using namespace llvm;
using namespace oclgen;

bool Selection::includes(const Unit &U) const {
  return !Only ||
         Only->contains(std::string_view(U.isExtension() ? U.Name : CoreName));
}

bool Selection::mentions(StringRef Name) const {
  return !Used || Used->contains(std::string_view(Name)) ||
         UsedByFallbacks.contains(std::string_view(Name));
}

Condition Selection::resolve(Condition Guard) const {
  if (!Device)
    return Guard;
  return Guard.resolve([&](Condition Atom) -> std::optional<bool> {
    if (Atom.macro() == StrictMacro)
      return std::nullopt;
    return Atom.holds(Device->Language);
  });
}

bool Selection::includes(const Overload &O) const {
  return includes(*O.Owner) && mentions(O.Name) && !resolve(O.Guard).isNever();
}

std::vector<const Overload *> Selection::overloads() const {
  std::vector<const Overload *> Included;
  bool Whole = isWhole();
  for (const Builtin *Family : M.Builtins)
    for (const Overload &O : Family->Overloads)
      if (Whole || includes(O))
        Included.push_back(&O);
  return Included;
}
