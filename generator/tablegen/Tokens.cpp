// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "tablegen/Tokens.h"

using namespace llvm;

StringRef oclgen::nextToken(StringRef &Text) {
  auto Through = [&](StringRef End) {
    return std::min(Text.find(End, 2), Text.size()) + End.size();
  };
  size_t Length = 1;
  if (Text.starts_with("//")) {
    Length = Through("\n");
  } else if (Text.starts_with("[{")) {
    Length = Through("}]");
  } else if (Text.starts_with("/*")) {
    // TableGen's block comments nest.
    Length = 2;
    for (int Depth = 1; Depth && Length < Text.size();) {
      StringRef Pair = Text.substr(Length, 2);
      int Step = (Pair == "/*") - (Pair == "*/");
      Depth += Step;
      Length += Step ? 2 : 1;
    }
  } else if (Text.front() == '"') {
    while (Length < Text.size() && Text[Length] != '"' && Text[Length] != '\n')
      Length += Text[Length] == '\\' ? 2 : 1;
    ++Length;
  } else if (isWordPart(Text.front()) || Text.front() == '#') {
    Length = Text.find_if_not(isWordPart, 1);
  }
  StringRef Token = Text.take_front(Length);
  Text = Text.drop_front(Token.size());
  return Token;
}
