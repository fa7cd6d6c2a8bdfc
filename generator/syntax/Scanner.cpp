// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

bool oclgen::isIdentifier(StringRef Text) {
  return !Text.empty() && !isDigit(Text.front()) && all_of(Text, isWordPart);
}

/// 0 for a quote that its line does not close, as in "#error don't".
static size_t literalLength(StringRef Text) {
  for (size_t I = 1; I < Text.size() && Text[I] != '\n'; ++I) {
    if (Text[I] == Text[0])
      return I + 1;
    I += Text[I] == '\\';
  }
  return 0;
}

static size_t numberLength(StringRef Text) {
  size_t I = 1;
  for (; I < Text.size(); ++I) {
    char C = Text[I], Before = toLower(Text[I - 1]);
    bool IsExponentSign =
        (C == '+' || C == '-') && (Before == 'e' || Before == 'p');
    if (!isWordPart(C) && C != '.' && !IsExponentSign)
      break;
  }
  return I;
}

Token oclgen::takeToken(StringRef &Text) {
  auto Take = [&](Token::Kind K, size_t Length) {
    Token Taken{K, Text.take_front(Length)};
    Text = Text.drop_front(Taken.Text.size());
    return Taken;
  };
  auto TakeWhile = [&](Token::Kind K, auto Belongs) {
    return Take(K, find_if_not(Text, Belongs) - Text.begin());
  };
  char First = Text[0], Second = Text.size() > 1 ? Text[1] : '\0';
  if (isDigit(First) || (First == '.' && isDigit(Second)))
    return Take(Token::Number, numberLength(Text));
  if (isWordPart(First))
    return TakeWhile(Token::Identifier, [](char C) { return isWordPart(C); });
  if (isSpace(First))
    return TakeWhile(Token::Space, [](char C) { return isSpace(C); });
  if (First == '/' && Second == '/')
    return Take(Token::Comment, Text.find('\n'));
  if (First == '/' && Second == '*')
    return Take(Token::Comment, std::min(Text.find("*/", 2), Text.size()) + 2);
  if (First == '"' || First == '\'')
    if (size_t Length = literalLength(Text))
      return Take(Token::Literal, Length);
  return Take(Token::Punctuation, First == '#' && Second == '#' ? 2 : 1);
}
