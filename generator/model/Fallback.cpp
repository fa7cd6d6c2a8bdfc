// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Fallback.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace oclgen;

Condition oclgen::asSpecified(Condition Guard) {
  return Guard.resolve([](Condition Atom) {
    return Atom.macro() == StrictMacro ? std::optional(true) : std::nullopt;
  });
}

Condition FallbackPart::granted(Condition Guard) const {
  return Guard.resolve([&](Condition Atom) {
    return OwnMacros.contains(Atom.macro()) ? std::optional(true)
                                            : std::nullopt;
  });
}

Condition FallbackModel::corrected(Condition Guard) const {
  if (Guard.kind() == Condition::Kind::Defined)
    return Truth.contains(Guard.macro())
               ? Condition::defined((TruthPrefix + Guard.macro()).str())
               : Guard;
  SmallVector<Condition, 8> Operands;
  for (Condition Operand : Guard.operands())
    Operands.push_back(corrected(Operand));
  if (Guard.operands() == ArrayRef(Operands))
    return Guard;
  if (Guard.kind() == Condition::Kind::Not)
    return !Operands.front();
  return Guard.kind() == Condition::Kind::AllOf ? Condition::allOf(Operands)
                                                : Condition::anyOf(Operands);
}
