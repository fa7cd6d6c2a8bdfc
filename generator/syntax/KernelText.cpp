// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/KernelText.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

StringRef KernelLine::directive() const {
  return Tokens.size() > 1 && Tokens[0] == "#" ? Tokens[1] : "";
}

bool oclgen::isWord(StringRef Token) { return isWordPart(Token.front()); }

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

std::vector<KernelLine> oclgen::splitKernel(std::string &Text) {
  std::vector<size_t> LineEnds = splice(Text);
  std::vector<KernelLine> Lines;
  bool AtStart = true;
  for (StringRef Rest = Text; !Rest.empty();) {
    Token Next = takeToken(Rest);
    if (Next.K == Token::Space)
      AtStart |= Next.Text.contains('\n');
    if (Next.K == Token::Space || Next.K == Token::Comment)
      continue;
    if (std::exchange(AtStart, false)) {
      size_t Offset = Next.Text.data() - Text.data();
      unsigned Before = upper_bound(LineEnds, Offset) - LineEnds.begin();
      Lines.push_back({Before + 1, {}});
    }
    Lines.back().Tokens.push_back(Next.Text);
  }
  return Lines;
}
