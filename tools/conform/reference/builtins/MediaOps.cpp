// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cl_amd_media_ops and cl_amd_media_ops2.

#include "reference/Reference.h"

#include <algorithm>

using namespace llvm;

namespace oclconform {
namespace {

/// The unsigned piece of \p Bits bits at \p Index, counted from the lowest.
Wide piece(uint64_t X, unsigned Index, unsigned Bits = 8) {
  return (Wide(X) >> (Index * Bits)) % (Wide(1) << Bits);
}

/// The absolute differences of the pieces of two 32-bit words. \p Masked leaves
/// out those that are 0 in \p Y.
Wide differences(uint64_t X, uint64_t Y, unsigned Bits, bool Masked = false) {
  Wide Sum = 0;
  for (unsigned Index = 0; Index < 32 / Bits; ++Index) {
    Wide A = piece(X, Index, Bits), B = piece(Y, Index, Bits);
    if (!Masked || B)
      Sum += std::max(A, B) - std::min(A, B);
  }
  return Sum;
}

Reference sad(unsigned Bits, bool Masked = false, unsigned Shift = 0) {
  return integerLanes([=](Lane X) {
    return X[2].integer() +
           (differences(X[0].Bits, X[1].Bits, Bits, Masked) << Shift);
  });
}

Reference quadSad(bool Masked) {
  return integerLanes([=](Lane X) {
    Wide Result = 0;
    for (unsigned Index = 0; Index < 4; ++Index) {
      Wide Sum = piece(X[2].Bits, Index, 16) +
                 differences(X[0].Bits >> (8 * Index), X[1].Bits, 8, Masked);
      Result += Sum % 0x10000 << (16 * Index);
    }
    return Result;
  });
}

Reference align(unsigned Step) {
  return integerLanes([=](Lane X) {
    return (X[0].integer() << 32 | X[1].integer()) >> (X[2].Bits * Step % 32);
  });
}

Wide lerp(Lane X) {
  Wide Result = 0;
  for (unsigned I = 0; I < 4; ++I)
    Result +=
        (piece(X[0].Bits, I) + piece(X[1].Bits, I) + piece(X[2].Bits, I) % 2) /
            2
        << (8 * I);
  return Result;
}

Wide extractField(Lane X) {
  unsigned Offset = X[1].Bits % 32, Width = X[2].Bits % 32;
  if (!Width)
    return 0;
  if (Offset + Width >= 32)
    return X[0].integer() >> Offset;
  return Scalar::wrap({X[0].Type.K, Width}, X[0].Bits >> Offset).integer();
}

Value pack(ArrayRef<Value> X, const Operand &) {
  Wide Result = 0;
  for (auto [Index, Component] : enumerate(X[0]))
    Result += Wide(Component.real()) % 256 << (8 * Index);
  return {Scalar::wrap(UIntType, Result)};
}

/// A float outside the range of uint has no integer part to take.
void keepInRange(MutableArrayRef<Scalar> X, Random &Rng) {
  if (X[0].isNaN() || X[0].real() < 0 || X[0].real() >= 0x1p32)
    X[0] = Scalar::round(FloatType, Rng.real(0, 1000));
}

/// The one at \p Rank among three. The document orders neither NaNs nor the two
/// zeros, and a device may flush subnormals.
Reference ranked(unsigned Rank) {
  auto Pick = [=](Lane X, ScalarType) {
    SmallVector<Scalar, 3> Sorted(X);
    llvm::sort(Sorted, [](Scalar A, Scalar B) {
      return A.Type.isFloat() ? A.real() < B.real() : A.integer() < B.integer();
    });
    return Sorted[Rank];
  };
  return exactLanes(Pick).prepare(
      fixLanes([](MutableArrayRef<Scalar> X, Random &) {
        for (Scalar &S : X)
          if (S.Type.isFloat() && (S.isNaN() || S.isSubnormal() || !S.real()))
            S.Bits = 0;
      }));
}

const RegisterReferences Registered([](References &R) {
  R.add("amd_pack", exactValues(pack).prepare(fixLanes(keepInRange)));
  for (unsigned Index = 0; Index < 4; ++Index)
    R.add("amd_unpack" + Twine(Index), exactLanes([=](Lane X, ScalarType Type) {
            return Scalar::round(
                Type, static_cast<long double>(piece(X[0].Bits, Index)));
          }));
  R.add("amd_bitalign", align(1));
  R.add("amd_bytealign", align(8));
  R.add("amd_lerp", integerLanes(lerp));

  R.add("amd_sad", sad(8));
  R.add("amd_sadhi", sad(8, /*Masked=*/false, /*Shift=*/16));
  R.add("amd_msad", sad(8, /*Masked=*/true));
  R.add("amd_sadw", sad(16));
  R.add("amd_sadd", sad(32));
  R.add("amd_qsad", quadSad(/*Masked=*/false));
  R.add("amd_mqsad", quadSad(/*Masked=*/true));
  R.add("amd_sad4", exactValues([](ArrayRef<Value> X, const Operand &) {
          Wide Sum = X[2][0].integer();
          for (auto [A, B] : zip(X[0], X[1]))
            Sum += differences(A.Bits, B.Bits, 8);
          return Value{Scalar::wrap(UIntType, Sum)};
        }));

  R.add("amd_bfm", integerLanes([](Lane X) {
          return ((Wide(1) << (X[0].Bits % 32)) - 1) << (X[1].Bits % 32);
        }));
  R.add("amd_bfe", integerLanes(extractField));
  R.add("amd_min3", ranked(0));
  R.add("amd_median3", ranked(1));
  R.add("amd_max3", ranked(2));
});

} // namespace
} // namespace oclconform
