// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the macros and the other lines of opencl_ext.h.

#include "sema/FallbackParts.h"
#include "syntax/FallbackSource.h"
#include "syntax/Scanner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static std::string defineMacro(StringRef Head, StringRef Body) {
  std::string Text = ("#define " + Head).str();
  std::string Lines = reindent(Body, Body.trim().contains('\n') ? 2 : 0);
  for (StringRef Line : split(StringRef(Lines).rtrim(), '\n'))
    if (!Line.empty())
      Text.append(Line.starts_with(" ") ? " \\\n" : " ").append(Line);
  return Text + '\n';
}

namespace {

class TextReader {
public:
  TextReader(Context &C, const FallbackModel &Out) : C(C), Out(Out) {}

  void read(const Record &Def, PlacedPart &Place) {
    FallbackPart &Part = *Place.Part;
    size_t First = Part.Texts.size();
    std::string Code = reindent(Def.getValueAsString("Text"), 0);
    Condition Required = C.conditions(Def, "Requires");
    std::vector<Row> Rows = C.rows(Def, *Def.getValueInit("For"));
    C.checkVariablesAreUsed(Def, Rows);
    for (const Row &R : Rows) {
      if (Def.isSubClassOf("HeaderMacro"))
        addMacro(Def, R.Bindings, Required & R.Guard, Part);
      else
        Part.Texts.push_back({C.M.substitute(Code, R.Bindings),
                              Out.corrected(Required & R.Guard)});
    }
    for (const FallbackText &Added : drop_begin(Part.Texts, First))
      forEachMacro(Added.Text, [&](StringRef Name) {
        if (!Name.starts_with(RequestPrefix))
          (Name.starts_with("__OCLEXT_") ? Place.Switches : Part.Defines)
              .push_back(C.Store.save(Name));
      });
  }

private:
  /// Of the macros of one name, the first that can be is defined.
  void addMacro(const Record &Def, ArrayRef<Binding> Values, Condition Guard,
                FallbackPart &Part) {
    auto Field = [&](StringRef Name) {
      return C.Store.save(C.M.substitute(Def.getValueAsString(Name), Values));
    };
    StringRef Head = Field("Head"), Name = Head.split('(').first;
    if (!isIdentifier(Name))
      return C.Diags.error({&Def, Def.getValueAsString("Head")},
                           "expected NAME or NAME(parameters)");
    Macro Defined{{Name, Def.getValueAsString("Summary"), Guard, Part.Owner,
                   C.locationOf(Def)},
                  Head,
                  Field("Text")};

    Guard = Out.corrected(Guard);
    Condition &Before =
        Taken.try_emplace(Name, Condition::never()).first->second;
    Part.Texts.push_back(
        {defineMacro(Head, Defined.Body), Guard & (!Before).given(Guard)});
    Before = Before | Guard;

    auto Same = find_if(Part.OwnDefinitions,
                        [&](const Macro &Other) { return Other.Name == Name; });
    if (Same != Part.OwnDefinitions.end())
      Same->Guard = (Same->Guard | Defined.Guard).given({});
    else if (!Defined.Summary.empty() && !Name.starts_with("__"))
      Part.OwnDefinitions.push_back(Defined);
  }

  Context &C;
  const FallbackModel &Out;
  /// Where each macro has been defined so far.
  DenseMap<StringRef, Condition> Taken;
};

} // namespace

void oclgen::readHeaderTexts(Context &C, PlacedParts &Parts,
                             const FallbackModel &Out) {
  TextReader Reader(C, Out);
  for (const Record *Def : C.definitions("HeaderText"))
    Reader.read(*Def, placeOf(C, Parts, *Def));
}
