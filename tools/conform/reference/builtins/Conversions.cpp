// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Explicit Conversions".

#include "reference/Reference.h"
#include "reference/Rounding.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace llvm;

namespace oclconform {

static long double exactValue(Scalar X) {
  return X.Type.isFloat() ? X.real() : static_cast<long double>(X.integer());
}

/// A number of type \p To, or the midpoint between it and the next.
static long double roundingPoint(ScalarType From, ScalarType To, Random &Rng) {
  auto Pick = [&](ScalarType Type) {
    return Rng.below(3) ? Rng.any(Type) : Rng.edge(Type);
  };
  if (!To.isFloat())
    return exactValue(Pick(To)) + 0.5L * Rng.between(-1, 1);
  long double X = From.isFloat()
                      ? Pick(To).real()
                      : Scalar::round(To, exactValue(Pick(From))).real();
  if (!std::isfinite(X) || Rng.below(4) == 0)
    return X;
  int Exponent = X == 0 ? To.minExponent() : std::ilogb(X);
  return X +
         std::copysign(std::ldexp(1.0L, std::max(Exponent, To.minExponent()) -
                                            To.precision()),
                       X);
}

void aimAtRoundingPoints(TestRound &T, ScalarType To) {
  Column &Inputs = T.argument(0);
  ScalarType From = Inputs.type();
  for (size_t Item = 0; Item < T.items(); ++Item)
    for (unsigned N = 0; N < Inputs.width(); ++N) {
      // The first lanes of the first round hold the source type's edges.
      if ((T.Round == 0 && Item * Inputs.width() < edgeValues(From).size()) ||
          T.Rng.below(2))
        continue;
      long double Point = roundingPoint(From, To, T.Rng);
      if (!std::isfinite(Point))
        continue;
      Scalar X = From.isFloat() ? Scalar::round(From, Point)
                                : Scalar::saturate(From, Wide(Point));
      X = Scalar::wrap(From, X.Bits + Wide(T.Rng.below(3)) - 1);
      if (!From.isFloat() || (std::isfinite(X.real()) &&
                              (!X.isSubnormal() || T.support(From).Denormals)))
        Inputs.set(Item, N, X);
    }
}

namespace {

long double toIntegral(double X, Scalar::Rounding Mode) {
  switch (Mode) {
  case Scalar::Rounding::NearestTiesToEven:
    return std::nearbyint(X);
  case Scalar::Rounding::TowardPositive:
    return std::ceil(X);
  case Scalar::Rounding::TowardNegative:
    return std::floor(X);
  default:
    return std::trunc(X);
  }
}

bool fits(long double X, ScalarType To) {
  return X >= static_cast<long double>(To.min()) &&
         X <= static_cast<long double>(To.max());
}

Scalar convert(Scalar X, ScalarType To, bool Saturates, Scalar::Rounding Mode) {
  if (To.isFloat())
    return Scalar::round(To, exactValue(X), Mode);
  if (!X.Type.isFloat())
    return (Saturates ? Scalar::saturate : Scalar::wrap)(To, X.integer());
  if (X.isNaN())
    return Scalar::wrap(To, 0);
  long double Integral = toIntegral(X.real(), Mode);
  if (fits(Integral, To))
    return Scalar::wrap(To, Wide(Integral));
  return Scalar::wrap(To, Integral < 0 ? To.min() : To.max());
}

Reference conversion(bool Saturates, std::optional<Scalar::Rounding> Named) {
  auto ModeFor = [=](const TestRound &T) {
    ScalarType To = T.Result.type();
    return Named.value_or(To.isFloat() ? T.rounding(To)
                                       : Scalar::Rounding::TowardZero);
  };
  auto Verify = [=](TestRound &T) {
    ScalarType To = T.Result.type();
    bool Flushes = To.isFloat() && !T.support(To).Denormals;
    Scalar::Rounding Mode = ModeFor(T);
    for (size_t Item = 0; Item < T.items() && !T.Failure; ++Item) {
      Value Expected = T.input(0, Item);
      for (auto [N, X] : enumerate(Expected)) {
        Scalar Actual = T.Result.at(Item, N);
        bool Overflows = To.isFloat() && !T.support(To).InfNaN &&
                         !(std::fabs(exactValue(X)) <= To.largest());
        long double Exact = exactValue(X);
        X = convert(X, To, Saturates, Mode);
        if (Overflows || (Flushes && TestRound::isFlushed(Exact, Actual))) {
          X = Actual;
        } else if (X != Actual && T.mayHaveLostAStep(Exact, Actual)) {
          T.doubt(Item, TestRound::LostAStep, X.text(), Actual.text());
          X = Actual;
        }
      }
      T.expectResult(Item, Expected);
    }
  };
  auto Prepare = [=](TestRound &T) {
    ScalarType To = T.Result.type();
    aimAtRoundingPoints(T, To);
    if (Saturates || To.isFloat() || !takesFloats(T.T))
      return;
    // Out of range, the result is the implementation's choice.
    fixLanes([&, Mode = ModeFor(T)](MutableArrayRef<Scalar> X, Random &Rng) {
      while (!fits(toIntegral(X[0].real(), Mode), To))
        X[0] = Scalar::round(X[0].Type,
                             exactValue(Rng.any(To)) + Rng.below(4) / 4.0);
    })(T);
  };
  return {Verify, Prepare, mapsValues};
}

const RegisterReferences Registered([](References &R) {
  for (StringRef Type : {"char", "uchar", "short", "ushort", "int", "uint",
                         "long", "ulong", "half", "float", "double"})
    for (StringRef Width : WidthSuffixes)
      for (StringRef Saturation : {"", "_sat"})
        for (const auto &[Rounding, Mode] : RoundingSuffixes)
          R.add("convert_" + Type + Width + Saturation + Rounding,
                conversion(!Saturation.empty(), Mode));
});

} // namespace
} // namespace oclconform
