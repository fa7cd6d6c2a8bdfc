// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An extension's function table and SPIR-V mapping, as AsciiDoc.

#include "derive/Wording.h"
#include "emit/Output.h"
#include "model/Lowering.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static std::string withEscaped(StringRef Text, char Special) {
  return join(split(Text, Special), std::string{'\\', Special});
}

/// Ordinary words stay as they are, for the author to edit. The rest is kept
/// from AsciiDoc's markup.
static std::string literal(StringRef Text) {
  static const Regex Ordinary("^[[:alnum:]]([[:alnum:] ,()/'=]|[.;:]( |$)|"
                              "[-_.][[:alnum:]]|- )*$");
  if (Text.empty() || (Ordinary.match(Text) && !Text.contains("(C)") &&
                       !Text.contains("(R)") && !Text.contains("(TM)")))
    return Text.str();
  return "pass:c[" + withEscaped(withEscaped(Text, ']'), '|') +
         (Text.ends_with("\\") ? " ]" : "]");
}

static std::string code(StringRef Text) { return "`" + literal(Text) + "`"; }

template <typename Range> static std::string codeList(const Range &Names) {
  return join(map_range(Names, code), ", ");
}

/// A spec's text, in which only backticks are markup.
static std::string prose(StringRef Text) {
  std::string Line = oneLine(Text), Result;
  if (count(Line, '`') % 2)
    return literal(Line);
  SmallVector<StringRef> Pieces;
  StringRef(Line).split(Pieces, '`');
  for (auto [Index, Piece] : enumerate(Pieces)) {
    StringRef Words = Piece.ltrim(" .,;)");
    if (Index % 2)
      // Doubled, backticks work within a word too.
      Result += Words.empty() ? literal(Piece) : "`" + code(Piece.trim()) + "`";
    else if (Index && !Piece.drop_back(Words.size()).contains(";;"))
      Result += Piece.drop_back(Words.size()).str() + literal(Words);
    else
      Result += literal(Piece);
  }
  return Result;
}

namespace {

class SpecText {
public:
  SpecText(const Selection &S, const Catalog &Entries, const Unit &U,
           raw_ostream &OS)
      : M(S.M), U(U), OS(OS) {
    for (const Entry &E : make_second_range(Entries))
      if (!E.OnlyIn)
        for (Form F : E.Forms) {
          erase_if(F.Overloads, [&](const Overload *O) {
            return O->Owner != &U || O->isClangOnly();
          });
          if (!F.Overloads.empty())
            Rows.emplace_back(&E, std::move(F));
        }
    for (const Entry &E : make_second_range(Entries))
      if (!E.OnlyIn)
        for (const CompilerBuiltin *B : E.CompilerBuiltins)
          if (B->Owner == &U)
            OfCompiler.emplace_back(&E, B);
  }

  void print() {
    if (Rows.empty() && OfCompiler.empty()) {
      if (U.isExtension())
        OS << code(U.Name) << " adds no built-in function.\n\n";
      return;
    }
    startTable("Built-in functions of", "1a,1", "| Function | Description");
    for (const auto &[E, F] : Rows)
      printFunction(*E, F);
    for (auto [E, B] : OfCompiler) {
      printPrototypes({oneLine(B->Prototype)});
      printDescription(*E, E->Summary, {});
    }
    OS << "|====\n\n";
    if (Rows.empty())
      return;
    startTable("SPIR-V for", "2,2,1",
               "| Function | Instructions | Capabilities and extensions");
    for (const Form &F : make_second_range(Rows))
      printMapping(F);
    OS << "|====\n\n";
  }

private:
  void startTable(StringRef Title, StringRef Columns, StringRef Head) {
    OS << '.' << Title << ' '
       << (U.isExtension() ? code(U.Name) : literal(oneLine(U.Name)))
       << "\n[cols=\"" << Columns << "\",options=\"header\"]\n|====\n"
       << Head << '\n';
  }

  void printPrototypes(ArrayRef<std::string> Prototypes) {
    OS << "\n|[source,opencl_c]\n----\n";
    for (const std::string &Prototype : Prototypes)
      OS << withEscaped(Prototype, '|') << '\n';
    OS << "----\n";
  }

  void printDescription(const Entry &E, StringRef Summary,
                        ArrayRef<const Overload *> Overloads) {
    OS << "| " << prose(Summary)
       << (Summary.empty() || Summary.ends_with(".") ? "\n" : ".\n");
    for (StringRef Paragraph : E.Text->Details)
      OS << '\n' << prose(Paragraph) << '\n';
    for (const auto &[Names, Meaning] : parametersOf(E, Overloads))
      OS << "\n__" << literal(Names) << "__: " << prose(Meaning) << ".\n";
    for (StringRef Paragraph : E.Text->Undefined)
      OS << "\nUndefined: " << prose(Paragraph) << '\n';
    for (const AccuracyRow &Row : accuracyOf(M, E, Overloads))
      OS << "\nAccuracy (" << Row.Label << "): " << literal(Row.Bound) << ".\n";
  }

  /// A sentence for each variable; nothing unless all their combinations exist.
  std::optional<std::string> variablesOf(const Pattern &P, const Form &F) {
    const Overload &First = *F.Overloads.front();
    std::string Text;
    size_t Combinations = 1;
    std::set<SmallVector<StringRef>> Existing;
    for (const Overload *O : F.Overloads) {
      SmallVector<StringRef> Values;
      for (const Pattern::Variable &V : P.Variables)
        Values.push_back(valueOf(M, V, *O));
      Existing.insert(Values);
    }
    for (const Pattern::Variable &V : P.Variables) {
      Text += code(V.Shown) + " is ";
      auto Base = find_if(P.Variables, [&](const Pattern::Variable &Other) {
        return Other.Name == StringRef(V.Name).drop_front();
      });
      if (Base != P.Variables.end() &&
          none_of(First.Bindings,
                  [&](const Binding &B) { return B.Name == V.Name; })) {
        Text += V.Name[0] == 's'   ? "the component type of "
                : V.Name[0] == 'u' ? "the unsigned integer type shaped like "
                                   : "the signed integer type shaped like ";
        Text += code(Base->Shown) + ". ";
        continue;
      }
      SetVector<std::string, std::vector<std::string>, std::set<std::string>>
          Values;
      for (const Overload *O : F.Overloads) {
        StringRef Value = valueOf(M, V, *O);
        Values.insert(Value == NoValue ? Value.str() : code(Value));
      }
      Combinations *= Values.size();
      Text += join(Values.getArrayRef().drop_back(), ", ") + " or " +
              Values.back() + ". ";
    }
    if (Combinations != Existing.size())
      return std::nullopt;
    return Text;
  }

  /// What it needs besides the extension and its own types.
  Condition furtherNeeds(const Overload &O) const {
    Condition Known = O.Result->Guard & Condition::defined(StrictMacro);
    for (const Parameter &P : O.Parameters)
      Known = Known & P.Ty->Guard;
    Condition Guard = O.Guard;
    if (U.AsOption)
      Guard = Guard.given(Condition::defined(U.Name));
    return Guard.given(Known);
  }

  void printFunction(const Entry &E, const Form &F) {
    Pattern P(M, F);
    std::optional<std::string> Variables = variablesOf(P, F);
    std::vector<std::string> Prototypes;
    if (Variables)
      Prototypes.push_back(P.withoutBraces());
    else
      for (const Overload *O : F.Overloads)
        Prototypes.push_back(O->prototype());
    printPrototypes(Prototypes);
    printDescription(E, E.summaryOf(F), F.Overloads);
    if (Variables && !Variables->empty())
      OS << '\n' << StringRef(*Variables).rtrim() << '\n';

    std::map<Condition, std::vector<std::string>> ByNeeds;
    for (const Overload *O : F.Overloads)
      ByNeeds[furtherNeeds(*O)].push_back(O->signature());
    for (const auto &[Needs, Signatures] : ByNeeds)
      if (!Needs.isAlways())
        OS << "\nRequires " << literal(availability(Needs))
           << (ByNeeds.size() > 1 ? ": " + codeList(Signatures) : "") << ".\n";
  }

  /// One row for the overloads that have the same instructions and needs.
  void printMapping(const Form &F) {
    MapVector<std::string, Form, std::map<std::string, unsigned>> Alike;
    for (const Overload *O : F.Overloads) {
      Lowering L = *O->Lowered;
      // That is oclgen's way round an older SPIR-V, and no part of a mapping.
      L.AtRunTime = {};
      std::vector<StringRef> Needs = L.capabilities();
      append_range(Needs, L.extensions());
      std::vector<std::string> Lines;
      for (const std::string &Line : L.describe(*O))
        Lines.push_back(L.K == Lowering::Kind::Steps ? code(withoutType(Line))
                        : L.K == Lowering::Kind::None
                            ? prose(Line)
                            : "No instruction of its own");
      Alike["| " + join(Lines, " +\n") + "\n| " + codeList(Needs)]
          .Overloads.push_back(O);
    }
    for (const auto &[Cells, Part] : Alike) {
      Pattern P(M, Part);
      std::optional<std::string> Variables = variablesOf(P, Part);
      OS << "\n| ";
      if (Alike.size() == 1)
        OS << code(P.withoutBraces());
      else if (Variables)
        OS << code(P.withoutBraces()) << (Variables->empty() ? "" : "\n\n")
           << StringRef(*Variables).rtrim();
      else
        interleave(
            Part.Overloads, OS,
            [&](const Overload *O) { OS << code(O->prototype()); }, " +\n");
      OS << '\n' << StringRef(Cells).rtrim() << '\n';
    }
  }

  /// A step without its "<type>", in which a family's overloads differ.
  static std::string withoutType(StringRef Step) {
    auto [Before, Rest] = Step.trim().split(" <");
    return (Before + Rest.split('>').second).str();
  }

  const Model &M;
  const Unit &U;
  raw_ostream &OS;
  std::vector<std::pair<const Entry *, Form>> Rows;
  std::vector<std::pair<const Entry *, const CompilerBuiltin *>> OfCompiler;
};

} // namespace

static Error emitSpecText(const Selection &S, raw_ostream &OS) {
  const Catalog Entries = makeCatalog(S);
  for (const Unit *U : S.M.Units)
    if (S.includes(*U))
      SpecText(S, Entries, *U, OS).print();
  return Error::success();
}

static const RegisterOutput Registered(
    {"spec-text", "", "AsciiDoc tables of the functions and their SPIR-V",
     emitSpecText});
