// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/suites/Fallbacks.h"

#include "emit/Text.h"
#include "emit/ext/Library.h"
#include "model/Fallback.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen::suites {

void printLibrary(raw_ostream &OS, const Model &M,
                  const FallbackLibrary &Library, StringRef Prefix) {
  const std::vector<const Overload *> &Overloads = Library.overloads();
  GuardPrinter Blocks(OS, LanguageMacro);
  for (const Overload *O : Overloads) {
    Blocks.enter(asSpecified(O->Guard));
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
  for (StringRef Name : Library.renamed())
    Macros[Name] = (Prefix + Name).str();
  for (const auto &[Name, Body] : Macros)
    OS << "#pragma push_macro(\"" << Name << "\")\n#undef " << Name
       << "\n#define " << Name << ' ' << Body << '\n';
  printFallbackDefinitions(M, Overloads, OS, Prefix);
  for (const auto &[Name, Body] : Macros)
    OS << "#pragma pop_macro(\"" << Name << "\")\n";
}

} // namespace oclgen::suites
