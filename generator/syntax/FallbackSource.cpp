// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/FallbackSource.h"
#include "model/Model.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

std::string oclgen::reindent(StringRef Code, unsigned Indent) {
  SmallVector<StringRef> Lines;
  Code.rtrim().split(Lines, '\n');
  // Text on the line of the opening bracket says nothing about the margin.
  size_t Margin = StringRef::npos;
  for (StringRef Line : drop_begin(Lines))
    Margin = std::min(Margin, Line.find_first_not_of(" \t"));
  Lines.front() = Lines.front().ltrim();

  std::string Result;
  for (auto [Number, Line] : enumerate(Lines)) {
    StringRef Text = (Number ? Line.substr(Margin) : Line).rtrim();
    if (!Text.empty())
      Result.append(Indent, ' ').append(Text);
    if (!Result.empty())
      Result += '\n';
  }
  return Result;
}

/// Visits each identifier outside comments and strings, with the punctuation
/// between it and the word before, and the text after it.
static void
scan(StringRef Code,
     function_ref<void(StringRef Gap, StringRef Name, StringRef Rest)> Visit) {
  size_t GapStart = 0;
  for (StringRef Rest = Code; !Rest.empty();) {
    size_t Start = Code.size() - Rest.size();
    Token Next = takeToken(Rest);
    if (Next.K == Token::Identifier)
      Visit(Code.slice(GapStart, Start), Next.Text, Rest);
    if (Next.K != Token::Punctuation && Next.K != Token::Space)
      GapStart = Code.size() - Rest.size();
  }
}

static bool isCall(StringRef Rest) { return Rest.ltrim(' ').starts_with("("); }

void oclgen::forEachIdentifier(StringRef Code, NameVisitor Visit) {
  scan(Code, [&](StringRef, StringRef Name, StringRef) { Visit(Name); });
}

void oclgen::forEachCall(StringRef Code, NameVisitor Visit) {
  scan(Code, [&](StringRef, StringRef Name, StringRef Rest) {
    if (isCall(Rest))
      Visit(Name);
  });
}

void oclgen::forEachCallee(StringRef Code, NameVisitor Visit) {
  scan(Code, [&](StringRef, StringRef Name, StringRef Rest) {
    if (isCall(Rest) || Name.starts_with("__"))
      Visit(Name);
  });
}

void oclgen::forEachMacro(StringRef Code, NameVisitor Visit) {
  bool AfterDefine = false;
  scan(Code, [&](StringRef Gap, StringRef Name, StringRef) {
    if (AfterDefine)
      Visit(Name);
    AfterDefine = Name == "define" && Gap.rtrim().ends_with("#");
  });
}

void oclgen::forEachLocal(StringRef Code, const Model &M, NameVisitor Visit) {
  bool AfterType = false;
  scan(Code, [&](StringRef Gap, StringRef Name, StringRef Rest) {
    if (is_contained({"const", "volatile", "restrict"}, Name))
      return;
    bool Declared = AfterType && Gap.trim(" *\n").empty();
    AfterType = M.findType(Name);
    Rest = Rest.ltrim();
    bool Assigned = Rest.starts_with("=") && !Rest.starts_with("==");
    bool Member = Gap.ends_with(".") || Gap.ends_with("->");
    if (!AfterType && !isCall(Rest) && (Declared || Assigned || Member))
      Visit(Name);
  });
}
