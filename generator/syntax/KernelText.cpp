// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/KernelText.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

StringRef KernelLine::directive() const {
  return Tokens.size() > 1 && Tokens[0] == "#" ? Tokens[1] : "";
}

static bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

bool oclgen::isWord(StringRef Token) { return isWordCharacter(Token.front()); }

/// Joins the lines that end in a backslash, and gives the offset at which each
/// of the original lines now ends.
static std::vector<size_t> splice(std::string &Text) {
  std::string Spliced;
  std::vector<size_t> LineEnds;
  for (StringRef Line : split(Text, '\n')) {
    StringRef Trimmed = Line.rtrim(" \t");
    if (Trimmed.consume_back("\\"))
      Spliced += Trimmed;
    else
      Spliced.append(Line).push_back('\n');
    LineEnds.push_back(Spliced.size());
  }
  Text = std::move(Spliced);
  return LineEnds;
}

/// 1 for a quote that its line does not close, as in "#error don't".
static size_t literalLength(StringRef Text) {
  for (size_t I = 1; I < Text.size() && Text[I] != '\n'; ++I) {
    if (Text[I] == Text[0])
      return I + 1;
    I += Text[I] == '\\';
  }
  return 1;
}

static size_t tokenLength(StringRef Text) {
  if (isWordCharacter(Text[0]))
    return Text.take_while(isWordCharacter).size();
  if (Text[0] == '"' || Text[0] == '\'')
    return literalLength(Text);
  return Text.starts_with("##") ? 2 : 1;
}

std::vector<KernelLine> oclgen::splitKernel(std::string &Text) {
  std::vector<size_t> LineEnds = splice(Text);
  std::vector<KernelLine> Lines;
  bool AtStart = true;
  for (StringRef Rest = Text; !Rest.empty();) {
    if (Rest.starts_with("//")) {
      Rest = Rest.drop_until([](char C) { return C == '\n'; });
    } else if (Rest.consume_front("/*")) {
      Rest = Rest.split("*/").second;
    } else if (isSpace(Rest[0])) {
      AtStart |= Rest[0] == '\n';
      Rest = Rest.drop_front();
    } else {
      if (std::exchange(AtStart, false)) {
        size_t Offset = Rest.data() - Text.data();
        unsigned Before = upper_bound(LineEnds, Offset) - LineEnds.begin();
        Lines.push_back({Before + 1, {}});
      }
      size_t Length = tokenLength(Rest);
      Lines.back().Tokens.push_back(Rest.take_front(Length));
      Rest = Rest.drop_front(Length);
    }
  }
  return Lines;
}
