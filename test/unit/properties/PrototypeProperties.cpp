// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Random prototypes, against the parts that they were put together from.

#include "syntax/Prototype.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>
#include <random>

using namespace llvm;
using namespace oclgen;

namespace {

std::string describe(const Declarator &D) {
  std::string Text = join(D.Ty.Qualifiers, ",") + "|" + D.Ty.Name.str() + "|" +
                     D.Name.str() + "|";
  for (bool Flag :
       {D.Constant, D.Ty.Const, D.Ty.Volatile, D.Ty.Pointer, D.Ty.Restrict})
    Text += Flag ? '1' : '0';
  return Text + ";";
}

std::string describe(const PrototypeSyntax &P) {
  std::string Text = describe(P.Function);
  for (const Declarator &D : P.Parameters)
    Text += describe(D);
  return Text + (P.Variadic ? "..." : "");
}

class Prototypes : public testing::Test {
protected:
  bool coin() { return Random() % 2; }
  StringRef pick(ArrayRef<StringRef> From) {
    return From[Random() % From.size()];
  }
  void word(StringRef Word) { (Text += Word) += pick({" ", "  ", "\t", "\n"}); }
  void mark(StringRef Mark) { (Text += Mark) += pick({"", " "}); }
  bool maybe(StringRef Word) {
    bool Yes = coin();
    if (Yes)
      word(Word);
    return Yes;
  }

  Declarator declarator(StringRef Name, bool IsParameter) {
    Declarator D;
    D.Constant = IsParameter && maybe("constexpr");
    D.Ty.Const = maybe("const");
    D.Ty.Volatile = maybe("volatile");
    if (coin())
      word(D.Ty.Qualifiers.emplace_back(pick({"global", "AS", "{way}_only"})));
    word(D.Ty.Name = pick({"int", "void", "T{n}", "atomic_{T}", "{a}{b}",
                           "constant_t", "voidish", "constexpr_t"}));
    D.Ty.Pointer = coin();
    if (D.Ty.Pointer) {
      mark("*");
      D.Ty.Restrict = maybe("restrict");
    }
    mark(D.Name = Name);
    return D;
  }

  PrototypeSyntax random() {
    Text = pick({"", " "});
    PrototypeSyntax P;
    P.Function = declarator(pick({"f", "vload{n}", "{op}_x"}), false);
    mark("(");
    static constexpr std::array<StringRef, 4> Names = {"x", "restricted", "_p1",
                                                       "y"};
    for (StringRef Name : ArrayRef(Names).take_front(Random() % 5)) {
      if (!P.Parameters.empty())
        mark(",");
      P.Parameters.push_back(declarator(Name, true));
    }
    P.Variadic = !P.Parameters.empty() && coin();
    if (P.Parameters.empty())
      maybe("void");
    else if (P.Variadic)
      mark(", ...");
    mark(")");
    return P;
  }

  static constexpr int Trials = 5000;
  std::string Text;
  std::mt19937 Random{1}; // NOLINT(bugprone-random-generator-seed)
};

TEST_F(Prototypes, ParseToThePartsTheyWereMadeOf) {
  for (int I = 0; I < Trials; ++I) {
    PrototypeSyntax Made = random();
    Parsed<PrototypeSyntax> Read = parsePrototype(Text);
    ASSERT_TRUE(std::holds_alternative<PrototypeSyntax>(Read)) << Text;
    ASSERT_EQ(describe(std::get<PrototypeSyntax>(Read)), describe(Made))
        << Text;
  }
}

TEST_F(Prototypes, CutShortAreErrors) {
  for (int I = 0; I < Trials; ++I) {
    random();
    StringRef Part =
        StringRef(Text).take_front(Random() % (Text.rfind(')') + 1));
    Parsed<PrototypeSyntax> Read = parsePrototype(Part);
    ASSERT_TRUE(std::holds_alternative<SyntaxError>(Read)) << Part.str();
    ASSERT_LE(std::get<SyntaxError>(Read).Offset, Part.size());
  }
}

TEST_F(Prototypes, AStrayCharacterIsFoundNoLaterThanItStands) {
  for (int I = 0; I < Trials; ++I) {
    random();
    size_t At = Random() % (Text.size() + 1);
    Text.insert(At, pick({"@", ";", "[", "\xC3\xA9", "-"}));
    Parsed<PrototypeSyntax> Read = parsePrototype(Text);
    ASSERT_TRUE(std::holds_alternative<SyntaxError>(Read)) << Text;
    ASSERT_LE(std::get<SyntaxError>(Read).Offset, At) << Text;
  }
}

} // namespace
