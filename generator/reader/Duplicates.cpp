// Finds overloads that no compiler could tell apart.

#include "reader/Context.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static bool sameParameters(const Overload &A, const Overload &B) {
  return A.Variadic == B.Variadic &&
         llvm::equal(A.Parameters, B.Parameters,
                     [](const Parameter &P, const Parameter &Q) {
                       return P.Ty->Canonical == Q.Ty->Canonical;
                     });
}

static void reportDuplicate(Context &C, const Record &Def, const Overload &O,
                            const Record &OtherDef, const Overload &Other) {
  Place Here{&Def, O.Family->Prototype};
  if (O.Result->Canonical != Other.Result->Canonical)
    C.Diags.error(Here, "two overloads '" + O.signature() +
                            "' differ only in their result: '" +
                            O.Result->Name + "' and '" + Other.Result->Name +
                            "'");
  else
    C.Diags.error(Here, "duplicate overload '" + O.signature() + "'");
  C.Diags.note({&OtherDef, Other.Family->Prototype},
               &Def == &OtherDef ? "another row of the same For declares it"
                                 : "the other one is declared here");
}

void oclgen::checkOverloads(Context &C) {
  struct Entry {
    const Overload *O;
    const Record *Def;
    /// The entry before it with the same hash, or 0.
    unsigned Previous;
  };
  std::vector<Entry> Entries(1);
  size_t Count = 0;
  for (const ExpandedBuiltin &B : C.Expanded)
    Count += B.Rows.size();
  DenseMap<unsigned, unsigned> Latest(Count);
  // One report for each pair of families.
  DenseSet<std::pair<const Record *, const Record *>> Reported;

  for (const ExpandedBuiltin &B : C.Expanded) {
    for (const Overload &O : B.Family->Overloads) {
      size_t Hash = hash_value(O.Name);
      for (const Parameter &P : O.Parameters)
        Hash = Hash * 31 +
               DenseMapInfo<const Type *>::getHashValue(P.Ty->Canonical);
      unsigned &Last = Latest[static_cast<unsigned>(Hash) >> 1];
      bool Duplicate = false;
      for (unsigned I = Last; I && !Duplicate; I = Entries[I].Previous) {
        const Entry &E = Entries[I];
        Duplicate = E.O->Name == O.Name && sameParameters(*E.O, O) &&
                    (E.O->Guard & O.Guard).satisfiable();
        if (Duplicate && Reported.insert({B.Def, E.Def}).second)
          reportDuplicate(C, *B.Def, O, *E.Def, *E.O);
      }
      if (!Duplicate) {
        Entries.push_back({&O, B.Def, Last});
        Last = Entries.size() - 1;
      }
    }
  }
}
