#include "emit/ext/Library.h"
#include "emit/Output.h"
#include "emit/ext/FallbackPrinter.h"
#include "model/Lowering.h"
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
    P.printDeclarations(*Part, Names.getArrayRef(),
                        [](const Overload &) { return usesBuiltinTable(); });
    for (const FallbackFunction &F : Needed)
      if (P.enter(F.Emulates ? F.Possible : F.Guard))
        P.printDefinition(F,
                          F.Emulates ? "__attribute__((__overloadable__))"
                                     : StringRef(InternalSpecifiers),
                          Prefix);
    P.leave();
  }
  P.finish(OS);
}

static Error emitLibrary(const Selection &S, raw_ostream &OS) {
  std::vector<const Overload *> Overloads = S.overloads();
  std::erase_if(Overloads, [](const Overload *O) {
    return O->Lowered && O->Lowered->K != Lowering::Kind::Fallback;
  });
  printBanner(OS, S, "fallback-library",
              "The builtins that SPIR-V has no instruction for, in OpenCL C.");
  printFallbackDefinitions(S.M, Overloads, OS);
  return Error::success();
}

static const RegisterOutput
    Registered({"fallback-library", "",
                "OpenCL C for the builtins that SPIR-V lacks", emitLibrary});
