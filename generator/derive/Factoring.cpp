// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Factoring.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

static bool isOperand(StringRef Piece) {
  return !Piece.empty() && (isWordPart(Piece.front()) || Piece.front() == '.');
}

/// Takes a number or a name with the members that it selects, or else all that
/// comes before the next one.
static StringRef takePiece(StringRef &Text) {
  StringRef Start = Text;
  while (!Text.empty() && isOperand(Text) == isOperand(Start))
    takeToken(Text);
  return Start.drop_back(Text.size());
}

/// Takes the pieces that end before \p Texts begin to differ.
static StringRef takeCommonPieces(MutableArrayRef<StringRef> Texts) {
  StringRef Common = Texts.front();
  for (StringRef Text : Texts)
    if (!Text.starts_with(Common))
      Common = Common.take_front(std::ranges::mismatch(Common, Text).in1 -
                                 Common.begin());
  size_t Length = 0;
  // A token's end depends on the next two characters at most.
  for (StringRef Rest = Common; takePiece(Rest), Rest.size() > 2;)
    Length = Common.size() - Rest.size();
  for (StringRef &Text : Texts)
    Text = Text.drop_front(Length);
  return Common.take_front(Length);
}

std::optional<Factored> oclgen::factor(ArrayRef<std::string> Texts,
                                       StringRef Macro) {
  StringRef First = Texts.front();
  if (First.find_first_of("#\"'\\") != StringRef::npos || First.contains("//"))
    return std::nullopt;

  using Column = std::vector<StringRef>;
  Column Rests(Texts.begin(), Texts.end()), Pieces(Texts.size());
  std::vector<Column> Parameters;
  std::string Body;
  while (any_of(Rests, [](StringRef Rest) { return !Rest.empty(); })) {
    Body += takeCommonPieces(Rests);
    transform(Rests, Pieces.begin(), takePiece);
    if (all_equal(Pieces)) {
      Body += Pieces.front();
      continue;
    }
    if (!all_of(Pieces, isOperand))
      return std::nullopt;
    size_t Index = find(Parameters, Pieces) - Parameters.begin();
    if (Index == Parameters.size())
      Parameters.push_back(Pieces);
    Body += "_" + utostr(Index + 1);
  }

  Factored Result;
  Result.Definition = ("#define " + Macro + "(").str();
  for (size_t I = 0; I < Parameters.size(); ++I)
    Result.Definition += (I ? ", _" : "_") + utostr(I + 1);
  Result.Definition += ')';
  for (StringRef Line : split(StringRef(Body).rtrim(), '\n'))
    Result.Definition.append(" \\\n  ").append(Line);
  Result.Definition += '\n';

  for (size_t Row = 0; Row < Texts.size(); ++Row) {
    std::string &Use = Result.Uses.emplace_back(Macro);
    ListSeparator Comma;
    Use += '(';
    for (const Column &Values : Parameters)
      Use.append(StringRef(Comma)).append(Values[Row]);
    Use += ')';
  }
  return Result;
}
