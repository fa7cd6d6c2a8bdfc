// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Explain.h"
#include "derive/Emulations.h"
#include "derive/Wording.h"
#include "model/Lowering.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

/// Fills lines, because the text has paragraphs of any length.
static void printFilled(unsigned Indent, const Twine &Text) {
  constexpr size_t Columns = 100;
  std::string Whole = Text.str();
  SmallVector<StringRef> Words;
  SplitString(Whole, Words);
  size_t Column = 0;
  for (StringRef Word : Words) {
    if (Column && Column + 1 + Word.size() > Columns) {
      outs() << '\n';
      Column = 0;
    }
    unsigned Gap = Column ? 1 : Indent;
    outs().indent(Gap) << Word;
    Column += Gap + Word.size();
  }
  if (Column)
    outs() << '\n';
}

static void printLines(unsigned Indent, StringRef Text) {
  if (!Text.empty())
    for (StringRef Line : split(Text, '\n'))
      outs().indent(Indent) << Line << '\n';
}

static void printField(StringRef Label, const Twine &Value) {
  if (std::string Text = oneLine(Value.str()); !Text.empty())
    outs() << "  " << Label << ": " << Text << '\n';
}

static void printTitle(const Twine &Title, StringRef Summary, const Unit *Owner,
                       Location Where) {
  static ListSeparator BlankLine("\n");
  outs() << BlankLine << oneLine(Title.str()) << '\n';
  printFilled(2, Summary);
  printField("defined at", Where.File + ":" + Twine(Where.Line) +
                               (Owner ? " (" + Owner->Name + ")" : Twine()));
}

static void printOverload(const Overload &O, Detail Wanted) {
  outs() << "    " << O.prototype() << '\n';
  auto PrintList = [](StringRef Label, const auto &Names) {
    if (!Names.empty())
      outs() << "        " << Label << ": " << join(Names, ", ") << '\n';
  };
  if (Wanted.Symbols)
    PrintList("symbol", symbolsOf(O));
  if (!Wanted.Lowerings || !O.Lowered)
    return;
  for (const std::string &Line : O.Lowered->describe(O))
    printLines(8, Line);
  PrintList("capabilities", O.Lowered->capabilities());
  PrintList("SPIR-V extensions", O.Lowered->extensions());
  if (const Lowering *Instead = O.Lowered->onTarget();
      Instead && Instead->K == Lowering::Kind::None)
    printLines(8, "refused only in LLVM IR: " + Instead->Reason.str());
}

static void printForm(const Model &M, const Entry &E, const Form &F,
                      Detail Wanted) {
  std::map<Condition, std::vector<const Overload *>> ByGuard;
  for (const Overload *O : F.Overloads)
    ByGuard[O->Guard].push_back(O);
  printTitle(Pattern(M, F).withoutBraces(), E.summaryOf(F), F.family().Owner,
             F.family().Where);
  for (const auto &[Guard, Overloads] : ByGuard) {
    printField("available", availability(Guard));
    for (const Overload *O : Overloads)
      printOverload(*O, Wanted);
  }
}

static void printDeclaration(const Twine &Title, const Entry &E,
                             const Declaration &D) {
  printTitle(Title, E.Summary, D.Owner, D.Where);
  printField("available", availability(D.Guard));
}

static void printType(const Entry &E) {
  const Type &Ty = *E.Ty;
  printTitle("type " + Ty.Name, E.Value ? "" : E.Summary, Ty.Owner, Ty.Where);
  printField("available", availability(E.guards().back()));
  if (E.Value && !E.Summary.empty())
    printField(E.Name, E.Summary);
  printLines(2, definitionOf(Ty));
}

static void printOption(const Catalog &All, const Entry &E) {
  const Option &O = *E.Optional;
  const Unit *U = O.Extension;
  printTitle((U ? "extension " : "feature ") + O.Name, E.Summary, nullptr,
             O.Where);
  printField("available", availability(O.Guard));
  printField("depends on",
             join(map_range(O.Depends, [](const Option *D) { return D->Name; }),
                  ", "));
  if (!O.Needs.isAlways())
    printField("needs", O.Needs.toProse());
  if (!U)
    return;
  printField("version", U->Version);
  printField("kind", kindName(*U));
  printField("source", U->Source);
  printField("in OpenCL C", U->Spelling);
  printField("not in OpenCL C", U->NoSpelling);
  std::vector<StringRef> Functions, Macros, InHeader;
  auto IsOwn = [&](const auto *Declared) { return Declared->Owner == U; };
  for (const auto &[Name, Member] : All) {
    if (any_of(Member.overloads(), IsOwn))
      (Member.OnlyIn ? InHeader : Functions).push_back(Name);
    else if (any_of(Member.Macros, IsOwn))
      (Member.OnlyIn ? InHeader : Macros).push_back(Name);
  }
  printField("builtins", join(Functions, ", "));
  printField("macros", join(Macros, ", "));
  printField("added by opencl_ext.h", join(InHeader, ", "));
}

static void printText(const Model &M, const Entry &E) {
  bool Started = false;
  auto Start = [&](bool Wanted, StringRef Label) {
    if (Wanted && !std::exchange(Started, true))
      outs() << "\nabout " << E.Name << '\n';
    if (Wanted && !Label.empty())
      outs() << "  " << Label << ":\n";
  };
  std::vector<const Overload *> Overloads = E.overloads();

  Start(!E.Text->Details.empty(), "");
  for (StringRef Paragraph : E.Text->Details)
    printFilled(2, Paragraph);

  Meanings Parameters = parametersOf(E, Overloads);
  Start(!Parameters.empty(), "parameters");
  for (const auto &[Names, Meaning] : Parameters)
    printFilled(4, Twine(Names) + ": " + Meaning);

  Start(!E.Text->Undefined.empty(), "undefined");
  for (StringRef Paragraph : E.Text->Undefined)
    printFilled(4, Paragraph);

  std::vector<AccuracyRow> Bounds = accuracyOf(M, E, Overloads);
  Start(!Bounds.empty(), "accuracy");
  for (const AccuracyRow &Row : Bounds)
    printFilled(4, Row.Label + ": " + Row.Bound);

  for (const auto &[O, Text] : examplesOf(M, Overloads)) {
    Start(true, "example of " + O->signature());
    printLines(4, Text);
  }

  SetVector<const FallbackPart *> Parts;
  auto Emulated = findEmulations(M);
  for (const Overload *O : Overloads)
    if (const FallbackPart *Part = Emulated.lookup(O).Part)
      Parts.insert(Part);
  if (E.OnlyIn)
    Parts.insert(E.OnlyIn);
  for (const FallbackPart *Part : Parts) {
    Start(true, E.OnlyIn ? "only in opencl_ext.h" : "fallback in opencl_ext.h");
    printLines(4, inclusionOf(*Part));
  }

  SetVector<const Unit *> Units;
  if (!E.Optional && !E.OnlyIn) {
    Units.insert(E.Owner);
    for (const Form &F : E.Forms)
      Units.insert(F.family().Owner);
  }
  for (const Unit *U : Units)
    if (auto Link = M.Docs->Links.find(U); Link != M.Docs->Links.end()) {
      Start(true, "");
      printField("specification", Link->second);
    }
}

void oclgen::explain(const Model &M, const Catalog &All, const Entry &E,
                     Detail Wanted) {
  for (const Form &F : E.Forms)
    printForm(M, E, F, Wanted);
  for (const CompilerBuiltin *B : E.CompilerBuiltins) {
    printDeclaration(B->Prototype, E, *B);
    printField("implemented by", "the compiler; no header declares it");
  }
  for (const Macro *Defined : E.Macros)
    printDeclaration(macroTitle(E, *Defined), E, *Defined);
  if (E.Ty)
    printType(E);
  if (E.Optional)
    printOption(All, E);
  printText(M, E);
}
