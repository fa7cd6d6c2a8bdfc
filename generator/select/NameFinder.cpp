// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "select/NameFinder.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

/// A shorter word is part of some builtin's name by chance.
static constexpr size_t ShortestPiece = 3;
static constexpr StringLiteral Variadic = "__VA_ARGS__";
/// Stands for every macro whose name is an argument of another.
static constexpr StringRef PassedMacro = "<passed>";
static constexpr uint64_t AllArguments = ~uint64_t(0);

/// The last bit stands for all the later arguments too.
static uint64_t argumentBit(unsigned Position) {
  return uint64_t(1) << std::min(Position, 63U);
}

void NameFinder::addDefinition(ArrayRef<StringRef> Tokens) {
  Definition New{Tokens.front(), {}, Tokens.drop_front()};
  if (!New.Body.empty() && New.Body[0] == "(" &&
      New.Body[0].begin() == New.Name.end()) {
    auto List = New.Body.take_until([](StringRef T) { return T == ")"; });
    for (StringRef Name : make_filter_range(List, isWord))
      New.Parameters.try_emplace(Name, New.Parameters.size());
    New.Parameters.try_emplace(Variadic, New.Parameters.size());
    New.Body = New.Body.drop_front(std::min(List.size() + 1, New.Body.size()));
  }
  DefinitionsOf[New.Name].push_back(Definitions.size());
  for (StringRef Token : make_filter_range(New.Body, isWord))
    if (!New.Parameters.contains(Token))
      All.insert(Token);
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

Selection::Names NameFinder::functions() const {
  Selection::Names Found;
  SmallVector<StringRef> BeforeOpen;
  for (size_t I = 1; I + 1 < Code.size(); ++I) {
    if (Code[I] == "(") {
      BeforeOpen.push_back(Code[I - 1]);
    } else if (Code[I] == ")" && !BeforeOpen.empty()) {
      StringRef Name = BeforeOpen.pop_back_val();
      if (Code[I + 1] == "{")
        Found.emplace(Name);
    }
  }
  return Found;
}

/// The words of \p D's body that are next to a ##, or in a \p Pasted argument.
void NameFinder::forEachPastedWord(const Definition &D,
                                   const ArgumentSets &Pasted, WordUser Use) {
  struct Call {
    uint64_t PastedArguments;
    unsigned Position = 0;
  };
  SmallVector<Call> Open = {{0}};
  for (auto [I, Token] : enumerate(D.Body)) {
    StringRef Before = I ? D.Body[I - 1] : "";
    StringRef After = I + 1 < D.Body.size() ? D.Body[I + 1] : "";
    bool Inside =
        Open.back().PastedArguments & argumentBit(Open.back().Position);
    StringRef Callee = D.Parameters.contains(Before) ? PassedMacro : Before;
    if (Token == "(")
      Open.push_back({Inside ? AllArguments : Pasted.lookup(Callee)});
    else if (Token == ")" && Open.size() > 1)
      Open.pop_back();
    else if (Token == ",")
      ++Open.back().Position;
    else if (isWord(Token) && (Inside || Before == "##" || After == "##"))
      Use(Token, !Inside || !has_single_bit(Open.back().PastedArguments));
  }
}

/// The arguments that can reach a ##, in their macro or through others.
NameFinder::ArgumentSets NameFinder::pastedArguments() const {
  Words Passed;
  auto NotePassed = [&](ArrayRef<StringRef> Tokens) {
    for (size_t I = 1; I < Tokens.size(); ++I)
      if (Tokens[I] == "," || Tokens[I] == ")")
        Passed.insert(Tokens[I - 1]);
  };
  NotePassed(Code);
  for (const Definition &D : Definitions)
    NotePassed(D.Body);

  ArgumentSets Pasted;
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const Definition &D : Definitions) {
      // A body that ends in a macro's name is another name for it.
      uint64_t Set = D.Body.empty() ? 0 : Pasted.lookup(D.Body.back());
      forEachPastedWord(D, Pasted, [&](StringRef Word, bool /*Paired*/) {
        if (auto Found = D.Parameters.find(Word); Found != D.Parameters.end())
          Set |= Word == Variadic ? -argumentBit(Found->second)
                                  : argumentBit(Found->second);
      });
      Changed |= (Set & ~Pasted.lookup(D.Name)) != 0;
      Pasted[D.Name] |= Set;
      if (Passed.contains(D.Name))
        Pasted[PassedMacro] |= Set;
    }
  return Pasted;
}

/// The words that can reach a ##, and whatever those expand to. \p Paired gets
/// those that are written beside their other half.
NameFinder::Words NameFinder::pastedWords(Words &Paired) const {
  if (none_of(Definitions, [](auto &D) { return is_contained(D.Body, "##"); }))
    return {};
  ArgumentSets Pasted = pastedArguments();
  SetVector<StringRef> Found;
  auto Scan = [&](const Definition &D) {
    forEachPastedWord(D, Pasted, [&](StringRef Word, bool IsPaired) {
      if (D.Parameters.contains(Word))
        return;
      Found.insert(Word);
      if (IsPaired)
        Paired.insert(Word);
    });
  };
  Scan({"", {}, Code});
  for_each(Definitions, Scan);

  for (size_t I = 0; I < Found.size(); ++I)
    for (size_t Index : DefinitionsOf.lookup(Found[I]))
      for (StringRef Token : Definitions[Index].Body)
        if (isWord(Token) && !Definitions[Index].Parameters.contains(Token))
          Found.insert(Token);
  return {Found.begin(), Found.end()};
}

// Long words count wherever they are, in case a paste is too indirect to trace.
bool NameFinder::isPastedFromWords(StringRef Name, const Words &Pieces) const {
  BitVector Reached(Name.size() + 1);
  Reached.set(0);
  for (unsigned Begin : Reached.set_bits())
    for (size_t End = Begin + 1; End <= Name.size(); ++End)
      if (StringRef Word = Name.slice(Begin, End);
          (Word.size() < ShortestPiece ? Pieces : All).contains(Word))
        Reached.set(End);
  return Reached.back();
}

/// Whether \p Name is one of \p Pieces with anything pasted to it.
static bool extendsPiece(StringRef Name, const DenseSet<StringRef> &Pieces) {
  for (size_t Length = 1; Length < Name.size(); ++Length)
    if (Pieces.contains(Name.take_front(Length)) ||
        Pieces.contains(Name.take_back(Length)))
      return true;
  return false;
}

static SetVector<StringRef> declaredNames(const Model &M) {
  SetVector<StringRef> Names;
  Names.insert_range(make_first_range(M.OverloadsByName));
  for (const Macro &Each : M.Macros)
    Names.insert(Each.Name);
  for (const Type *T : M.Types)
    Names.insert(T->Name);
  return Names;
}

Selection::Names NameFinder::names(const Model &M) const {
  Selection::Names Names(All.begin(), All.end());
  Words Stems;
  Words Pieces = pastedWords(Stems);
  if (Pieces.empty())
    return Names;

  SetVector<StringRef> Declared = declaredNames(M);
  std::string AllDeclared = join(Declared, " ");
  // A piece that may be a macro from the command line can become anything.
  bool Open = any_of(Pieces, [&](StringRef Piece) {
    if (DefinitionsOf.contains(Piece))
      return Tested.contains(Piece);
    return !isDigit(Piece[0]) &&
           (Piece.size() < ShortestPiece || any_of(Piece, isUpper) ||
            !StringRef(AllDeclared).contains(Piece));
  });
  // A lone "a" in COMPONENT(v, a) would start or end nearly every name.
  for (StringRef Piece : Pieces)
    if (Piece.size() >= ShortestPiece)
      Stems.insert(Piece);
  for (StringRef Name : Declared)
    if (isPastedFromWords(Name, Pieces) || (Open && extendsPiece(Name, Stems)))
      Names.emplace(Name);
  return Names;
}
