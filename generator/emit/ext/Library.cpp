// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/ext/Library.h"
#include "emit/ext/FallbackPrinter.h"

using namespace llvm;
using namespace oclgen;

void oclgen::printFallbackDefinitions(const Model &M,
                                      ArrayRef<const Overload *> Overloads,
                                      raw_ostream &OS, StringRef Prefix) {
  DenseSet<const Overload *> Wanted(from_range, Overloads);
  DenseSet<const FallbackFunction *> All = neededFunctions(M, Overloads);
  auto IsNeeded = [&](const FallbackFunction &F) { return All.contains(&F); };

  Selection Whole{M};
  FallbackPrinter P(Whole);
  for (const FallbackPart *Part : M.Fallbacks->Parts) {
    auto Needed = make_filter_range(Part->Functions, IsNeeded);
    if (Needed.empty())
      continue;
    printHeading(P.out(), Part->Owner->Name);
    P.printTexts(*Part);
    P.printTypes(*Part);

    P.printDeclarations(*Part, calledBuiltins(M, *Part, All, Wanted),
                        usesBuiltinTable());
    P.printShielded([&] {
      for (const FallbackFunction &F : Needed) {
        if (!P.enter(F.Emulates ? F.Possible : F.Guard))
          continue;
        P.printSummary(F);
        P.out() << (F.Emulates ? "__attribute__((__overloadable__))"
                               : internalSpecifiers(F))
                << ' ' << P.head(F, Prefix) << " {\n"
                << F.Body << "}\n";
      }
    });
  }
  P.finish(OS);
}
