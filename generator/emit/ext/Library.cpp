// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/ext/Library.h"
#include "emit/ext/FallbackPrinter.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace oclgen;

void oclgen::printFallbackDefinitions(const Model &M,
                                      ArrayRef<const Overload *> Overloads,
                                      raw_ostream &OS, StringRef Prefix) {
  DenseSet<const Overload *> Wanted(from_range, Overloads);
  DenseSet<StringRef> Called;
  auto IsNeeded = [&](const FallbackFunction &F) {
    return F.Emulates ? Wanted.contains(F.Emulates) : Called.contains(F.Name);
  };
  for (size_t Known = -1; Known != Called.size();) {
    Known = Called.size();
    for (const FallbackPart *Part : M.Fallbacks->Parts)
      for (const FallbackFunction &F : Part->Functions)
        if (IsNeeded(F))
          Called.insert_range(F.Calls);
  }

  Selection Whole{M};
  FallbackPrinter P(Whole);
  for (const FallbackPart *Part : M.Fallbacks->Parts) {
    auto Needed = make_filter_range(Part->Functions, IsNeeded);
    if (Needed.empty())
      continue;
    printHeading(P.out(), Part->Owner->Name);
    P.printTexts(*Part);
    P.printTypes(*Part);

    // Clang's table lacks many extensions, and a definition hides its
    // namesakes.
    SetVector<StringRef> Names;
    for (const FallbackFunction &F : Needed) {
      for (StringRef Name : F.Calls)
        if (any_of(M.Fallbacks->Overloads.at(Name), [&](const Overload *O) {
              return O->Family->Owner == Part->Owner || Wanted.contains(O);
            }))
          Names.insert(Name);
    }
    P.printDeclarations(*Part, Names.getArrayRef(), usesBuiltinTable(),
                        [](const Overload &) { return Condition(); });
    P.printShielded([&] {
      for (const FallbackFunction &F : Needed) {
        if (!P.enter(F.Emulates ? F.Possible : F.Guard))
          continue;
        P.printSummary(F);
        P.out() << P.definition(F,
                                F.Emulates ? "__attribute__((__overloadable__))"
                                           : internalSpecifiers(F),
                                Prefix);
      }
    });
  }
  P.finish(OS);
}
