// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/OverloadPattern.h"

#include "llvm/ADT/ArrayRef.h"

using namespace llvm;

namespace oclconform {

Expected<OverloadPattern> OverloadPattern::parse(StringRef Text) {
  constexpr size_t MostAlternatives = 1024;
  OverloadPattern P;
  P.Text = std::make_shared<std::string>(Text);
  if (Error E = GlobPattern::create(*P.Text, MostAlternatives).moveInto(P.Glob))
    return createStringError("'" + Text +
                             "' is not valid: " + toString(std::move(E)));
  return P;
}

std::vector<std::string> OverloadPattern::split(ArrayRef<std::string> Lists) {
  std::vector<std::string> Parts;
  for (StringRef List : Lists) {
    int Depth = 0;
    Parts.emplace_back();
    for (char C : List) {
      Depth += StringRef("([{").contains(C) - StringRef(")]}").contains(C);
      if (C == ',' && !Depth)
        Parts.emplace_back();
      else
        Parts.back() += C;
    }
  }
  for (std::string &Part : Parts)
    Part = StringRef(Part).trim().str();
  return Parts;
}

bool OverloadPattern::matches(StringRef Signature, StringRef Name,
                              StringRef Extension) const {
  // Otherwise "*half*" would take every overload with a half in it.
  if (text().contains('('))
    return Glob.match(Signature);
  return Glob.match(Name) || Glob.match(Extension);
}

} // namespace oclconform
