// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cl_intel_bfloat16_conversions, by LLVM's software floating point.

#include "reference/Reference.h"

#include "llvm/ADT/APFloat.h"

using namespace llvm;

namespace oclconform {
namespace {

APFloat convert(Scalar X, const fltSemantics &From, const fltSemantics &To) {
  APFloat Result(From, APInt(X.Type.Bits, X.Bits));
  bool Inexact = false;
  Result.convert(To, RoundingMode::NearestTiesToEven, &Inexact);
  return Result;
}

Scalar widen(Scalar X) {
  return {FloatType, convert(X, APFloat::BFloat(), APFloat::IEEEsingle())
                         .bitcastToAPInt()
                         .getZExtValue()};
}

/// Random floats are seldom halfway between two bfloat16s, or next to that.
void approachTies(MutableArrayRef<Scalar> X, Random &Rng) {
  if (!X[0].isNaN() && !Rng.below(3))
    X[0].Bits = (X[0].Bits & 0xffff0000) + 0x7fff + Rng.below(3);
}

/// The results are compared as floats, because any NaN will do for a NaN.
void verifyNarrowing(TestRound &T) {
  for (size_t Item = 0; Item < T.items(); ++Item) {
    Value Expected;
    for (auto [X, Actual] : zip(T.input(0, Item), T.Result.get(Item))) {
      APFloat Narrow = convert(X, APFloat::IEEEsingle(), APFloat::BFloat());
      Scalar Bits{Actual.Type, Narrow.bitcastToAPInt().getZExtValue()};
      Expected.push_back(T.accepts(widen(Bits), widen(Actual)) ? Actual : Bits);
    }
    T.expectResult(Item, Expected);
  }
}

const RegisterReferences Registered([](References &R) {
  for (StringRef N : {"", "2", "3", "4", "8", "16"}) {
    R.add("intel_convert_bfloat16" + N + "_as_ushort" + N,
          Reference{verifyNarrowing, fixLanes(approachTies)});
    R.add("intel_convert_as_bfloat16" + N + "_float" + N,
          exactLanes([](Lane X, ScalarType) { return widen(X[0]); }));
  }
});

} // namespace
} // namespace oclconform
