// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/Accuracy.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

using namespace llvm;

namespace oclconform {

double Ulps::of(ScalarType Type, bool Embedded) const {
  if (Type == HalfType)
    return Embedded ? EmbeddedHalf : Half;
  if (Type == FloatType)
    return Embedded ? EmbeddedFloat : Float;
  return Double;
}

/// At a power of two, the gap below it.
static long double ulp(long double X, ScalarType Type) {
  int Exponent = 0;
  if (std::fabs(std::frexp(X, &Exponent)) == 0.5)
    --Exponent;
  return std::ldexp(
      1.0L, std::clamp(Exponent - 1, Type.minExponent(), Type.maxExponent()) -
                (Type.precision() - 1));
}

static bool admitsInteger(const Expectation &E, Wide Exact, Wide Actual) {
  if (!E.LowBits)
    return Exact == Actual;
  return (Exact - Actual) % (Wide(1) << E.LowBits) == 0 && Exact * Actual >= 0;
}

static bool admitsFloat(const Expectation &E, long double Exact, Scalar Actual,
                        const TestRound &T) {
  ScalarType Type = Actual.Type;
  const FloatSupport &Has = T.support(Type);
  long double Got = Actual.real();
  if (!Has.InfNaN && !(std::fabs(Exact) <= Type.largest()))
    return true;
  if (std::isnan(Exact) || std::isnan(Got))
    return std::isnan(Exact) && std::isnan(Got);
  if (std::isinf(Exact))
    return Got == Exact;
  if (Exact == 0 && E.Absolute == 0)
    return Got == 0 && (E.AnyZero || std::signbit(Got) == std::signbit(Exact));

  double Bound = E.Relative.of(Type, T.Device.Embedded);
  long double Tolerance = E.Absolute + (Bound ? Bound * ulp(Exact, Type) : 0);
  if ((E.MayFlush || !Has.Denormals) &&
      std::fabs(Exact) < Type.smallestNormal() + Tolerance &&
      std::fabs(Got) <= Type.smallestNormal())
    return true;
  if (Tolerance == 0)
    return Actual == Scalar::round(Type, Exact, T.rounding(Type));

  // Infinity stands for the number after the largest, and for all beyond it.
  if (std::isinf(Got))
    Got = std::copysign(
        std::max(std::ldexp(1.0L, Type.maxExponent() + 1), std::fabs(Exact)),
        Got);
  return std::fabs(Got - Exact) <= Tolerance;
}

bool Expectation::admits(Scalar Actual, const TestRound &T) const {
  auto Admits = [&](long double Right) {
    return Actual.Type.isFloat()
               ? admitsFloat(*this, Right, Actual, T)
               : admitsInteger(*this, Wide(Right), Actual.integer());
  };
  return Admits(Exact) || (Alternative && Admits(*Alternative));
}

std::string Expectation::text(ScalarType Type, const TestRound &T) const {
  auto Nearest = [&](long double X) {
    return (Type.isFloat() ? Scalar::round(Type, X)
                           : Scalar::wrap(Type, Wide(X)))
        .text();
  };
  std::string Text = Nearest(Exact);
  raw_string_ostream OS(Text);
  if (Alternative && Nearest(*Alternative) != Text)
    OS << " or " << Nearest(*Alternative);
  if (LowBits)
    OS << " in its sign and low " << LowBits << " bits";
  double Bound = Type.isFloat() ? Relative.of(Type, T.Device.Embedded) : 0;
  if (Absolute != 0)
    OS << format(" within %g", Absolute);
  else if (Bound != 0 && Exact != 0 && std::isfinite(Exact))
    OS << format(" within %g ulp", Bound);
  return Text;
}

static void expect(TestRound &T, size_t Item, const Expectation &E,
                   const Column &Actual, size_t Index, unsigned N,
                   StringRef Name) {
  Scalar Got = Actual.at(Index, N);
  if (E.admits(Got, T))
    return;
  std::string Place = Name.str();
  if (Actual.width() > 1)
    Place +=
        (Place.empty() ? "component " : ", component ") + std::to_string(N);
  if (!Place.empty())
    Place += ": ";
  T.fail(Item, Place + E.text(Got.Type, T), Place + Got.text());
}

void expectLane(TestRound &T, size_t Item, unsigned N, const Expectation &E) {
  expect(T, Item, E, T.Result, Item, N, "");
}

Reference approximateLanes(LaneExpectation Returned, LaneExpectation Stored) {
  return {[Returned = std::move(Returned),
           Stored = std::move(Stored)](TestRound &T) {
    size_t Last = T.Slots.size() - 1;
    Value X(T.Slots.size() - bool(Stored));
    std::string Pointee = "*" + T.T.Arguments[Last].Name;
    for (size_t Item = 0; Item < T.items(); ++Item)
      for (unsigned N = 0; N < T.Result.width() && !T.Failure; ++N) {
        for (size_t Argument = 0; Argument < X.size(); ++Argument)
          X[Argument] = T.argument(Argument).at(Item, N);
        if (std::optional<Expectation> E = Returned(X))
          expectLane(T, Item, N, *E);
        if (std::optional<Expectation> E = Stored ? Stored(X) : std::nullopt)
          expect(T, Item, *E, T.Slots[Last].After, T.index(Last, Item), N,
                 Pointee);
      }
  }};
}

} // namespace oclconform
