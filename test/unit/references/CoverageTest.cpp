// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What holds for the references as a whole, and for their inputs.

#include "Fixture.h"

#include "batch/BatchProgram.h"
#include "batch/CombinedKernel.h"
#include "batch/Reproducers.h"

#include <cfenv>
#include <cmath>
#include <gtest/gtest.h>

using namespace llvm;
using namespace oclconform;

namespace {

/// Calls \p Visit with each round, as the test's reference prepares it.
void forEachRound(StringRef Signature, function_ref<void(TestRound &)> Visit,
                  uint64_t Seed = 1) {
  DeviceInfo Device = fullDevice();
  const oclconform::Test &Overload = overload(Signature);
  for (unsigned Round = 0; Round < 16; ++Round) {
    TestRound T(Overload, Device, {1, {64, 1, 1}, {64, 1, 1}}, Seed, Round);
    if (const auto &Prepare = References::find(Overload)->Prepare)
      Prepare(T);
    Visit(T);
  }
}

std::vector<Scalar> inputs(StringRef Signature, size_t N, uint64_t Seed = 1) {
  std::vector<Scalar> All;
  forEachRound(
      Signature,
      [&](TestRound &T) {
        for (size_t Item = 0; Item < T.items(); ++Item)
          append_range(All, T.input(N, Item));
      },
      Seed);
  return All;
}

TEST(Coverage, NineInTenCoreOverloadsHaveAValueCheck) {
  auto Core = make_filter_range(bundledSuite().Tests,
                                [](const auto &T) { return !T.IsExtension; });
  size_t All = range_size(Core), Checked = count_if(Core, hasValueCheck);
  std::printf("%zu of %zu core overloads have a value check\n", Checked, All);
  EXPECT_GT(All, 5000U);
  EXPECT_GE(Checked * 10, All * 9);
}

TEST(Coverage, EveryReferenceFailsAKernelThatDoesNothing) {
  DeviceInfo Device = fullDevice();
  for (const oclconform::Test &T : bundledSuite().Tests) {
    if (!References::find(T))
      continue;
    OverloadCheck J(T, OverloadCheck::Method::Reference, Device, {});
    for (; !J.isDone(); J.advance())
      if (J.usesSubGroups())
        makeSubGroups(J.round(), 16);
    EXPECT_TRUE(J.round().Failure || !J.Doubt.empty()) << T.Signature;
    EXPECT_EQ(J.Doubt.find("sub-group"), std::string::npos) << T.Signature;
  }
}

TEST(Coverage, AnOverloadWithoutAReferenceIsBuiltOnlyAndNeverLaunched) {
  DeviceInfo Device = fullDevice();
  CheckOptions Options;
  oclconform::Test Users = overload("abs(int)");
  Users.Bundled = false;
  Users.ExampleArguments.clear();
  BatchProgram B(bundledSuite(),
                 {&overload("prefetch(const global int *, size_t)"), &Users},
                 Device, Options);
  auto Outcomes = B.run([](Launch &) { return createStringError("launched"); });
  ASSERT_TRUE(bool(Outcomes));
  for (const Outcome &Each : *Outcomes) {
    EXPECT_EQ(Each.K, Outcome::Kind::BuiltOnly);
    EXPECT_FALSE(Each.Detail.empty());
  }
}

TEST(Coverage, EveryCoreOverloadHasAValueCheckOrAReasonForNone) {
  for (const oclconform::Test &T : bundledSuite().Tests)
    if (!T.IsExtension && !hasValueCheck(T))
      EXPECT_FALSE(References::whyNone(T).empty()) << T.Signature;
}

TEST(Coverage, EveryPointerTestFitsTheLeastMemoryThatADeviceHas) {
  DeviceInfo Device = fullDevice();
  Device.LocalMemory = Device.ConstantMemory = 1024;
  for (const oclconform::Test &T : bundledSuite().Tests) {
    if (T.IsExtension || !References::find(T) || mapsValues(T))
      continue;
    OverloadCheck J(T, OverloadCheck::Method::Reference, Device, {});
    MemoryLayout L(&J);
    EXPECT_EQ(J.How, OverloadCheck::Method::Reference) << T.Signature;
    EXPECT_LE(std::max(L.LocalBytes, L.ConstantBytes), 1024U) << T.Signature;
  }
}

TEST(Reproducers, OneCallOfAScalarOrVectorFunctionIsShort) {
  DeviceInfo Device = fullDevice();
  CheckOptions Options;
  for (const char *Signature :
       {"fma(double16, double16, double16)",
        "remquo(float16, float16, local int16 *)",
        "vstore_half16(float16, size_t, private half *)", "abs(char)"}) {
    OverloadCheck J(overload(Signature), OverloadCheck::Method::Reference,
                    Device, Options);
    J.advance();
    std::vector<Reproducer> Found = oneCall(J, bundledSuite(), Options, true);
    ASSERT_FALSE(Found.empty()) << Signature;
    EXPECT_LE(StringRef(Found.front().Source).count('\n'), 22U)
        << Found.front().Source;
  }
}

TEST(Inputs, IncludeEveryEdgeAndFollowTheSeed) {
  std::vector<Scalar> Drawn = inputs("sin(float)", 0);
  for (Scalar Edge : edgeValues(FloatType))
    EXPECT_TRUE(is_contained(Drawn, Edge)) << Edge.text();
  EXPECT_TRUE(Drawn == inputs("sin(float)", 0));
  EXPECT_FALSE(Drawn == inputs("sin(float)", 0, 2));
}

TEST(Inputs, AvoidWhatTheSpecificationLeavesOpen) {
  for (Scalar X : inputs("convert_char_rtp(float)", 0))
    EXPECT_TRUE(X.real() > -129 && X.real() <= 127) << X.text();
  for (Scalar X : inputs("mul24(int, int)", 1))
    EXPECT_TRUE(X.integer() >= -(1 << 23) && X.integer() < 1 << 23);
  for (Scalar X : inputs("max(float, float)", 1))
    EXPECT_TRUE(std::isfinite(X.real()));
  for (Scalar X : inputs("mix(float, float, float)", 2))
    EXPECT_TRUE(X.real() >= 0 && X.real() <= 1);
  forEachRound("clamp(int4, int, int)", [](TestRound &T) {
    for (size_t Item = 0; Item < T.items(); ++Item)
      EXPECT_TRUE(T.input(1, Item)[0].integer() <=
                  T.input(2, Item)[0].integer());
  });
}

TEST(Inputs, IncludeTiesWhereAConversionRounds) {
  // A double that is halfway between two floats ends in a one and 28 zeros.
  auto IsTie = [](Scalar X) { return X.Bits % (1 << 29) == 1 << 28; };
  EXPECT_GT(count_if(inputs("convert_float(double)", 0), IsTie), 20);
}

TEST(Scalar, RoundsAsTheProcessorDoes) {
  using enum RoundingMode;
  Random Rng(1);
  for (auto [Mode, Host] : {std::pair{NearestTiesToEven, FE_TONEAREST},
                            {TowardZero, FE_TOWARDZERO},
                            {TowardPositive, FE_UPWARD},
                            {TowardNegative, FE_DOWNWARD}})
    for (int N = 0; N < 20000; ++N) {
      // Two neighbours' mean is a tie.
      Scalar Near = N % 2 ? Rng.any(FloatType) : Rng.edge(FloatType);
      double Next = Scalar::wrap(FloatType, Near.Bits + 1).real();
      volatile long double X =
          N % 3 ? (Near.real() + Next) / 2 : Rng.any(DoubleType).real();
      std::fesetround(Host);
      volatile auto Theirs = static_cast<float>(X);
      std::fesetround(FE_TONEAREST);
      ASSERT_TRUE(Scalar::round(FloatType, X, Mode)
                      .matches({FloatType, bit_cast<uint32_t>(+Theirs)}))
          << X;
    }
}

} // namespace
