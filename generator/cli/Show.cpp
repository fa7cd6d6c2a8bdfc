// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen show: finds what a name, a glob, a symbol or an instruction means.

#include "cli/Explain.h"
#include "cli/Inputs.h"
#include "model/Lowering.h"
#include "model/Spelling.h"
#include "sema/SpecReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;
using namespace oclgen;

static Exit runShow();
static Command
    Show("show",
         "Explain a name; or look up a glob, a symbol or a SPIR-V instruction",
         runShow);
static cl::opt<std::string> Wanted(cl::Positional, cl::desc("NAME"),
                                   cl::sub(Show), cl::cat(optionCategory()));
static SpecOptions ShowInputs(Show);
static cl::opt<bool> Brief("brief", cl::desc("Leave out the SPIR-V lowerings"),
                           cl::sub(Show), cl::cat(optionCategory()));
static cl::opt<bool> NamesOnly("names",
                               cl::desc("Print only the names that match"),
                               cl::sub(Show), cl::cat(optionCategory()));

using Matches = std::vector<Entry>;

static Matches matching(const Catalog &All,
                        function_ref<bool(StringRef)> IsWanted) {
  Matches Found;
  for (const auto &[Name, E] : All)
    if (IsWanted(Name))
      Found.push_back(E);
  return Found;
}

/// Each match has only the wanted overloads.
static Matches withOverloads(Matches Found,
                             function_ref<bool(const Overload *)> IsWanted) {
  for (Entry &E : Found) {
    for (Form &F : E.Forms)
      erase_if(F.Overloads, std::not_fn(IsWanted));
    erase_if(E.Forms, [](const Form &F) { return F.Overloads.empty(); });
  }
  erase_if(Found, [](const Entry &E) { return E.Forms.empty(); });
  return Found;
}

/// The function's name in a mangled symbol; empty for any other text.
static StringRef nameInSymbol(StringRef Symbol) {
  size_t Length = 0;
  if (!Symbol.consume_front("_Z") || Symbol.consumeInteger(10, Length))
    return "";
  return Symbol.take_front(Length);
}

/// "OpIAdd" and "IAdd" are the same, and so are "CL.s_abs" and "s_abs".
static bool isWantedInstruction(StringRef Name) {
  return Name == Wanted || Name.split('.').second == Wanted ||
         (Name.consume_front("Op") && Name == Wanted);
}

static Exit reportUnknown(const Model &M, const Catalog &All) {
  if (any_of(concat<const Instruction *const>(M.Spirv->Instructions,
                                              M.Spirv->ModuleInstructions),
             [](const Instruction *I) { return I->Name == Wanted; }))
    return fail(createStringError("no builtin becomes " + Twine(Wanted)));

  Suggestion Nearest(Wanted);
  std::set<std::string> Longer;
  auto Consider = [&](StringRef Name) {
    Nearest.consider(Name);
    if (Name.contains_insensitive(Wanted))
      Longer.insert(Name.str());
  };
  for (const auto &[Name, E] : All) {
    Consider(Name);
    for (const std::string &Used : instructionsOf(E.overloads()))
      if (StringRef(Used).take_front(2) == StringRef(Wanted).take_front(2))
        Consider(Used);
  }
  Exit Status = fail(
      createStringError("nothing is named '" + Wanted + "'" + Nearest.hint()));
  constexpr size_t Most = 8;
  if (!Longer.empty()) {
    std::vector<std::string> Shown(Longer.begin(), Longer.end());
    sort(Shown, [](StringRef A, StringRef B) {
      return std::pair(A.size(), A) < std::pair(B.size(), B);
    });
    errs() << "names that contain it: "
           << join(ArrayRef(Shown).take_front(Most), ", ");
    if (Shown.size() > Most)
      errs() << " and " << Shown.size() - Most << " more";
    errs() << '\n';
  }
  return Status;
}

static Exit print(const Model &M, const Catalog &All, Matches Found,
                  bool Symbols = false) {
  if (Found.size() == 1 && !NamesOnly) {
    explain(M, All, Found.front(), {!Brief, Symbols});
    return Exit::Done;
  }
  sort(Found, [](const Entry &A, const Entry &B) { return A.Name < B.Name; });
  size_t Width = 0;
  for (const Entry &E : Found)
    Width = std::max(Width, E.Name.size());
  for (const Entry &E : Found) {
    if (NamesOnly || E.Summary.empty())
      outs() << E.Name << '\n';
    else
      outs() << left_justify(E.Name, Width + 2) << E.Summary << '\n';
  }
  return Exit::Done;
}

static Exit showGlob(const Model &M, const Catalog &All) {
  constexpr size_t MaxAlternatives = 1024;
  Expected<GlobPattern> Glob = GlobPattern::create(Wanted, MaxAlternatives);
  if (!Glob)
    return badUsage("'" + Wanted + "': " + toString(Glob.takeError()));
  Matches Found =
      matching(All, [&](StringRef Name) { return Glob->match(Name); });
  if (Found.empty())
    return fail(createStringError("no name matches '" + Wanted + "'"));
  return print(M, All, std::move(Found));
}

static Exit showSymbol(const Model &M, const Catalog &All, const Entry &E) {
  Matches Found = withOverloads({E}, [](const Overload *O) {
    return is_contained(symbolsOf(*O), Wanted.getValue());
  });
  if (Found.empty())
    return fail(createStringError("no overload of '" + E.Name +
                                  "' has the symbol '" + Wanted +
                                  "' on a SPIR or SPIR-V target"));
  return print(M, All, std::move(Found), /*Symbols=*/true);
}

static Exit runShow() {
  if (Wanted.empty())
    return badUsage("show needs a NAME");
  const Specs *Read = ShowInputs.read();
  if (!Read)
    return Exit::Failed;
  const Model &M = Read->M;
  const Catalog All = makeCatalog({M});

  if (const auto *Named = All.find(Wanted); Named != All.end())
    return print(M, All, {Named->second});
  if (Wanted.find_first_of("*?[{") != std::string::npos)
    return showGlob(M, All);
  if (const auto *Named = All.find(nameInSymbol(Wanted)); Named != All.end())
    return showSymbol(M, All, Named->second);
  Matches Found = withOverloads(
      matching(All, [](StringRef) { return true; }), [](const Overload *O) {
        return any_of(instructionsOf(O), isWantedInstruction);
      });
  return Found.empty() ? reportUnknown(M, All)
                       : print(M, All, std::move(Found));
}
