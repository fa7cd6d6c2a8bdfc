// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Geometric Functions". A long double holds the square of any
// double.

#include "reference/Accuracy.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace llvm;

namespace oclconform {
namespace {

using Vector = SmallVector<long double, 4>;

struct Points {
  ScalarType Type;
  Vector P, Q;

  double size() const { return P.size(); }
};

using Compute = std::function<SmallVector<Expectation, 4>(const Points &)>;

Vector vectorAt(TestRound &T, size_t Argument, size_t Item) {
  if (Argument >= T.Slots.size())
    return Vector(T.argument(0).width(), 0);
  return Vector(map_range(T.input(Argument, Item), std::mem_fn(&Scalar::real)));
}

Reference geometric(Compute F) {
  auto Verify = [F = std::move(F)](TestRound &T) {
    for (size_t Item = 0; Item < T.items(); ++Item) {
      Points In{T.Result.type(), vectorAt(T, 0, Item), vectorAt(T, 1, Item)};
      for (auto [N, E] : enumerate(F(In)))
        expectLane(T, Item, N, E);
    }
  };
  return Reference{std::move(Verify)}.when(takesFloats);
}

/// The embedded profile sets no bound, so it gets that of the fast_ functions.
Ulps bound(double Float, double Double, double Half) {
  return {Float, 8192 + Float, Double, Half, 16 + Half};
}

/// For a sum of products with this many operations.
double productBound(const Points &In, double Operations) {
  long double Max = 0;
  for (long double X : concat<const long double>(In.P, In.Q))
    Max = std::max(Max, std::fabs(X));
  return Max * Max * Operations * (In.Type == HalfType ? 0x1p-10 : 0x1p-23);
}

long double norm(const Vector &V) {
  long double Sum = 0;
  for (long double X : V)
    Sum += X * X;
  return std::sqrt(Sum);
}

Compute distance(Ulps (*Bound)(double Size)) {
  return [=](const Points &In) -> SmallVector<Expectation, 4> {
    Vector Difference = In.P;
    for (auto [X, Y] : zip(Difference, In.Q))
      X -= Y;
    return {{norm(Difference), Bound(In.size())}};
  };
}

Compute normalize(Ulps (*Bound)(double Size)) {
  return [=](const Points &In) {
    Vector V = In.P;
    if (any_of(V, [](long double X) { return std::isinf(X); }))
      for (long double &X : V)
        X = std::isinf(X) ? std::copysign(1.0L, X) : 0 * X;
    long double Length = norm(V);
    SmallVector<Expectation, 4> Result;
    for (long double X : V)
      Result.push_back({.Exact = Length == 0 ? X : X / Length,
                        .Relative = Bound(In.size()),
                        .AnyZero = true});
    return Result;
  };
}

SmallVector<Expectation, 4> dot(const Points &In) {
  long double Sum = 0;
  for (auto [X, Y] : zip(In.P, In.Q))
    Sum += X * Y;
  return {{.Exact = Sum, .Absolute = productBound(In, 2 * In.size() - 1)}};
}

SmallVector<Expectation, 4> cross(const Points &In) {
  SmallVector<Expectation, 4> Result(In.P.size(), {.AnyZero = true});
  for (unsigned N = 0; N < 3; ++N) {
    unsigned A = (N + 1) % 3, B = (N + 2) % 3;
    Result[N] = {.Exact = In.P[A] * In.Q[B] - In.P[B] * In.Q[A],
                 .Absolute = productBound(In, 3)};
  }
  return Result;
}

/// Gives a work-item's components one scale, so that each counts in the
/// result. \p Reach is the share of the exponent range that scales come from.
void drawAlike(TestRound &T, size_t Item, double Reach) {
  ScalarType Type = T.Result.type();
  int Limit = int(Reach * (Type.maxExponent() - 4));
  double Scale = std::ldexp(1.0, int(T.Rng.between(-Limit, Limit)));
  for (Slot &S : T.Slots)
    for (unsigned N = 0; N < S.Values.width(); ++N)
      S.Values.set(Item, N,
                   Scalar::round(Type, T.Rng.real(0.25, 2) *
                                           (T.Rng.below(2) ? Scale : -Scale)));
}

/// No square or product overflows or underflows.
void prepareModerate(TestRound &T) {
  for (size_t Item = 0; Item < T.items(); ++Item)
    drawAlike(T, Item, 0.25);
}

/// These functions must cope with every magnitude.
std::function<void(TestRound &)> prepareAnyScale(bool OnlyFinite) {
  return [=](TestRound &T) {
    for (size_t Item = 0; Item < T.items(); ++Item) {
      bool Finite = std::isfinite(norm(vectorAt(T, 0, Item)) +
                                  norm(vectorAt(T, 1, Item)));
      if ((OnlyFinite && !Finite) || T.Rng.below(2))
        drawAlike(T, Item, 1);
    }
    T.argument(0).set(T.items() - 1, Wide(0));
  };
}

const RegisterReferences Registered([](References &R) {
  R.add("dot", geometric(dot).prepare(prepareModerate));
  R.add("cross", geometric(cross).prepare(prepareModerate));
  R.add("distance", geometric(distance([](double N) {
                      return bound(2.5 + 2 * N, 5.5 + 2 * N, 2 * N);
                    })).prepare(prepareAnyScale(/*OnlyFinite=*/true)));
  R.add("length", geometric(distance([](double N) {
                    return bound(2.75 + N / 2, 5.5 + N, 0.25 + N / 2);
                  })).prepare(prepareAnyScale(/*OnlyFinite=*/true)));
  R.add("normalize", geometric(normalize([](double N) {
                       return bound(2 + N, 4.5 + N, 1 + N);
                     })).prepare(prepareAnyScale(/*OnlyFinite=*/false)));

  auto AddFast = [&](StringRef Name, Compute F) {
    R.add(Name,
          geometric(std::move(F))
              .prepare(prepareModerate)
              .when([](const Test &T) { return T.Result.Type == FloatType; }));
  };
  AddFast("fast_distance",
          distance([](double N) { return bound(8191.5 + 2 * N, 0, 0); }));
  AddFast("fast_length",
          distance([](double N) { return bound(8191.5 + N, 0, 0); }));
  AddFast("fast_normalize",
          normalize([](double N) { return bound(8192 + N, 0, 0); }));
});

} // namespace
} // namespace oclconform
