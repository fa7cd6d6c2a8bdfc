// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/Text.h"
#include "model/Spelling.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace oclgen;

namespace {

std::string comment(StringRef Text) {
  std::string Printed;
  raw_string_ostream OS(Printed);
  printComment(OS, Text);
  return Printed;
}

TEST(Comments, StartEveryLineAgain) {
  EXPECT_EQ(comment("a\n\nb\n"), "// a\n//\n// b\n");
  EXPECT_EQ(comment("a\rb"), "// a b\n");
}

TEST(Comments, NeitherOpenNorCloseABlock) {
  EXPECT_EQ(comment("a */ b /* c /*/"), "// a * / b / * c / * /\n");
}

TEST(Comments, DoNotContinueOntoTheNextLine) {
  EXPECT_EQ(comment("a\\"), "// a\\.\n");
  EXPECT_EQ(comment("a\\ \t"), "// a\\.\n");
  EXPECT_EQ(comment("a\\\x01"), "// a\\ .\n");
  EXPECT_EQ(comment("a?\?/"), "// a? ?/\n");
}

TEST(Comments, KeepOtherAlphabets) {
  EXPECT_EQ(comment("größe"), "// größe\n");
}

TEST(StringLiterals, EscapeWhatCWouldMisread) {
  EXPECT_EQ(quote("\"\\\n"), R"("\"\\\n")");
  EXPECT_EQ(quote("\t1é"), R"("\0111\303\251")");
  EXPECT_EQ(quote("?\?/"), "\"?\\?/\"");
}

TEST(GuardBlocks, StayOpenWhileTheyAreShared) {
  Condition A = Condition::defined("A"), B = Condition::defined("B");
  std::string Printed;
  raw_string_ostream OS(Printed);
  {
    GuardPrinter Guards(OS);
    for (Condition Guard : {B, A & B, B, A, !B, A | B}) {
      Guards.enter(Guard);
      OS << "x\n";
    }
  }
  EXPECT_EQ(Printed, "#ifdef B\nx\n#ifdef A\nx\n#endif\nx\n#endif\n"
                     "#ifdef A\nx\n#endif\n"
                     "#ifndef B\nx\n#endif\n"
                     "#if defined(A) || defined(B)\nx\n#endif\n");
}

TEST(Suggestions, NameTheNearestCandidate) {
  auto Best = [](StringRef Typed) {
    return Suggestion(Typed)
        .considerAll(std::array{"fma", "fmax", "fmin", "float", "clamp"})
        .best()
        .str();
  };
  EXPECT_EQ(Best("fmxa"), "fmax");
  EXPECT_EQ(Best("FLOAT"), "float");
  EXPECT_EQ(Best("clam"), "clamp");
  EXPECT_EQ(Best("barrier"), "");
}

} // namespace
