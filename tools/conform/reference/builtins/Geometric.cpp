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
  bool Flushes;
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
      Points In{T.Result.type(), vectorAt(T, 0, Item), vectorAt(T, 1, Item),
                !T.support(T.Result.type()).Denormals};
      for (auto [N, E] : enumerate(F(In)))
        expectLane(T, Item, N, E);
    }
  };
  return Reference{std::move(Verify)}.when(takesFloats);
}

/// A device without subnormals may lose each product and each partial sum.
Expectation sumOfProducts(long double Sum, const Points &In) {
  long double Largest = 0;
  for (long double X : concat<const long double>(In.P, In.Q))
    Largest = std::max(Largest, std::fabs(X));
  return {.Exact = Sum,
          .Largest = double(Largest),
          .Slack = In.Flushes ? 2 * In.P.size() * In.Type.smallestNormal() : 0};
}

long double norm(const Vector &V) {
  long double Sum = 0;
  for (long double X : V)
    Sum += X * X;
  return std::sqrt(Sum);
}

/// The other lengths that \p V has where squares that are subnormal are
/// flushed. To lose them all is the loss of precision that the specification
/// forbids, unless the components themselves are subnormal.
Vector flushedNorms(const Vector &V, const Points &In) {
  long double Least = In.Type.smallestNormal();
  unsigned Small = 0;
  for (auto [N, X] : enumerate(V))
    Small |= (In.Flushes && X != 0 && X * X < Least) << N;
  Vector Norms;
  for (unsigned Lost = Small; Lost; Lost = (Lost - 1) & Small) {
    Vector Flushed = V;
    bool LosesNormal = false;
    for (auto [N, X] : enumerate(Flushed))
      if (Lost >> N & 1)
        LosesNormal |= std::fabs(std::exchange(X, 0)) >= Least;
    long double Norm = norm(Flushed);
    if (!LosesNormal || Norm * Norm >= Least)
      Norms.push_back(Norm);
  }
  return Norms;
}

SmallVector<Expectation, 4> distance(const Points &In) {
  Vector Difference = In.P;
  for (auto [X, Y] : zip(Difference, In.Q))
    X -= Y;
  return {{.Exact = norm(Difference),
           .Alternatives =
               SmallVector<long double, 2>(flushedNorms(Difference, In)),
           .AnyZero = true}};
}

SmallVector<Expectation, 4> normalize(const Points &In) {
  Vector V = In.P;
  if (any_of(V, [](long double X) { return std::isinf(X); }))
    for (long double &X : V)
      X = std::isinf(X) ? std::copysign(1.0L, X) : 0 * X;
  long double Length = norm(V);
  SmallVector<Expectation, 4> Result;
  for (long double X : V) {
    Result.push_back({.Exact = Length == 0 ? X : X / Length,
                      .Prescribed = Length == 0,
                      .AnyZero = Length != 0});
    for (long double Other : flushedNorms(V, In))
      Result.back().Alternatives.push_back(X / Other);
  }
  return Result;
}

SmallVector<Expectation, 4> dot(const Points &In) {
  long double Sum = 0;
  for (auto [X, Y] : zip(In.P, In.Q))
    Sum += X * Y;
  return {sumOfProducts(Sum, In)};
}

SmallVector<Expectation, 4> cross(const Points &In) {
  SmallVector<Expectation, 4> Result(In.P.size(),
                                     {.Prescribed = true, .AnyZero = true});
  for (unsigned N = 0; N < 3; ++N) {
    unsigned A = (N + 1) % 3, B = (N + 2) % 3;
    Result[N] = sumOfProducts(In.P[A] * In.Q[B] - In.P[B] * In.Q[A], In);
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
  for (StringRef Name : {"distance", "length"})
    R.add(Name,
          geometric(distance).prepare(prepareAnyScale(/*OnlyFinite=*/true)));
  R.add("normalize",
        geometric(normalize).prepare(prepareAnyScale(/*OnlyFinite=*/false)));

  auto AddFast = [&](StringRef Name, Compute F) {
    R.add(Name,
          geometric(std::move(F))
              .prepare(prepareModerate)
              .when([](const Test &T) { return T.Result.Type == FloatType; }));
  };
  AddFast("fast_distance", distance);
  AddFast("fast_length", distance);
  AddFast("fast_normalize", normalize);
});

} // namespace
} // namespace oclconform
