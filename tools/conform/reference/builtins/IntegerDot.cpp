// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cl_khr_integer_dot_product and cl_arm_integer_dot_product.

#include "reference/Reference.h"

using namespace llvm;

namespace oclconform {
namespace {

/// \p Signs has an 's' or a 'u' for each of two packed operands, or is empty.
Reference dot(bool Saturating, StringRef Signs = "") {
  auto Compute = [=](ArrayRef<Value> X, const Operand &) -> Value {
    Value Factors[] = {X[0], X[1]};
    for (auto [Factor, Sign] : zip(Factors, Signs)) {
      uint64_t Word = Factor.pop_back_val().Bits;
      ScalarType Byte{Sign == 's' ? ScalarType::Kind::Signed
                                  : ScalarType::Kind::Unsigned,
                      8};
      for (unsigned Shift = 0; Shift < 32; Shift += 8)
        Factor.push_back(Scalar::wrap(Byte, Word >> Shift));
    }
    Wide Sum = X.size() > 2 ? X[2][0].integer() : 0;
    for (auto [A, B] : zip(Factors[0], Factors[1]))
      Sum += A.integer() * B.integer();
    bool Signed =
        Factors[0][0].Type.isSigned() || Factors[1][0].Type.isSigned();
    return {(Saturating ? Scalar::saturate
                        : Scalar::wrap)(Signed ? IntType : UIntType, Sum)};
  };
  // Half of the accumulators are within one product of an end of their range.
  auto NearLimits = [](TestRound &T) {
    if (T.Slots.size() < 3)
      return;
    Column &Sums = T.argument(2);
    for (size_t Item = 0; Item < T.items(); Item += 2) {
      Wide Room = T.Rng.between(0, 1 << 14);
      Sums.set(Item,
               Item % 4 ? Sums.type().max() - Room : Sums.type().min() + Room);
    }
  };
  return exactValues(Compute).when(takesIntegers).prepare(NearLimits);
}

const RegisterReferences Registered([](References &R) {
  for (StringRef Name : {"dot", "arm_dot", "arm_dot_acc"})
    R.add(Name, dot(/*Saturating=*/false));
  for (StringRef Name : {"dot_acc_sat", "arm_dot_acc_sat"})
    R.add(Name, dot(/*Saturating=*/true));
  for (StringRef Form : {"uu_uint", "ss_int", "us_int", "su_int"}) {
    StringRef Signs = Form.take_front(2);
    R.add("dot_4x8packed_" + Form, dot(/*Saturating=*/false, Signs));
    R.add("dot_acc_sat_4x8packed_" + Form, dot(/*Saturating=*/true, Signs));
  }
});

} // namespace
} // namespace oclconform
