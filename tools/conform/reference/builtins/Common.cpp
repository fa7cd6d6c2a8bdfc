// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Common Functions".

#include "reference/Accuracy.h"

#include <cmath>
#include <numbers>

using namespace llvm;

namespace oclconform {
namespace {

constexpr long double DegreesPerRadian = 180 / std::numbers::pi_v<long double>;

void makeFinite(MutableArrayRef<Scalar> X, Random &Rng) {
  for (Scalar &S : X)
    if (!std::isfinite(S.real()))
      S = Scalar::round(S.Type, Rng.real(-4, 4));
}

void orderBounds(MutableArrayRef<Scalar> X, Random &Rng) {
  makeFinite(X.drop_front(), Rng);
  if (X[1].real() > X[2].real())
    std::swap(X[1], X[2]);
}

/// Draws each argument from its range. An absolute bound means nothing for
/// large numbers.
std::function<void(TestRound &)>
drawFrom(std::array<std::pair<double, double>, 3> Ranges) {
  return fixLanes([=](MutableArrayRef<Scalar> X, Random &Rng) {
    constexpr int Steps = 1 << 24;
    for (size_t N = 0; N < X.size(); ++N) {
      auto [Low, High] = Ranges[N];
      X[N] = Scalar::round(X[N].Type,
                           Low + (High - Low) * Rng.between(0, Steps) / Steps);
    }
  });
}

Expectation anyZero(long double X) { return {.Exact = X, .AnyZero = true}; }

Expectation mix(Lane X) {
  long double From = X[0].real();
  return {From + (X[1].real() - From) * X[2].real()};
}

Expectation smoothstep(Lane X) {
  long double Low = X[0].real();
  long double T =
      std::clamp((X[2].real() - Low) / (X[1].real() - Low), 0.0L, 1.0L);
  return {T * T * (3 - 2 * T)};
}

Expectation sign(Lane X) {
  double A = X[0].real();
  if (std::isnan(A))
    return anyZero(0);
  return {A == 0 ? A : std::copysign(1.0, A)};
}

const RegisterReferences Registered([](References &R) {
  auto Add = [&](StringRef Name, LaneExpectation Expect,
                 std::function<void(TestRound &)> Prepare = nullptr) {
    R.add(Name, approximateLanes(std::move(Expect))
                    .when(takesFloats)
                    .prepare(std::move(Prepare)));
  };
  Add(
      "clamp",
      [](Lane X) {
        return anyZero(
            std::fmin(std::fmax(X[0].real(), X[1].real()), X[2].real()));
      },
      fixLanes(orderBounds));
  Add(
      "max", [](Lane X) { return anyZero(std::max(X[0].real(), X[1].real())); },
      fixLanes(makeFinite));
  Add(
      "min", [](Lane X) { return anyZero(std::min(X[0].real(), X[1].real())); },
      fixLanes(makeFinite));
  Add("degrees",
      [](Lane X) { return anyZero(X[0].real() * DegreesPerRadian); });
  Add("radians",
      [](Lane X) { return anyZero(X[0].real() / DegreesPerRadian); });
  Add("mix", mix, drawFrom({{{-2, 2}, {-2, 2}, {0, 1}}}));
  Add("smoothstep", smoothstep, drawFrom({{{-2, -0.25}, {0.25, 2}, {-2, 2}}}));
  Add("step",
      [](Lane X) { return anyZero(X[1].real() < X[0].real() ? 0 : 1); });
  Add("sign", sign);
});

} // namespace
} // namespace oclconform
