// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Catalog.h"
#include "derive/Wording.h"
#include "model/Fallback.h"
#include "model/Lowering.h"
#include "model/Mangling.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;
using Kind = Entry::Kind;

std::vector<const Overload *> Entry::overloads() const {
  std::vector<const Overload *> All;
  for (const Form &F : Forms)
    append_range(All, F.Overloads);
  return All;
}

std::vector<Condition> Entry::guards() const {
  std::vector<Condition> All;
  auto Add = [&](Condition Guard) {
    if (!is_contained(All, Guard))
      All.push_back(Guard);
  };
  for (const Overload *O : overloads())
    Add(O->Guard);
  for (const CompilerBuiltin *B : CompilerBuiltins)
    Add(B->Guard);
  for (const Macro *Defined : Macros)
    Add(Defined->Guard);
  if (Ty)
    Add(Value ? Ty->Guard & Value->Guard : Ty->Guard);
  if (Optional)
    Add(Optional->Guard);
  return All;
}

StringRef Entry::summaryOf(const Form &F) const {
  StringRef Own = F.family().Summary;
  return Own.empty() || Own == Forms.front().family().Summary ? Summary : Own;
}

namespace {

class CatalogBuilder {
public:
  explicit CatalogBuilder(const Selection &S) : S(S) {}

  Catalog build() {
    for (const Overload *O : S.overloads())
      addOverload(*O);
    for (const CompilerBuiltin &B : S.M.CompilerBuiltins)
      if (includes(B) && S.mentions(B.Name))
        add(Kind::Function, B).CompilerBuiltins.push_back(&B);
    for (const Macro &Defined : S.M.Macros)
      if (includes(Defined))
        addMacro(Defined);
    for (const FallbackPart *Part : S.M.Fallbacks->Parts)
      addHeadersOwn(*Part);
    for (const Type *Ty : S.M.Types)
      addType(*Ty);
    for (const Option *O : S.M.Options)
      addOption(*O);
    return std::move(Entries);
  }

private:
  bool includes(const Declaration &D) const {
    return S.includes(*D.Owner) && !S.resolve(D.Guard).isNever();
  }

  Entry &add(Kind K, const Declaration &D) {
    Entry &E = Entries[D.Name];
    if (!E.Text) {
      E = {K, "", D.Owner, D.Where, D.Name, &S.M.Docs->of(D.Name)};
      E.Summary = oneLine(E.Text->Summary);
    }
    if (E.Summary.empty())
      E.Summary = oneLine(D.Summary);
    return E;
  }

  Entry &addOverload(const Overload &O) {
    const Builtin &Family = *O.Family;
    Entry &E = add(Kind::Function, {O.Name, Family.Summary, O.Guard,
                                    Family.Owner, Family.Where});
    if (E.Forms.empty() || &E.Forms.back().family() != &Family)
      E.Forms.emplace_back();
    E.Forms.back().Overloads.push_back(&O);
    return E;
  }

  Entry &addMacro(const Macro &Defined) {
    Entry &E = add(Defined.Head == Defined.Name ? Kind::Constant : Kind::Macro,
                   Defined);
    E.Macros.push_back(&Defined);
    return E;
  }

  void addHeadersOwn(const FallbackPart &Part) {
    for (const Builtin *Family : Part.OwnFunctions)
      for (const Overload &O : Family->Overloads)
        if (S.includes(O) && isFreeForHeader(O.Name))
          addOverload(O).OnlyIn = &Part;
    for (const Macro &Defined : Part.OwnDefinitions)
      if (includes(Defined) && isFreeForHeader(Defined.Name))
        addMacro(Defined).OnlyIn = &Part;
  }

  bool isFreeForHeader(StringRef Name) const {
    const auto *Found = Entries.find(Name);
    return Found == Entries.end() || Found->second.OnlyIn;
  }

  void addType(const Type &Ty) {
    Declaration D{Ty.Name, Ty.Summary, Ty.Guard, Ty.Owner, Ty.Where};
    // A second type of that name only stands in for the first in prototypes.
    if (!includes(D) || S.M.findType(Ty.Name) != &Ty)
      return;
    Entry &E = add(Kind::Type, D);
    E.Ty = &Ty;
    if (Ty.is(Type::Kind::Vector) && E.Text->Summary.empty())
      E.Summary = ("A vector of " + Twine(Ty.Width) + " " + Ty.Element->Name +
                   " components")
                      .str();
    for (const Enumerator &Value : Ty.Enumerators) {
      D = {Value.Name, "", Ty.Guard & Value.Guard, Ty.Owner, Ty.Where};
      if (!includes(D))
        continue;
      Entry &Constant = add(Kind::Constant, D);
      Constant.Ty = &Ty;
      Constant.Value = &Value;
    }
  }

  void addOption(const Option &O) {
    const Option *Of = O.Extension ? &O : extensionOf(S.M, O);
    bool Wanted = Of ? S.includes(*Of->Extension)
                     : !S.Only || S.Only->contains(std::string_view(CoreName));
    if (Wanted && !S.resolve(O.Guard).isNever())
      add(O.Extension ? Kind::Extension : Kind::Feature,
          {O.Name, O.Summary, O.Guard, O.Extension, O.Where})
          .Optional = &O;
  }

  const Selection &S;
  Catalog Entries;
};

} // namespace

Catalog oclgen::makeCatalog(const Selection &S) {
  return CatalogBuilder(S).build();
}

std::vector<std::string>
oclgen::instructionsOf(ArrayRef<const Overload *> Overloads) {
  SetVector<std::pair<StringRef, StringRef>> Used;
  for (const Overload *O : Overloads)
    for (const Lowering *L = O->Lowered; L; L = L->AtRunTime.Instead)
      for (const Step &Next : L->Steps)
        if (Next.K == Step::Kind::Instruction)
          Used.insert({Next.Op->Extended ? "CL." : "", Next.Op->Name});
        else if (Next.K == Step::Kind::Variable && Next.Operands[0].Named)
          Used.insert({"BuiltIn.", Next.Operands[0].Named->Name});
  std::vector<std::string> Names;
  for (auto [Set, Name] : Used)
    Names.push_back((Set + Name).str());
  return Names;
}

SmallVector<std::string, 2> oclgen::symbolsOf(const Overload &O) {
  SmallVector<std::string, 2> Symbols = {mangle(O, {64})};
  if (std::string Narrow = mangle(O, {32}); Narrow != Symbols.front())
    Symbols.push_back(std::move(Narrow));
  return Symbols;
}
