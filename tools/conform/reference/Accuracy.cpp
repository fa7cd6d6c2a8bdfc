// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/Accuracy.h"

#include "reference/Bounds.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

using namespace llvm;

namespace oclconform {

/// At a power of two, the gap below it.
static long double ulp(long double X, ScalarType Type) {
  int Exponent = 0;
  if (std::fabs(std::frexp(X, &Exponent)) == 0.5)
    --Exponent;
  return std::ldexp(
      1.0L, std::clamp(Exponent - 1, Type.minExponent(), Type.maxExponent()) -
                (Type.precision() - 1));
}

namespace {

/// An expectation, with the bound that it has on one device.
class Judge {
public:
  Judge(const Expectation &E, ScalarType Type, const TestRound &T)
      : E(E), Type(Type), T(T), Excuse(E.Excuse) {
    if (!Type.isFloat() || E.Prescribed)
      return;
    Bound B =
        E.Ulps ? Bound{.Base = *E.Ulps} : boundOf(T.T, Type, T.Device.Embedded);
    unsigned Width = T.T.Arguments.empty() ? 1 : T.T.Arguments[0].Width;
    double Amount = B.Base + B.PerComponent * Width;
    Absolute = E.Slack;
    if (B.In == Bound::Unit::Ulps)
      Ulps = Amount;
    else if (B.In == Bound::Unit::Unbounded)
      Ulps = INFINITY;
    else
      Absolute +=
          Amount * (B.In == Bound::Unit::Products ? E.Largest * E.Largest : 1);
    // Without a bound, the edge cases are all that is asked, and they bind.
    if (!B.Specified && std::isfinite(Ulps) && std::isfinite(E.Exact))
      Excuse = NoBound;
  }

  const char *excuse() const { return Excuse; }

  bool admits(Scalar Actual) const {
    auto Admits = [&](long double Right) {
      return Type.isFloat() ? admitsFloat(Right, Actual)
                            : admitsInteger(Wide(Right), Actual.integer());
    };
    return Admits(E.Exact) || any_of(E.Alternatives, Admits);
  }

  std::string text() const {
    SmallVector<std::string> Choices;
    for (long double X : rightResults())
      if (std::string Text = nearest(X).text(); !is_contained(Choices, Text))
        Choices.push_back(Text);
    std::string Text;
    raw_string_ostream OS(Text);
    interleave(Choices, OS, " or ");
    if (E.LowBits)
      OS << " in its sign and low " << E.LowBits << " bits";
    if (Absolute != 0)
      OS << format(" within %g", Absolute);
    else if (Ulps != 0 && E.Exact != 0 && std::isfinite(E.Exact))
      OS << format(" within %g ulp", Ulps);
    return Text;
  }

  /// All that it admits. They lie around the right results and the zeros.
  BitRanges admitted() const {
    if (E.LowBits) {
      uint64_t Bits = nearest(E.Exact).Bits & mask(), Sign = signBit();
      return Bits & ~Sign ? BitRanges{{Bits, Bits}}
                          : BitRanges{{0, 0}, {Sign, Sign}};
    }
    SmallVector<Scalar> Centres;
    for (long double X : rightResults()) {
      Centres.push_back(nearest(X));
      if (Type.isFloat())
        Centres.push_back(Scalar::round(Type, X, Scalar::Rounding::TowardZero));
    }
    if (Type.isFloat())
      Centres.append({nearest(0.0), nearest(-0.0)});
    BitRanges All;
    for (Scalar Centre : Centres) {
      if (!admits(Centre) || any_of(All, [&](auto Range) {
            return Range.first <= Centre.Bits && Centre.Bits <= Range.second;
          }))
        continue;
      if (!Type.isFloat() || Centre.isNaN()) {
        append_range(All, matchingBits(Centre));
        continue;
      }
      double Sign = Centre.topBit() ? -1 : 1;
      All.emplace_back(farthest(Centre.Bits, nearest(Sign * 0).Bits),
                       farthest(Centre.Bits, nearest(Sign * INFINITY).Bits));
    }
    return All;
  }

  /// The bits that admitted() is about.
  uint64_t mask() const {
    return E.LowBits ? signBit() | maskTrailingOnes<uint64_t>(E.LowBits)
                     : UINT64_MAX;
  }

private:
  uint64_t signBit() const { return uint64_t(1) << (Type.Bits - 1); }

  SmallVector<long double> rightResults() const {
    SmallVector<long double> All = {E.Exact};
    append_range(All, E.Alternatives);
    return All;
  }

  Scalar nearest(long double X) const {
    if (!Type.isFloat())
      return Scalar::wrap(Type, Wide(X));
    return Scalar::round(Type, X,
                         E.DefaultRounding
                             ? T.rounding(Type)
                             : Scalar::Rounding::NearestTiesToEven);
  }

  /// The last pattern that it admits on the way from \p Good to \p End.
  uint64_t farthest(Wide Good, Wide End) const {
    Wide Bad = End + (End < Good ? -1 : 1);
    while (Good - Bad > 1 || Bad - Good > 1) {
      Wide Middle = (Good + Bad) / 2;
      (admits(Scalar::wrap(Type, Middle)) ? Good : Bad) = Middle;
    }
    return Good;
  }

  bool admitsInteger(Wide Exact, Wide Actual) const {
    if (!E.LowBits)
      return Exact == Actual;
    return (Exact - Actual) % (Wide(1) << E.LowBits) == 0 &&
           Exact * Actual >= 0;
  }

  bool admitsFloat(long double Exact, Scalar Actual) const {
    const FloatSupport &Has = T.support(Type);
    long double Got = Actual.real(), Size = std::fabs(Exact);
    if (!Has.InfNaN && !(Size <= Type.largest()))
      return true;
    if (std::isnan(Exact) || std::isnan(Got))
      return std::isnan(Exact) && std::isnan(Got);
    if (std::isinf(Exact))
      return Got == Exact;
    if (Exact == 0 && Absolute == 0)
      return Got == 0 &&
             (E.AnyZero || std::signbit(Got) == std::signbit(Exact));

    // Any conforming result that is subnormal before rounding may be flushed.
    long double Tolerance = Absolute + (Ulps ? Ulps * ulp(Exact, Type) : 0);
    if (Got == 0 && (E.MayFlush || !Has.Denormals) &&
        Size - Tolerance < Type.smallestNormal())
      return true;
    if (!Has.RoundToNearest &&
        Actual == Scalar::round(Type, Exact, Scalar::Rounding::TowardZero))
      return true;
    if (Tolerance == 0)
      return Actual == nearest(Exact);

    // Infinity stands for the number after the largest, and for all beyond it.
    if (std::isinf(Got))
      Got = std::copysign(
          std::max(std::ldexp(1.0L, Type.maxExponent() + 1), Size), Got);
    return std::fabs(Got - Exact) <= Tolerance;
  }

  const Expectation &E;
  ScalarType Type;
  const TestRound &T;
  const char *Excuse;
  double Ulps = 0, Absolute = 0;
};

} // namespace

/// \p Argument is the pointer behind which the component is, if any.
static void expect(TestRound &T, size_t Item, const Expectation &E,
                   std::optional<size_t> Argument, unsigned N) {
  const Column &Actual = Argument ? T.Slots[*Argument].After : T.Result;
  size_t Index = Argument ? T.index(*Argument, Item) : Item;
  Scalar Got = Actual.at(Index, N);
  Judge J(E, Got.Type, T);
  if (T.Failure || J.admits(Got))
    return;
  std::string Place = Argument ? "*" + T.T.Arguments[*Argument].Name : "";
  if (Actual.width() > 1)
    Place +=
        (Place.empty() ? "component " : ", component ") + std::to_string(N);
  if (!Place.empty())
    Place += ": ";
  if (J.excuse())
    T.doubt(Item, J.excuse(), J.text(), Place + Got.text());
  else if (T.mayHaveLostAStep(E.Exact, Got))
    T.doubt(Item, TestRound::LostAStep, J.text(), Place + Got.text());
  else
    T.fail(Item, Place + J.text(), Place + Got.text(),
           {Argument, Actual.offset(Index, N), Got, J.admitted(), J.mask()});
}

bool isNearEnough(const TestRound &T, Scalar Stated, Scalar Actual) {
  ScalarType Type = Stated.Type;
  if (!Type.isFloat() || !T.T.Bundled)
    return false;
  Bound B = boundOf(T.T, Type, T.Device.Embedded);
  bool Exact = B.In == Bound::Unit::Ulps && B.Base == 0 && B.PerComponent == 0;
  if (Exact && T.support(Type).RoundToNearest)
    return false;
  Expectation E{.Exact = Stated.real(),
                .Largest = std::fabs(Stated.real()),
                .Slack = double(ulp(Stated.real(), Type))};
  Judge J(E, Type, T);
  return J.admits(Actual) || J.excuse();
}

void expectLane(TestRound &T, size_t Item, unsigned N, const Expectation &E) {
  expect(T, Item, E, std::nullopt, N);
}

Reference approximateLanes(LaneExpectation Returned, LaneExpectation Stored) {
  return {[Returned = std::move(Returned),
           Stored = std::move(Stored)](TestRound &T) {
    size_t Last = T.Slots.size() - 1;
    Value X(T.Slots.size() - bool(Stored));
    for (size_t Item = 0; Item < T.items(); ++Item)
      for (unsigned N = 0; N < T.Result.width() && !T.Failure; ++N) {
        for (size_t Argument = 0; Argument < X.size(); ++Argument)
          X[Argument] = T.argument(Argument).at(Item, N);
        if (std::optional<Expectation> E = Returned(X, T))
          expectLane(T, Item, N, *E);
        if (std::optional<Expectation> E = Stored ? Stored(X, T) : std::nullopt)
          expect(T, Item, *E, Last, N);
      }
  }};
}

} // namespace oclconform
