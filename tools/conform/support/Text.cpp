// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace oclconform {

std::string printable(StringRef Text) {
  std::string Valid = json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  std::string Out;
  for (StringRef Rest = Valid; !Rest.empty();) {
    // XML has no U+FFFE or U+FFFF.
    if (Rest.consume_front("\uFFFE") || Rest.consume_front("\uFFFF")) {
      Out += "\uFFFD";
      continue;
    }
    char C = Rest.front();
    Rest = Rest.drop_front();
    if (!isASCII(C) || isPrint(C) || C == '\n' || C == '\t')
      Out += C;
    else if (C != '\r')
      Out += "\uFFFD";
  }
  return Out;
}

std::string asComment(StringRef Text) {
  std::string Clean = printable(Text.trim()), Comment;
  for (StringRef Line : split(Clean, '\n')) {
    Line = Line.rtrim();
    // A backslash, or its trigraph, would make the next line a comment too.
    bool Splices = Line.ends_with("\\") || Line.ends_with("?\?/");
    Comment += ("// " + Line + (Splices ? " .\n" : "\n")).str();
  }
  return Comment;
}

std::vector<StringRef> linesOf(StringRef Text) {
  SmallVector<StringRef> Lines;
  Text.split(Lines, Text.contains('\n') ? '\n' : '\r');
  return {Lines.begin(), Lines.end()};
}

std::string firstLines(StringRef Text, size_t Count) {
  SmallVector<StringRef> Lines;
  Text.split(Lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  if (Lines.size() > Count) {
    Lines.truncate(Count);
    Lines.push_back("...");
  }
  return join(Lines, "\n");
}

} // namespace oclconform
