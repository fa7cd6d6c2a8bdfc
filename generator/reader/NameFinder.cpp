#include "reader/NameFinder.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

/// A shorter word is more likely a variable than a piece of a builtin's name.
static constexpr size_t ShortestPiece = 3;

void NameFinder::addDefinition(ArrayRef<StringRef> Tokens) {
  Definition New{Tokens.front(), {}, Tokens.drop_front()};
  if (!New.Body.empty() && New.Body[0] == "(" &&
      New.Body[0].begin() == New.Name.end()) {
    auto List = New.Body.take_until([](StringRef T) { return T == ")"; });
    New.Parameters = {"__VA_ARGS__"};
    New.Parameters.insert_range(make_filter_range(List, isWord));
    New.Body = New.Body.drop_front(std::min(List.size() + 1, New.Body.size()));
  }
  DefinitionsOf[New.Name].push_back(Definitions.size());
  for (StringRef Token : make_filter_range(New.Body, isWord))
    if (!New.Parameters.contains(Token)) {
      All.insert(Token);
      UsersOf[Token].push_back(Definitions.size());
    }
  All.insert(New.Name);
  Definitions.push_back(std::move(New));
}

void NameFinder::add(ArrayRef<KernelLine> Lines) {
  for (const KernelLine &Line : Lines) {
    StringRef Directive = Line.directive();
    auto LineWords = make_filter_range(Line.Tokens, isWord);
    if (Directive == "define" && Line.Tokens.size() > 2) {
      addDefinition(ArrayRef(Line.Tokens).drop_front(2));
    } else if (Directive.starts_with("if") || Directive.starts_with("elif")) {
      All.insert_range(LineWords);
      Tested.insert_range(LineWords);
    } else if (Directive != "include") {
      All.insert_range(LineWords);
      append_range(Code, Line.Tokens);
    }
  }
}

/// The macros that may use ##: themselves, or through a macro that they name or
/// that they are given.
NameFinder::Words NameFinder::pastingMacros() const {
  SetVector<StringRef> Found;
  for (const Definition &D : Definitions)
    for (auto [Token, Next] : zip(D.Body, drop_begin(D.Body, !D.Body.empty())))
      if (Next == "##" || (Next == "(" && D.Parameters.contains(Token)))
        Found.insert(D.Name);
  for (size_t I = 0; I < Found.size(); ++I)
    for (size_t User : UsersOf.lookup(Found[I]))
      Found.insert(Definitions[User].Name);
  return {Found.begin(), Found.end()};
}

/// The words that can reach a ##: its operands, the arguments of \p Pasting
/// macros, and whatever those expand to.
NameFinder::Words NameFinder::pastedWords(const Words &Pasting) const {
  SetVector<StringRef> Found;
  auto Scan = [&](ArrayRef<StringRef> Tokens, const Words &Parameters) {
    unsigned Depth = 0;
    for (auto [I, Token] : enumerate(Tokens)) {
      StringRef Before = I ? Tokens[I - 1] : "";
      StringRef After = I + 1 < Tokens.size() ? Tokens[I + 1] : "";
      if (Token == "(" && (Depth || Pasting.contains(Before)))
        ++Depth;
      else if (Token == ")" && Depth)
        --Depth;
      else if (isWord(Token) && !Parameters.contains(Token) &&
               (Depth || Before == "##" || After == "##"))
        Found.insert(Token);
    }
  };
  Scan(Code, {});
  for (const Definition &D : Definitions)
    Scan(D.Body, D.Parameters);

  for (size_t I = 0; I < Found.size(); ++I)
    for (size_t Index : DefinitionsOf.lookup(Found[I]))
      for (StringRef Token : Definitions[Index].Body)
        if (isWord(Token) && !Definitions[Index].Parameters.contains(Token))
          Found.insert(Token);
  return {Found.begin(), Found.end()};
}

bool NameFinder::isPastedFromWords(StringRef Name) const {
  BitVector Reached(Name.size() + 1);
  Reached.set(0);
  for (unsigned Begin : Reached.set_bits())
    for (size_t End = Begin + 1; End <= Name.size(); ++End)
      if (All.contains(Name.slice(Begin, End)))
        Reached.set(End);
  return Reached.back();
}

/// Whether \p Name is one of \p Pieces with anything pasted to it.
static bool extendsPiece(StringRef Name, const DenseSet<StringRef> &Pieces) {
  for (size_t Length = ShortestPiece; Length < Name.size(); ++Length) {
    StringRef End = Name.take_back(Length);
    if (Pieces.contains(Name.take_front(Length)) ||
        (End.starts_with("_") && Pieces.contains(End)))
      return true;
  }
  return false;
}

static SetVector<StringRef> declaredNames(const Model &M) {
  SetVector<StringRef> Names;
  for (const Builtin *Family : M.Builtins)
    for (const Overload &O : Family->Overloads)
      Names.insert(O.Name);
  for (const Macro &Each : M.Macros)
    Names.insert(Each.Name);
  for (const Type *T : M.Types)
    Names.insert(T->Name);
  return Names;
}

Selection::Names NameFinder::names(const Model &M) const {
  Selection::Names Names(All.begin(), All.end());
  Words Pasting = pastingMacros();
  if (Pasting.empty())
    return Names;

  SetVector<StringRef> Declared = declaredNames(M);
  std::string AllDeclared = join(Declared, " ");
  Words Pieces = pastedWords(Pasting);
  // A piece that may be a macro from the command line can become anything.
  bool Open = any_of(Pieces, [&](StringRef Piece) {
    if (DefinitionsOf.contains(Piece))
      return Tested.contains(Piece);
    return !isDigit(Piece[0]) &&
           (Piece.size() < ShortestPiece || any_of(Piece, isUpper) ||
            !StringRef(AllDeclared).contains(Piece));
  });
  for (StringRef Name : Declared)
    if (isPastedFromWords(Name) || (Open && extendsPiece(Name, Pieces)))
      Names.emplace(Name);
  return Names;
}
