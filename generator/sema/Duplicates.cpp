// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds overloads that no compiler could tell apart.

#include "model/Mangling.h"
#include "sema/Context.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

/// Equal for types that are one type at some address width.
static size_t roughHash(const Type &Ty) {
  const Type &Plain = *Ty.Canonical;
  if (Plain.is(Type::Kind::Pointer) || Plain.is(Type::Kind::Atomic))
    return roughHash(*Plain.Element) * 7 +
           (Plain.Space ? Plain.Space->Number : 9);
  if (Plain.is(Type::Kind::Integer) && Plain.Bits % 32 == 0)
    return Plain.Signed;
  return DenseMapInfo<const Type *>::getHashValue(&Plain);
}

static bool sameParameters(const Overload &A, const Overload &B,
                           unsigned AddressBits) {
  return A.Variadic == B.Variadic &&
         llvm::equal(A.Parameters, B.Parameters,
                     [&](const Parameter &P, const Parameter &Q) {
                       return isSameType(*P.Ty, *Q.Ty, AddressBits);
                     });
}

/// Why \p O cannot stand beside \p Other; empty if it can. One that repeats
/// another at only one address width is a harmless redeclaration there.
static std::string clash(const Overload &O, const Overload &Other) {
  bool At32 = sameParameters(O, Other, 32), At64 = sameParameters(O, Other, 64);
  if (!(At32 || At64) || O.Name != Other.Name || !O.Guard.overlaps(Other.Guard))
    return "";
  if ((At32 && !isSameType(*O.Result, *Other.Result, 32)) ||
      (At64 && !isSameType(*O.Result, *Other.Result, 64)))
    return ("two overloads '" + O.signature() +
            "' differ only in their result: '" + O.Result->Name + "' and '" +
            Other.Result->Name + "'" +
            (At32 == At64 ? ""
             : At32       ? ", with 32-bit addresses"
                          : ", with 64-bit addresses"))
        .str();
  return At32 && At64 ? "duplicate overload '" + O.signature() + "'" : "";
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
        Hash = Hash * 1000003 + roughHash(*P.Ty);
      unsigned &Last = Latest[static_cast<unsigned>(Hash) >> 1];
      std::string Cause;
      const Entry *Other = &Entries[Last];
      while (Other->O && (Cause = clash(O, *Other->O)).empty())
        Other = &Entries[Other->Previous];
      if (!Other->O) {
        Entries.push_back({&O, B.Def, Last});
        Last = Entries.size() - 1;
      } else if (Reported.insert({B.Def, Other->Def}).second) {
        C.Diags.error({B.Def, O.Family->Prototype}, Cause);
        C.Diags.note({Other->Def, Other->O->Family->Prototype},
                     B.Def == Other->Def
                         ? "another row of the same For declares it"
                         : "the other one is declared here");
      }
    }
  }
}
