// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Random formulas, against truth tables that are worked out beside them.

#include "model/Condition.h"

#include <bitset>
#include <gtest/gtest.h>
#include <random>

using namespace oclgen;

namespace {

constexpr std::array Macros = {"A", "B", "C", "D"};
constexpr size_t Worlds = LanguageVersions.size() << Macros.size();
using Table = std::bitset<Worlds>;

Configuration world(size_t Index) {
  Configuration Config{LanguageVersions[Index >> Macros.size()], {}};
  for (size_t Bit = 0; Bit < Macros.size(); ++Bit)
    if (Index >> Bit & 1)
      Config.Macros.emplace(Macros[Bit]);
  return Config;
}

template <typename Predicate> Table tabulate(Predicate Holds) {
  static const auto All = [] {
    std::array<Configuration, Worlds> Each;
    for (size_t I = 0; I < Worlds; ++I)
      Each[I] = world(I);
    return Each;
  }();
  Table Truth;
  for (size_t I = 0; I < Worlds; ++I)
    Truth[I] = Holds(All[I]);
  return Truth;
}

Table tableOf(Condition C) {
  return tabulate([&](const Configuration &Config) { return C.holds(Config); });
}

/// Evaluates the subset of #if that conditions print.
class Preprocessor {
public:
  Preprocessor(llvm::StringRef Text, const Configuration &Config)
      : Text(Text), Config(Config) {}

  bool disjunction() {
    bool Value = conjunction();
    while (Text.consume_front(" || "))
      Value |= conjunction();
    return Value;
  }

private:
  bool conjunction() {
    bool Value = primary();
    while (Text.consume_front(" && "))
      Value &= primary();
    return Value;
  }

  unsigned number() {
    unsigned Value = 0;
    EXPECT_FALSE(Text.consumeInteger(10, Value)) << Text.str();
    return Value;
  }

  bool primary() {
    if (Text.consume_front("!"))
      return !primary();
    if (Text.consume_front("V >= "))
      return Config.Version >= number();
    if (Text.consume_front("V < "))
      return Config.Version < number();
    if (Text.consume_front("defined(")) {
      auto [Name, Rest] = Text.split(')');
      Text = Rest;
      return Config.Macros.contains(Name.str());
    }
    if (!Text.consume_front("("))
      return number();
    bool Value = disjunction();
    EXPECT_TRUE(Text.consume_front(")"));
    return Value;
  }

  llvm::StringRef Text;
  const Configuration &Config;
};

struct Formula {
  Condition C;
  Table Truth;
};

class Guards : public testing::Test {
protected:
  Formula random(unsigned Depth = 4) {
    switch (Random() % (Depth ? 7 : 2)) {
    case 0: {
      const char *Macro = Macros[Random() % Macros.size()];
      return {Condition::defined(Macro), tabulate([&](const Configuration &In) {
                return In.Macros.contains(Macro);
              })};
    }
    case 1: {
      unsigned Version = LanguageVersions[Random() % LanguageVersions.size()];
      return {Condition::since(Version), tabulate([&](const Configuration &In) {
                return In.Version >= Version;
              })};
    }
    case 2: {
      Formula F = random(Depth - 1);
      return {!F.C, ~F.Truth};
    }
    default: {
      Formula A = random(Depth - 1), B = random(Depth - 1);
      if (Random() % 2)
        return {A.C & B.C, A.Truth & B.Truth};
      return {A.C | B.C, A.Truth | B.Truth};
    }
    }
  }

  static constexpr int Trials = 1000;
  std::mt19937 Random{1}; // NOLINT(bugprone-random-generator-seed)
};

TEST_F(Guards, SimplifyingKeepsTheMeaning) {
  for (int I = 0; I < Trials; ++I) {
    Formula F = random();
    ASSERT_EQ(tableOf(F.C), F.Truth) << F.C.toProse();
  }
}

TEST_F(Guards, PreprocessorTextMeansTheSame) {
  for (int I = 0; I < Trials; ++I) {
    Formula F = random();
    std::string Text = F.C.toPreprocessor("V");
    ASSERT_EQ(tabulate([&](const Configuration &Config) {
                return Preprocessor(Text, Config).disjunction();
              }),
              F.Truth)
        << Text;
  }
}

TEST_F(Guards, SatisfiabilityAndImplicationAreExact) {
  for (int I = 0; I < Trials; ++I) {
    Formula A = random(), B = random();
    ASSERT_EQ(A.C.satisfiable(), A.Truth.any()) << A.C.toProse();
    ASSERT_EQ(A.C.overlaps(B.C), (A.Truth & B.Truth).any())
        << A.C.toProse() << " with " << B.C.toProse();
    ASSERT_EQ(A.C.implies(B.C), (A.Truth & ~B.Truth).none())
        << A.C.toProse() << " => " << B.C.toProse();
  }
}

TEST_F(Guards, GivenAgreesWhereverTheKnownPartHolds) {
  for (int I = 0; I < Trials; ++I) {
    Formula F = random(), Known = random(2);
    ASSERT_EQ(tableOf(F.C.given(Known.C)) & Known.Truth, F.Truth & Known.Truth)
        << F.C.toProse() << " given " << Known.C.toProse();
  }
}

TEST_F(Guards, ResolvingEveryAtomLeavesTheAnswer) {
  for (int I = 0; I < Trials; ++I) {
    Formula F = random();
    size_t Index = Random() % Worlds;
    Condition Left =
        F.C.resolve([&](Condition Atom) { return Atom.holds(world(Index)); });
    ASSERT_EQ(Left, F.Truth[Index] ? Condition() : Condition::never());
  }
}

TEST_F(Guards, OperandOrderAndDoubleNegationDoNotMatter) {
  for (int I = 0; I < Trials; ++I) {
    Condition A = random().C, B = random().C;
    ASSERT_EQ(A & B, B & A);
    ASSERT_EQ(A | B, B | A);
    ASSERT_EQ(!!A, A);
  }
}

TEST_F(Guards, OrderIsStrictAndTotal) {
  for (int I = 0; I < Trials; ++I) {
    Condition A = random(2).C, B = random(2).C, C = random(2).C;
    ASSERT_EQ((A < B) + (B < A) + (A == B), 1);
    ASSERT_TRUE(!(A < B && B < C) || A < C);
  }
}

} // namespace
