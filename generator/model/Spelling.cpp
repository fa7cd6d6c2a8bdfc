// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Spelling.h"

using namespace llvm;
using namespace oclgen;

// A third of a short name may be wrong; long names share long prefixes, so
// they get no more than four edits.
Suggestion::Suggestion(StringRef Typed)
    : Typed(Typed), Limit(std::min<size_t>((Typed.size() + 2) / 3, 4) + 1) {}

Suggestion &Suggestion::consider(StringRef Candidate) {
  unsigned Distance = Typed.edit_distance_insensitive(Candidate, true, Limit);
  // Swapped letters are two edits, but the likeliest slip.
  if (Distance == 2 && std::is_permutation(Typed.begin(), Typed.end(),
                                           Candidate.begin(), Candidate.end()))
    Distance = 0;
  if (Distance < Limit && Candidate != Typed) {
    Best = Candidate;
    Limit = Distance;
  }
  return *this;
}

std::string Suggestion::hint() const {
  return Best.empty() ? "" : "; did you mean '" + Best + "'?";
}
