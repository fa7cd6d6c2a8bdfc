// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/FallbackLibrary.h"
#include "model/Fallback.h"

using namespace llvm;

namespace oclgen::suites {

FallbackLibrary::FallbackLibrary(const Model &M,
                                 std::vector<const Overload *> Wanted)
    : M(M), Overloads(std::move(Wanted)), Guard(Condition::never()) {
  for (const Overload *O : Overloads)
    Guard = Guard | asSpecified(O->Guard);
  for (const Overload *O : Overloads)
    follow(O->Name);
}

void FallbackLibrary::follow(StringRef Name) {
  if (!Followed.insert(Name).second)
    return;
  auto IsDefined = [&](const Overload *O) {
    return is_contained(Overloads, O);
  };
  std::vector<const Overload *> Namesakes = M.findOverloads(Name);
  bool AllDefined = all_of(Namesakes, IsDefined);
  if (!AllDefined) {
    // A name with overloads in this unit is most likely called for those.
    bool Shared = any_of(Namesakes, IsDefined);
    Condition Exists = Condition::never();
    for (const Overload *O : Namesakes)
      if (!Shared || IsDefined(O))
        Exists = Exists | asSpecified(O->Guard);
    Guard = Guard & Exists;
  }

  for (const FallbackPart *Part : M.Fallbacks->Parts)
    for (const FallbackFunction &F : Part->Functions) {
      if (F.Name != Name || F.Alternative ||
          (F.Emulates && !IsDefined(F.Emulates)))
        continue;
      if (AllDefined)
        Renamed.insert(Name);
      for (StringRef Callee : F.Calls)
        follow(Callee);
    }
}

} // namespace oclgen::suites
