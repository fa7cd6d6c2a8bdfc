// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/Scanner.h"
#include "syntax/FallbackSource.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace oclgen;

/// Each token but spaces, after the initial of its kind.
static std::string tokens(StringRef Text) {
  std::string All;
  while (!Text.empty())
    if (Token Next = takeToken(Text); Next.K != Token::Space)
      All += "inlpc"[Next.K] + ("<" + Next.Text + ">").str();
  return All;
}

TEST(Scanner, TakesANumberAsThePreprocessorDoes) {
  EXPECT_EQ(tokens("0x1p-3f-.5e+2f+v.s0"),
            "n<0x1p-3f>p<->n<.5e+2f>p<+>i<v>p<.>i<s0>");
}

TEST(Scanner, SeesNoCommentInALiteralNorTheReverse) {
  EXPECT_EQ(tokens(R"("//\"" /*/ ' */ '"' a##b // ")"),
            R"(l<"//\"">c</*/ ' */>l<'"'>i<a>p<##>i<b>c<// ">)");
}

TEST(Scanner, SurvivesWhatIsNotClosed) {
  EXPECT_EQ(tokens("don't\n'\\"), "i<don>p<'>i<t>p<'>p<\\>");
  EXPECT_EQ(tokens("/* a"), "c</* a>");
}

TEST(Fallbacks, CallNothingFromAString) {
  std::string Called;
  forEachCallee(R"(printf("sin(x) // "); cos(x);)",
                [&](StringRef Name) { Called += Name.str() + " "; });
  EXPECT_EQ(Called, "printf cos ");
}
