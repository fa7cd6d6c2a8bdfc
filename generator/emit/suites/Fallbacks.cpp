// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/suites/Fallbacks.h"

#include "emit/Text.h"
#include "emit/ext/Library.h"
#include "model/Fallback.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen::suites {

FallbackLibrary::FallbackLibrary(const Model &M,
                                 std::vector<const Overload *> Wanted)
    : M(M), Overloads(std::move(Wanted)), Guard(Condition::never()) {
  for (const Overload *O : Overloads)
    Guard = Guard | specified(O->Guard);
  for (const Overload *O : Overloads)
    follow(O->Name);
}

void FallbackLibrary::follow(StringRef Name) {
  if (!Followed.insert(Name).second)
    return;
  auto IsDefined = [&](const Overload *O) {
    return is_contained(Overloads, O);
  };
  std::vector<const Overload *> Namesakes = M.Fallbacks->Overloads.lookup(Name);
  bool AllDefined = all_of(Namesakes, IsDefined);
  if (!AllDefined) {
    // A name with overloads in this unit is most likely called for those.
    bool Shared = any_of(Namesakes, IsDefined);
    Condition Exists = Condition::never();
    for (const Overload *O : Namesakes)
      if (!Shared || IsDefined(O))
        Exists = Exists | specified(O->Guard);
    Guard = Guard & Exists;
  }

  for (const FallbackPart *Part : M.Fallbacks->Parts)
    for (const FallbackFunction &F : Part->Functions) {
      if (F.Name != Name || (F.Emulates && !IsDefined(F.Emulates)))
        continue;
      if (AllDefined)
        Renamed.insert(Name);
      for (StringRef Callee : F.Calls)
        follow(Callee);
    }
}

void FallbackLibrary::print(raw_ostream &OS, StringRef Prefix) const {
  GuardPrinter Blocks(OS, LanguageMacro);
  for (const Overload *O : Overloads) {
    Blocks.enter(specified(O->Guard));
    OS << portableName(*O->Result) << " __attribute__((overloadable)) "
       << Prefix << O->Name;
    printParameters(OS, *O);
    OS << ";\n";
  }
  Blocks.close();

  // The device has the extension's types even if it lacks its macro, so the
  // definitions must not bring their own.
  std::map<StringRef, std::string> Macros;
  if (const Unit &Owner = *Overloads.front()->Owner; Owner.isExtension())
    Macros[Owner.Name] = "1";
  for (StringRef Name : Renamed)
    Macros[Name] = (Prefix + Name).str();
  for (const auto &[Name, Body] : Macros)
    OS << "#pragma push_macro(\"" << Name << "\")\n#undef " << Name
       << "\n#define " << Name << ' ' << Body << '\n';
  printFallbackDefinitions(M, Overloads, OS, Prefix);
  for (const auto &[Name, Body] : Macros)
    OS << "#pragma pop_macro(\"" << Name << "\")\n";
}

} // namespace oclgen::suites
