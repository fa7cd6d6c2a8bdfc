// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Integer Functions".

#include "reference/Reference.h"

#include <bit>

using namespace llvm;

namespace oclconform {
namespace {

using UnsignedWide = unsigned __int128;

Wide highHalf(Scalar X, Scalar Y) {
  // The product of two ulongs does not fit a signed Wide.
  if (X.Type.isSigned())
    return X.integer() * Y.integer() >> X.Type.Bits;
  return UnsignedWide(X.Bits) * Y.Bits >> X.Type.Bits;
}

Scalar madSat(Lane X, ScalarType Type) {
  if (Type.isSigned())
    return Scalar::saturate(Type,
                            X[0].integer() * X[1].integer() + X[2].integer());
  UnsignedWide Sum = UnsignedWide(X[0].Bits) * X[1].Bits + X[2].Bits;
  return Scalar::wrap(Type, std::min<UnsignedWide>(Sum, Type.max()));
}

Wide rotateLeft(Lane X) {
  unsigned Bits = X[0].Type.Bits, Count = X[1].Bits % Bits;
  UnsignedWide Shifted = UnsignedWide(X[0].Bits) << Count;
  return Shifted | Shifted >> Bits;
}

void keepFactorsTo24Bits(MutableArrayRef<Scalar> X, Random &Rng) {
  ScalarType Narrow{X[0].Type.K, 24};
  for (Scalar &Factor : X.take_front(2))
    if (Factor.integer() < Narrow.min() || Factor.integer() > Narrow.max())
      Factor =
          Scalar::wrap(Factor.Type, Rng.between(Narrow.min(), Narrow.max()));
}

void orderBounds(MutableArrayRef<Scalar> X, Random &) {
  if (X[1].integer() > X[2].integer())
    std::swap(X[1], X[2]);
}

Wide distance(Wide X, Wide Y) { return X < Y ? Y - X : X - Y; }

const RegisterReferences Registered([](References &R) {
  auto Add = [&](StringRef Name, std::function<Wide(Lane)> Compute,
                 std::function<void(TestRound &)> Prepare = nullptr) {
    R.add(Name, integerLanes(std::move(Compute))
                    .when(takesIntegers)
                    .prepare(std::move(Prepare)));
  };
  auto AddBinary = [&](StringRef Name, Wide (*Compute)(Wide, Wide)) {
    Add(Name, [=](Lane X) { return Compute(X[0].integer(), X[1].integer()); });
  };

  Add("abs", [](Lane X) { return distance(X[0].integer(), 0); });
  AddBinary("abs_diff", distance);
  AddBinary("hadd", [](Wide X, Wide Y) { return (X + Y) >> 1; });
  AddBinary("rhadd", [](Wide X, Wide Y) { return (X + Y + 1) >> 1; });
  AddBinary("max", [](Wide X, Wide Y) { return std::max(X, Y); });
  AddBinary("min", [](Wide X, Wide Y) { return std::min(X, Y); });
  Add(
      "clamp",
      [](Lane X) {
        return std::clamp(X[0].integer(), X[1].integer(), X[2].integer());
      },
      fixLanes(orderBounds));

  Add("clz", [](Lane X) { return X[0].Type.Bits - std::bit_width(X[0].Bits); });
  Add("ctz", [](Lane X) {
    return std::min<Wide>(std::countr_zero(X[0].Bits), X[0].Type.Bits);
  });
  Add("popcount", [](Lane X) { return std::popcount(X[0].Bits); });
  Add("rotate", rotateLeft);
  Add("upsample",
      [](Lane X) { return Wide(X[0].Bits) << X[1].Type.Bits | X[1].Bits; });

  Add("mul_hi", [](Lane X) { return highHalf(X[0], X[1]); });
  Add("mad_hi", [](Lane X) { return highHalf(X[0], X[1]) + X[2].integer(); });
  Add(
      "mul24", [](Lane X) { return X[0].integer() * X[1].integer(); },
      fixLanes(keepFactorsTo24Bits));
  Add(
      "mad24",
      [](Lane X) { return X[0].integer() * X[1].integer() + X[2].integer(); },
      fixLanes(keepFactorsTo24Bits));

  R.add("add_sat", exactLanes([](Lane X, ScalarType Type) {
          return Scalar::saturate(Type, X[0].integer() + X[1].integer());
        }));
  R.add("sub_sat", exactLanes([](Lane X, ScalarType Type) {
          return Scalar::saturate(Type, X[0].integer() - X[1].integer());
        }));
  R.add("mad_sat", exactLanes(madSat));
});

} // namespace
} // namespace oclconform
