// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the classes of schema/library.td.

#include "model/Derivation.h"
#include "sema/Context.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static bool namesABuiltin(const Model &M, const GlobPattern &Glob) {
  return any_of(make_first_range(M.OverloadsByName),
                [&](StringRef Name) { return Glob.match(Name); });
}

static void readNames(Context &C, const Record &Def, Derivation &D) {
  bool Bundled = C.locationOf(Def).File.starts_with("defs/library/");
  for (StringRef Name : Def.getValueAsListOfStrings("Names")) {
    Expected<GlobPattern> Glob =
        GlobPattern::create(Name, /*MaxSubPatterns=*/256);
    if (!Glob) {
      C.Diags.error({&Def, Name}, toString(Glob.takeError()));
      continue;
    }
    // A copy of the bundled specs may have left the builtin's file out.
    if (!Bundled && !namesABuiltin(C.M, *Glob))
      C.reportUnknownBuiltin(Def, Name);
    D.Names.push_back(std::move(*Glob));
  }
}

void oclgen::readDerivations(Context &C) {
  for (const Record *Def : C.definitions("Derivable")) {
    Derivation &D = C.Store.make<Derivation>();
    readNames(C, *Def, D);
    for (const Record *Whole : Def->getValueAsListOfDefs("Units"))
      D.Units.push_back(C.ownerOf(*Whole));
    D.Body = Def->getValueAsString("Body");
    D.Needs = Def->getValueAsListOfStrings("Needs");
    D.ForScalars = Def->getValueAsBit("ForScalars");
    D.TrueIsAllOnes = Def->getValueAsBit("TrueIsAllOnes");
    if (Def->isSubClassOf("Derivation") && D.Body.trim().empty())
      C.Diags.error({Def, "Derivation"}, "a Derivation needs a body");
    C.M.Derivations.push_back(&D);
  }
}
