// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Relational Functions".

#include "reference/Reference.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace llvm;

namespace oclconform {
namespace {

/// For a function whose scalar and vector forms differ.
Reference byWidth(const Reference &ForScalar, const Reference &ForVector) {
  return {[=](TestRound &T) {
    (T.Result.width() == 1 ? ForScalar : ForVector).Verify(T);
  }};
}

/// True is 1 in a scalar and all ones in a vector.
Reference predicate(const std::function<bool(Lane)> &Holds) {
  return byWidth(integerLanes([=](Lane X) { return Wide(Holds(X)); }),
                 integerLanes([=](Lane X) { return -Wide(Holds(X)); }));
}

Reference comparison(bool (*Holds)(double, double)) {
  return predicate([=](Lane X) { return Holds(X[0].real(), X[1].real()); });
}

Reference classification(bool (*Holds)(double)) {
  return predicate([=](Lane X) { return Holds(X[0].real()); });
}

/// Random top bits would seldom all agree.
void makeTopBitsAgree(TestRound &T) {
  Column &X = T.argument(0);
  for (size_t Item = 0; Item < T.items(); ++Item) {
    uint64_t Top = uint64_t(1) << (X.type().Bits - 1);
    bool Most = T.Rng.below(2);
    size_t Odd = T.Rng.below(2 * X.width());
    for (unsigned N = 0; N < X.width(); ++N) {
      uint64_t Rest = X.at(Item, N).Bits & ~Top;
      X.set(Item, N, {X.type(), Most != (N == Odd) ? Rest | Top : Rest});
    }
  }
}

Reference topBits(bool All) {
  return exactValues([=](ArrayRef<Value> X, const Operand &Result) {
           size_t Set = count_if(X[0], std::mem_fn(&Scalar::topBit));
           return Value{
               Scalar::wrap(Result.Type, All ? Set == X[0].size() : Set > 0)};
         })
      .prepare(makeTopBitsAgree);
}

const RegisterReferences Registered([](References &R) {
  R.add("isequal", comparison([](double X, double Y) { return X == Y; }));
  R.add("isnotequal", comparison([](double X, double Y) { return X != Y; }));
  R.add("isgreater", comparison([](double X, double Y) { return X > Y; }));
  R.add("isgreaterequal",
        comparison([](double X, double Y) { return X >= Y; }));
  R.add("isless", comparison([](double X, double Y) { return X < Y; }));
  R.add("islessequal", comparison([](double X, double Y) { return X <= Y; }));
  R.add("islessgreater",
        comparison([](double X, double Y) { return X < Y || X > Y; }));
  R.add("isordered",
        predicate([](Lane X) { return !X[0].isNaN() && !X[1].isNaN(); }));
  R.add("isunordered",
        predicate([](Lane X) { return X[0].isNaN() || X[1].isNaN(); }));

  R.add("isfinite", classification([](double X) { return std::isfinite(X); }));
  R.add("isinf", classification([](double X) { return std::isinf(X); }));
  R.add("isnan", predicate([](Lane X) { return X[0].isNaN(); }));
  R.add("isnormal", predicate([](Lane X) {
          return std::isnormal(X[0].real()) && !X[0].isSubnormal();
        }));
  R.add("signbit", predicate([](Lane X) { return X[0].topBit(); }));

  R.add("any", topBits(/*All=*/false));
  R.add("all", topBits(/*All=*/true));
  R.add("bitselect", integerLanes([](Lane X) {
          return (X[0].Bits & ~X[2].Bits) | (X[1].Bits & X[2].Bits);
        }));
  R.add("select",
        byWidth(integerLanes([](Lane X) { return X[X[2].Bits != 0].Bits; }),
                integerLanes([](Lane X) { return X[X[2].topBit()].Bits; })));
});

} // namespace
} // namespace oclconform
