// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "abi/GuardJson.h"
#include "abi/Mangler.h"
#include "gtest/gtest.h"

using namespace llvm;
using oclgen::abi::GuardTree;
using oclgen::abi::Mangler;

static std::string written(const GuardTree &G) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream J(OS);
  writeGuard(J, G);
  return Text;
}

static std::optional<GuardTree> read(StringRef Text) {
  json::Value V = cantFail(json::parse(Text));
  oclgen::abi::upgradeManifestGuard(V);
  GuardTree G;
  json::Path::Root Root;
  return fromJSON(V, G, Root) ? std::optional(G) : std::nullopt;
}

TEST(Guard, IsReadWrittenAndEvaluated) {
  StringRef Text = R"(["all",["not",["since",200]],)"
                   R"(["not",["any",["defined","A"],false]]])";
  GuardTree G = read(Text).value();
  EXPECT_EQ(written(G), Text);
  EXPECT_EQ(toPreprocessor(G, "V"), "V < 200 && (!defined(A) && 1)");
  auto None = [](std::string_view) { return false; };
  EXPECT_TRUE(holds(G, 120, None));
  EXPECT_FALSE(holds(G, 200, None));
  EXPECT_FALSE(holds(G, 120, [](std::string_view M) { return M == "A"; }));
}

TEST(Guard, OfAFormat1ManifestIsUpgraded) {
  EXPECT_EQ(written(read(R"({"all_of":[]})").value()), "true");
  EXPECT_EQ(written(read(R"({"any_of":[]})").value()), "false");
  EXPECT_EQ(written(read(R"({"all_of":[{"since":200},)"
                         R"({"none_of":[{"defined":"A"},{"defined":"B"}]}]})")
                        .value()),
            R"(["all",["since",200],)"
            R"(["not",["any",["defined","A"],["defined","B"]]]])");
}

TEST(Guard, MalformedIsRejected) {
  for (StringRef Text :
       {"1", "[]", R"(["all"])", R"(["not",true,true])", R"(["since","2.0"])",
        R"(["defined",1])", R"(["xor",true])", R"({"most_of":[]})", "{}"})
    EXPECT_FALSE(read(Text)) << Text.str();
}

// The expected symbols are clang 22's.
TEST(Mangler, TellsApartSpacesThatATargetSpellsAlike) {
  Mangler M("f");
  for (unsigned Space : {0, 0, 4, 4})
    M.parameter("i").qualified({Space, ""}).pointer();
  EXPECT_EQ(M.finish(), "_Z1fPiS0_PiS2_");
}

TEST(Mangler, DoesNotCountAPlainPointeeOfCxx) {
  Mangler M("f");
  M.parameter("i").pointer();
  M.parameter("i").pointer();
  M.parameter("i").array(3).pointer();
  EXPECT_EQ(M.finish(/*Variadic=*/true), "_Z1fPiS_PA3_iz");
}
