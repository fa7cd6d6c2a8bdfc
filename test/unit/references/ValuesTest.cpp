// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The references against results that the OpenCL C specification states, or
// that follow from its definitions by hand.

#include "Fixture.h"

#include "reference/Accuracy.h"

#include <cfloat>
#include <cmath>
#include <gtest/gtest.h>

using namespace llvm;
using namespace oclconform;

namespace {

/// One for each component; a single one stands for all.
using Numbers = std::vector<long double>;

constexpr long double Inf = INFINITY, NaN = NAN;

Scalar number(ScalarType Type, long double X) {
  return Type.isFloat() ? Scalar::round(Type, X) : Scalar::wrap(Type, Wide(X));
}

void fill(Column &C, const Numbers &Given) {
  for (size_t N = 0; N < C.size() * C.width(); ++N)
    C.set(N / C.width(), N % C.width(),
          number(C.type(), Given[N % Given.size()]));
}

/// A launch with every argument and output given. Numbers run through the
/// components, and then through the work-items.
struct Case {
  const char *Signature;
  std::vector<Numbers> Arguments;
  Numbers Right, Wrong;
  /// The memory behind the pointer afterwards. With it, Wrong is about that.
  Numbers Stored = {};
  size_t Items = 1;
};

bool accepts(const Case &C, const Numbers &Result, const Numbers &Stored,
             const DeviceInfo &Device) {
  const oclconform::Test &Overload = overload(C.Signature);
  TestRound T(Overload, Device, {1, {C.Items, 1, 1}, {C.Items, 1, 1}}, 1, 0);
  makeSubGroups(T, 4);
  for (auto [S, Given] : zip(T.Slots, C.Arguments)) {
    fill(S.Values, Given);
    S.After = S.Values;
    if (S.Indices.size() && !Stored.empty())
      fill(S.After, Stored);
    if (S.Indices.size())
      S.Indices.fill(0);
  }
  fill(T.Result, Result);
  References::find(Overload)->Verify(T);
  return !T.Failure;
}

void check(ArrayRef<Case> Cases, const DeviceInfo &Device = fullDevice()) {
  for (auto [N, C] : enumerate(Cases)) {
    SCOPED_TRACE("case " + std::to_string(N) + ": " + C.Signature);
    EXPECT_TRUE(accepts(C, C.Right, C.Stored, Device));
    EXPECT_FALSE(C.Stored.empty() ? accepts(C, C.Wrong, {}, Device)
                                  : accepts(C, C.Right, C.Wrong, Device));
  }
}

TEST(References, IntegersNeitherOverflowNorLoseTheirSign) {
  constexpr long double Top = 0x1p64L - 1;
  check({{"abs(char)", {{-128}}, {128}, {127}},
         {"abs_diff(char, char)", {{-128}, {127}}, {255}, {1}},
         {"add_sat(char, char)", {{100}, {100}}, {127}, {-56}},
         {"sub_sat(uint, uint)", {{1}, {2}}, {0}, {-1}},
         {"hadd(int, int)", {{-1}, {0}}, {-1}, {0}},
         {"rhadd(uchar, uchar)", {{255}, {254}}, {255}, {127}},
         {"clz(short)", {{0}}, {16}, {32}},
         {"ctz(uchar)", {{0}}, {8}, {64}},
         {"popcount(char)", {{-1}}, {8}, {32}},
         {"mul_hi(ulong, ulong)", {{Top}, {Top}}, {Top - 1}, {0}},
         {"mul_hi(long, long)", {{-1}, {1}}, {-1}, {0}},
         {"mad_sat(ulong, ulong, ulong)", {{Top}, {Top}, {Top}}, {Top}, {0}},
         {"rotate(uchar, uchar)", {{0x81}, {9}}, {3}, {2}},
         {"upsample(char, uchar)", {{-1}, {1}}, {-255}, {255}},
         {"max(uint2, uint)", {{1, 0x80000000}, {2}}, {2, 0x80000000}, {2}}});
}

TEST(References, TrueIsOneInAScalarAndAllOnesInAVector) {
  check({{"isless(float, float)", {{1}, {2}}, {1}, {-1}},
         {"isless(float2, float2)", {{1, NaN}, {2}}, {-1, 0}, {1, 0}},
         {"isnotequal(float, float)", {{NaN}, {NaN}}, {1}, {0}},
         {"isnormal(float)", {{FLT_MIN / 2}}, {0}, {1}},
         {"any(int2)", {{1, 1}}, {0}, {1}},
         {"all(int2)", {{-1, -2}}, {1}, {-1}},
         {"select(int, int, int)", {{5}, {6}, {1}}, {6}, {5}},
         {"select(int2, int2, int2)", {{5}, {6}, {1, -1}}, {5, 6}, {6}},
         {"shuffle2(int2, int2, uint2)",
          {{1, 2}, {3, 4}, {7, 4}},
          {4, 1},
          {2, 1}}});
}

TEST(References, ConversionsRoundAndSaturateAsTheirNamesSay) {
  check({{"convert_long(int)", {{-5}}, {-5}, {4294967291}},
         {"convert_uchar(int)", {{257}}, {1}, {255}},
         {"convert_uchar_sat(int)", {{-1}}, {0}, {255}},
         {"convert_int(float)", {{-2.75}}, {-2}, {-3}},
         {"convert_int_rte(float)", {{2.5}}, {2}, {3}},
         {"convert_int_rtp(float)", {{-2.75}}, {-2}, {-3}},
         {"convert_int_rtn(float)", {{-2.25}}, {-3}, {-2}},
         {"convert_int_sat(float)", {{NaN}}, {0}, {-0x1p31}},
         {"convert_long_sat(float)", {{0x1p63}}, {0x1p63L - 1}, {-0x1p63}},
         {"convert_float(int)", {{0x1p24 + 1}}, {0x1p24}, {0x1p24 + 2}},
         {"convert_float_rtp(int)", {{0x1p24 + 1}}, {0x1p24 + 2}, {0x1p24}},
         // Through double, this would become a tie and round down.
         {"convert_float(long)",
          {{0x1p60L + 0x1p36L + 1}},
          {0x1p60 + 0x1p37},
          {0x1p60}},
         {"convert_half_rtz(float)", {{1e9}}, {65504}, {Inf}},
         {"convert_half(float)", {{65520}}, {Inf}, {65504}}});
}

TEST(References, MathGivesThePrescribedEdgeCases) {
  check({{"acospi(float)", {{1}}, {0.0}, {-0.0}},
         {"atan2pi(float, float)", {{-Inf}, {-Inf}}, {-0.75}, {0.75}},
         {"ceil(float)", {{-0.5}}, {-0.0}, {0.0}},
         {"cospi(float)", {{1.5}}, {0.0}, {-0.0}},
         {"exp10(float)", {{-Inf}}, {0}, {FLT_TRUE_MIN}},
         {"fdim(float, float)", {{1}, {NaN}}, {NaN}, {0}},
         {"fmax(float, float)", {{NaN}, {1}}, {1}, {NaN}},
         {"ilogb(float)", {{FLT_TRUE_MIN}}, {-149}, {-127}},
         {"maxmag(float, float)", {{-2}, {2}}, {2}, {-2}},
         {"nextafter(float, float)", {{-0.0}, {1}}, {FLT_TRUE_MIN}, {0}},
         {"pow(float, float)", {{-0.0}, {-Inf}}, {Inf}, {-Inf}},
         {"pown(float, int)", {{NaN}, {0}}, {1}, {NaN}},
         {"pown(float, int)", {{-0.0}, {-3}}, {-Inf}, {Inf}},
         {"powr(float, float)", {{0}, {0}}, {NaN}, {1}},
         {"powr(float, float)", {{1}, {NaN}}, {NaN}, {1}},
         {"rootn(float, int)", {{-8}, {3}}, {-2}, {NaN}},
         {"rootn(float, int)", {{2}, {0}}, {NaN}, {Inf}},
         {"round(float)", {{-2.5}}, {-3}, {-2}},
         {"rsqrt(float)", {{-0.0}}, {-Inf}, {Inf}},
         {"sinpi(float)", {{-3}}, {-0.0}, {0.0}},
         {"tanpi(float)", {{1}}, {-0.0}, {0.0}},
         {"tanpi(float)", {{1.5}}, {-Inf}, {Inf}},
         {"length(float)", {{-0.0}}, {-0.0}, {FLT_MIN}},
         {"sign(float)", {{NaN}}, {0}, {NaN}},
         {"normalize(float2)", {{Inf, 3}}, {1, 0}, {NaN, 0}},
         {"length(float2)", {{0x3p100, 0x4p100}}, {0x5p100}, {Inf}},
         {"cross(float4, float4)",
          {{1, 0, 0, 9}, {0, 1, 0, 9}},
          {0, 0, 1, 0},
          {0, 0, -1, 0}}});
}

TEST(References, ASecondResultIsCheckedToo) {
  check({{"fract(float, global float *)",
          {{-0x1p-40}, {7}},
          {0x1.fffffep-1},
          {0},
          {-1}},
         {"fract(float, global float *)", {{-Inf}, {7}}, {-0.0}, {0}, {-Inf}},
         {"frexp(float, global int *)", {{Inf}, {7}}, {Inf}, {-1}, {0}},
         {"modf(float, global float *)", {{-3}, {7}}, {-0.0}, {3}, {-3}},
         {"lgamma_r(float, global int *)", {{-2}, {7}}, {Inf}, {1}, {0}},
         // 129 has the low seven bits of 1.
         {"remquo(float, float, global int *)",
          {{-129}, {1}, {7}},
          {-0.0},
          {127},
          {-1}}});
}

TEST(References, TheLastPermittedUlpPassesAndTheNextFails) {
  constexpr long double Ulp = 0x1p-22;
  check({{"sqrt(float)", {{9}}, {3 + 3 * Ulp}, {3 + 4 * Ulp}},
         {"sqrt(double)", {{9}}, {3}, {3 + 0x1p-51}},
         {"sqrt(half)", {{9}}, {3 + 0x1p-9}, {3 + 0x2p-9}},
         {"half_sqrt(float)", {{9}}, {3 + 8192 * Ulp}, {3 + 8193 * Ulp}},
         {"pow(float, float)", {{3}, {1}}, {3 - 16 * Ulp}, {3 - 17 * Ulp}},
         // An ulp at a power of two is the gap below it.
         {"cbrt(float)", {{8}}, {2 + Ulp}, {2 + 2 * Ulp}},
         {"exp2(float)", {{200}}, {Inf}, {FLT_MAX}},
         {"hypot(float, float)", {{FLT_MAX}, {1}}, {Inf}, {-Inf}},
         // The sum is just above a tie, by less than 64 bits can hold.
         {"fma(double, double, double)",
          {{0x1p-53 + 0x1p-105}, {1}, {1}},
          {1 + 0x1p-52},
          {1}}});
}

TEST(References, TheEmbeddedProfileHasItsOwnBoundsAndMayFlush) {
  DeviceInfo Device = fullDevice();
  Device.Embedded = true;
  Device.Single = {.Denormals = false, .InfNaN = true, .RoundToNearest = false};
  check({{"sqrt(float)", {{9}}, {3 + 0x4p-22}, {3 + 0x5p-22}},
         {"ldexp(float, int)", {{1}, {-130}}, {0}, {1}},
         {"convert_float(int)", {{0x1p24 + 3}}, {0x1p24 + 2}, {0x1p24 + 4}}},
        Device);
  check({{"ldexp(float, int)", {{1}, {-130}}, {0x1p-130}, {0}}});
}

TEST(References, APrescribedResultGetsNoAllowance) {
  constexpr long double Above = 1 + 0x1p-23, Below = 1 - 0x1p-24;
  check({{"cos(float)", {{0}}, {1}, {Below}},
         {"exp(float)", {{-0.0}}, {1}, {Above}},
         {"half_exp(float)", {{0}}, {1}, {Above}},
         {"tanh(float)", {{Inf}}, {1}, {Below}},
         {"pow(float, float)", {{1}, {NaN}}, {1}, {Above}},
         {"pown(float, int)", {{7}, {0}}, {1}, {Below}},
         {"atanpi(float)", {{Inf}}, {0.5}, {Above / 2}},
         {"atan2pi(float, float)", {{Inf}, {Inf}}, {0.25}, {Above / 4}},
         {"hypot(float, float)", {{-1}, {0}}, {1}, {Above}},
         {"erfc(float)", {{-Inf}}, {2}, {2 * Below}}});
}

TEST(References, AFlushingDeviceMayFlushIntermediatesAndBeforeRounding) {
  DeviceInfo Device = fullDevice();
  Device.Single.Denormals = false;
  constexpr long double Least = FLT_MIN;
  Case Cases[] = {
      // It rounds up to the least normal number.
      {"convert_float(double)", {{Least - 0x1p-160L}}, {0}, {2 * Least}},
      {"mad(float, float, float)", {{Least}, {0.5}, {Least}}, {Least}, {0}},
      {"remainder(float, float)",
       {{1.75 * Least}, {Least}},
       {0.75 * Least},
       {2 * Least}},
      // The square of the second component is subnormal.
      {"length(float2)", {{0x1p-62, 0x1p-64}}, {0x1p-62}, {0}},
      {"distance(float2, float2)", {{1.75 * Least}, {Least}}, {0}, {1}}};
  check(Cases, Device);
  for (const Case &C : Cases)
    EXPECT_FALSE(accepts(C, C.Right, {}, fullDevice())) << C.Signature;
}

TEST(References, ADeviceThatRoundsTowardZeroMayDoSo) {
  DeviceInfo Device = fullDevice();
  Device.Embedded = true;
  Device.Single.RoundToNearest = false;
  Case Cases[] = {
      {"ldexp(float, int)", {{1}, {200}}, {FLT_MAX}, {FLT_MAX / 2}},
      {"ldexp(float, int)", {{1.75}, {-149}}, {FLT_TRUE_MIN}, {0}},
      {"fdim(float, float)", {{1}, {0x1p-40}}, {1 - 0x1p-24}, {1 - 0x1p-23}}};
  check(Cases, Device);
  for (const Case &C : Cases)
    EXPECT_FALSE(accepts(C, C.Right, {}, fullDevice())) << C.Signature;
}

TEST(References, AnExampleIsNoStricterThanTheBound) {
  DeviceInfo Device = fullDevice();
  auto Allows = [&](const char *Signature, long double Actual) {
    TestRound T(overload(Signature), Device, {}, 1, 0);
    return isNearEnough(T, number(FloatType, 1), number(FloatType, Actual));
  };
  EXPECT_TRUE(Allows("sin(float)", 1 - 0x4p-24));
  EXPECT_FALSE(Allows("sin(float)", 1 - 0x6p-24));
  EXPECT_FALSE(Allows("floor(float)", 1 - 0x1p-24));
}

TEST(References, AlignedAccessToThreeHalvesStridesByFour) {
  Numbers Memory = {0, 1, 2, 3, 4, 5, 6, 7};
  check({{"vload_half3(size_t, const global half *)",
          {{1}, Memory},
          {3, 4, 5},
          {4, 5, 6}},
         {"vloada_half3(size_t, const global half *)",
          {{1}, Memory},
          {4, 5, 6},
          {3, 4, 5}},
         {"vstore_half_rtp(float, size_t, global half *)",
          {{2049}, {1}, {0}},
          {},
          {0, 2048},
          {0, 2050}},
         {"vstore2(int2, size_t, global int *)",
          {{8, 9}, {0}, {0}},
          {},
          {8, 9, 9, 0},
          {8, 9, 0, 0}}});
}

TEST(References, ContendedAtomicsMustHaveAnOrder) {
  const char *Add = "atomic_add(volatile global int *, int)";
  // The third ran first. A lost update leaves less.
  check({{Add, {{10}, {1, 2, 4}}, {14, 15, 10}, {16}, {17}, 3}});
  // Two that saw the same value cannot both have been applied.
  EXPECT_FALSE(accepts({Add, {{10}, {1, 2, 4}}, {}, {}, {}, 3}, {10, 10, 13},
                       {17}, fullDevice()));
  // Returning the new value, while storing nothing.
  EXPECT_FALSE(accepts({"atomic_min(volatile global int *, int)", {{10}, {3}}},
                       {3}, {10}, fullDevice()));
}

TEST(References, CollectivesCombineTheRightWorkItems) {
  Numbers X = {1, 2, 3, 4, 5, 6};
  check({{"work_group_reduce_mul(int)", {X}, {720}, {21}, {}, 6},
         {"work_group_scan_exclusive_min(float)",
          {X},
          {Inf, 1, 1, 1, 1, 1},
          {1},
          {},
          6},
         {"sub_group_scan_inclusive_add(int)",
          {X},
          {1, 3, 6, 10, 5, 11},
          {1, 3, 6, 10, 15, 21},
          {},
          6},
         {"sub_group_clustered_reduce_max(int, uint)",
          {X, {2}},
          {2, 2, 4, 4, 6, 6},
          {4, 4, 4, 4, 6, 6},
          {},
          6},
         {"sub_group_rotate(int, int)",
          {X, {-1}},
          {4, 1, 2, 3},
          {2, 3, 4, 1},
          {},
          4},
         {"sub_group_ballot(int)",
          {{7, 0, -1, 0}},
          {5, 0, 0, 0},
          {10, 0, 0, 0},
          {},
          4},
         {"work_group_all(int)", {X}, {-1}, {0}, {}, 6}});
}

} // namespace
