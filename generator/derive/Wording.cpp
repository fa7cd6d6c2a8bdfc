// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Wording.h"
#include "model/Fallback.h"
#include "syntax/FallbackSource.h"
#include "syntax/Scanner.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace oclgen;

std::string oclgen::oneLine(StringRef Text) {
  SmallVector<StringRef, 32> Words;
  SplitString(Text, Words);
  return join(Words, " ");
}

StringRef oclgen::kindName(const Unit &U) {
  constexpr std::array Names = {"core", "OpenCL C", "macros only",
                                "SPIR-V only"};
  return Names[static_cast<size_t>(U.K)];
}

/// Puts phrases, in the guise of macros, for the commonest long terms.
static Condition abridged(Condition Guard) {
  using Kind = Condition::Kind;
  if (Guard == !Condition::defined(EmbeddedMacro))
    return Condition::defined("the full profile");
  bool All = Guard.kind() == Kind::AllOf;
  if (!All && Guard.kind() != Kind::AnyOf)
    return Guard;
  SmallVector<Condition> Terms(map_range(Guard.operands(), abridged));
  for (auto [Version, Next] :
       zip(LanguageVersions, drop_begin(LanguageVersions))) {
    Condition From = Condition::since(All ? Version : Next);
    Condition Before = !Condition::since(All ? Next : Version);
    if (!is_contained(Terms, From) || !is_contained(Terms, Before))
      continue;
    erase(Terms, From);
    *find(Terms, Before) = Condition::defined(
        (All ? "OpenCL C " : "a version other than ") + versionName(Version));
  }
  return All ? Condition::allOf(Terms) : Condition::anyOf(Terms);
}

std::string oclgen::availability(Condition Guard) {
  Condition Strict = Condition::defined(StrictMacro);
  Condition Specified = abridged(Guard.given(Strict));
  Condition InClang = abridged(Guard.given(!Strict));
  if (Specified == InClang)
    return Specified.toProse();
  if (Specified.isNever())
    return InClang.toProse() + " (only clang declares it)";
  return Specified.toProse() + "; as in clang: " + InClang.toProse();
}

StringRef oclgen::valueOf(const Model &M, const Pattern::Variable &V,
                          const Overload &O) {
  std::optional<Binding> B = M.lookUp(V.Name, O.Bindings);
  return !B || B->Pasted.empty() ? StringRef(NoValue) : B->Word;
}

/// The bundled specs write T where that is shorter than Khronos' gentype.
static std::string shownName(StringRef Name, const Builtin &Family) {
  bool IsShort = is_contained({"T", "sT", "uT", "iT"}, Name) &&
                 Family.Owner->Bundled && !Family.Prototype.contains("gentype");
  return IsShort ? (Name.drop_back() + "gentype").str() : Name.str();
}

Pattern::Pattern(const Model &M, const Form &F) {
  const Overload &First = *F.Overloads.front();
  if (F.Overloads.size() == 1) {
    Prototype = First.prototype();
    return;
  }
  std::string Written = oneLine(F.family().Prototype);
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  // Neither this keyword nor a type's second name is OpenCL C.
  SmallVector<Binding> Shown = {{"constexpr"}};
  forEachIdentifier(Written, [&](StringRef Word) {
    std::optional<Binding> B = M.lookUp(Word, First.Bindings);
    if (!B) {
      if (const Type *Ty = M.findType(Word))
        Shown.push_back({Word, Ty->Name, Ty->Name});
      return;
    }
    if (any_of(Shown, [&](const Binding &Seen) { return Seen.Name == Word; }))
      return;
    Variable V{Word.str(), shownName(Word, F.family())};
    StringRef Value = valueOf(M, V, First);
    if (any_of(F.Overloads,
               [&](const Overload *O) { return valueOf(M, V, *O) != Value; })) {
      Variables.push_back(V);
      B->Word = B->Pasted = Saver.save("{" + V.Shown + "}");
    }
    Shown.push_back(*B);
  });
  Prototype = oneLine(M.substitute(Written, Shown));
  if (size_t Gap = Prototype.find("( "); Gap != std::string::npos)
    Prototype.erase(Gap + 1, 1);
}

std::string Pattern::withoutBraces() const {
  std::string Text = Prototype;
  std::erase_if(Text, [](char C) { return C == '{' || C == '}'; });
  return Text;
}

Meanings oclgen::parametersOf(const Entry &E,
                              ArrayRef<const Overload *> Overloads) {
  MapVector<StringRef, bool> IsConstant;
  for (const Overload *O : Overloads)
    for (const Parameter &P : O->Parameters)
      IsConstant[P.Name] |= P.Constant;
  auto Note = [&](StringRef Word) { IsConstant[Word]; };
  forEachIdentifier(E.Text->Prototype, Note);
  for (const CompilerBuiltin *B : E.CompilerBuiltins)
    forEachIdentifier(B->Prototype, Note);
  for (const Macro *Defined : E.Macros)
    forEachIdentifier(Defined->Head, Note);

  Meanings Rows;
  for (auto [Name, Constant] : IsConstant) {
    auto Found = E.Text->Parameters.find(Name);
    std::string Meaning =
        Found == E.Text->Parameters.end() ? "" : oneLine(Found->second);
    if (Constant && !StringRef(Meaning).contains("constant"))
      Meaning += Meaning.empty() ? "a constant" : "; a constant";
    if (Meaning.empty())
      continue;
    if (!Rows.empty() && Rows.back().second == Meaning)
      Rows.back().first += ", " + Name.str();
    else
      Rows.emplace_back(Name, Meaning);
  }
  return Rows;
}

std::vector<AccuracyRow>
oclgen::accuracyOf(const Model &M, const Entry &E,
                   ArrayRef<const Overload *> Overloads) {
  std::vector<AccuracyRow> Rows;
  if (!E.Text->Accurate)
    return Rows;
  SmallPtrSet<const Type *, 8> Used;
  for (const Overload *O : Overloads) {
    Used.insert(&O->Result->scalar());
    for (const Parameter &P : O->Parameters)
      Used.insert(&P.Ty->scalar());
  }
  Condition Embedded = Condition::defined(EmbeddedMacro);
  const Type *Last = nullptr;
  for (auto [Column, B] : zip(Accuracy::Columns, E.Text->Accurate->Bounds)) {
    const Type *Ty = M.findType(Column.Type);
    if (B.Text.empty() || !Used.contains(Ty))
      continue;
    AccuracyRow Row{Column.Type.str(), B.Text, Ty->Guard};
    if (std::exchange(Last, Ty) == Ty && Rows.back().Bound == B.Text) {
      Rows.back() = Row;
      continue;
    }
    if (Column.Full != Column.Embedded) {
      Row.Label += Column.Full ? ", full profile" : ", embedded profile";
      Row.Guard = Row.Guard & (Column.Full ? !Embedded : Embedded);
    }
    Rows.push_back(Row);
  }
  return Rows;
}

/// The same for the examples that one record gives a family's overloads.
static std::string withoutTypes(const Model &M, StringRef Code) {
  std::string Rest;
  while (!Code.empty())
    if (Token Next = takeToken(Code); !M.findType(Next.Text))
      Rest += Next.Text;
  return Rest;
}

std::vector<std::pair<const Overload *, std::string>>
oclgen::examplesOf(const Model &M, ArrayRef<const Overload *> Overloads) {
  std::vector<std::pair<const Overload *, std::string>> All;
  StringSet<> Seen;
  for (const Overload *O : Overloads) {
    for (const Example &E : O->Examples) {
      std::string Call =
          E.Value.empty()
              ? (O->Name + "(" + join(E.Arguments, ", ") + ")").str()
              : E.Value;
      std::string Code = E.Statements + oneLine(Call);
      if (Seen.insert(withoutTypes(M, Code + E.Result)).second)
        All.emplace_back(O, Code + " // is " + oneLine(E.Result));
    }
  }
  return All;
}

std::string oclgen::inclusionOf(const FallbackPart &Part) {
  std::string Text;
  if (!Part.Requests.empty())
    Text = ("#define " + RequestPrefix + Part.Requests.front() + "\n").str();
  return Text + "#include \"opencl_ext.h\"";
}

std::string oclgen::macroTitle(const Entry &E, const Macro &Defined) {
  if (!E.Text->Prototype.empty())
    return oneLine(E.Text->Prototype);
  return oneLine(
      ("#define " + Defined.Head + " " + (E.OnlyIn ? "" : Defined.Body)).str());
}

std::string oclgen::definitionOf(const Type &Ty) {
  if (Ty.is(Type::Kind::Alias))
    return ("typedef " + Ty.Element->Name + " " + Ty.Name + ";").str();
  std::string Members;
  for (const Enumerator &E : Ty.Enumerators)
    Members += ("  " + E.Name + " = " + Twine(E.Value) + ",\n").str();
  for (const Field &F : Ty.Fields)
    Members += ("  " + F.Ty->Name + " " + F.Name).str() +
               (F.Length ? "[" + utostr(F.Length) + "];\n" : ";\n");
  if (Members.empty())
    return "";
  return (Ty.Fields.empty() ? "typedef enum {\n" : "typedef struct {\n") +
         Members + "} " + Ty.Name.str() + ";";
}
