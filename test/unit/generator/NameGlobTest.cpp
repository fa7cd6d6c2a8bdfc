// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/NameGlob.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

#include <map>

using namespace llvm;
using namespace oclgen;

/// The names that \p Pattern is tried on, with a mark on those that it misses.
static std::string candidates(StringRef Pattern) {
  std::map<StringRef, bool> Names;
  for (StringRef Name : {"cos", "cosh", "half_cos", "half_sin", "sin", "tan"})
    Names[Name] = true;
  NameGlob Glob = cantFail(NameGlob::create(Pattern));
  std::vector<std::string> Tried;
  Glob.forEachCandidate(Names, [&](const auto &Entry) {
    Tried.push_back((Entry.first + (Glob.match(Entry.first) ? "" : "?")).str());
  });
  return join(Tried, " ");
}

TEST(NameGlob, FollowsEachChoiceToTheEndOfItsWord) {
  EXPECT_EQ(candidates("{,half_}{sin,tan}"), "half_sin sin tan");
  EXPECT_EQ(candidates("{half_,}cos"), "cos cosh? half_cos");
}

TEST(NameGlob, TriesANameOnceWhereChoicesOverlap) {
  EXPECT_EQ(candidates("{cosh,c*,cos}"), "cos cosh");
}

TEST(NameGlob, TriesAllThatAWildcardOrAClassMayStart) {
  EXPECT_EQ(candidates("*sin"), "cos? cosh? half_cos? half_sin sin tan?");
  EXPECT_EQ(candidates("{[,c]os,x}"),
            "cos cosh? half_cos? half_sin? sin? tan?");
}
