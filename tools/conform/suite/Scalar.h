// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The numbers that kernels take and give, as bit patterns with a type.

#ifndef OCLCONFORM_SUITE_SCALAR_H
#define OCLCONFORM_SUITE_SCALAR_H

#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace llvm {
struct fltSemantics; // NOLINT(readability-identifier-naming)
} // namespace llvm

namespace oclconform {

/// Holds every value of every integer type, and their sums.
using Wide = __int128;

struct ScalarType {
  enum class Kind : uint8_t { Unsigned, Signed, Float };

  Kind K = Kind::Unsigned;
  /// In a Test, 0 stands for the width of an address.
  unsigned Bits = 32;

  /// From its name in OpenCL C.
  static std::optional<ScalarType> parse(llvm::StringRef Name);
  std::string name() const;

  bool operator==(const ScalarType &) const = default;
  bool isFloat() const { return K == Kind::Float; }
  bool isSigned() const { return K == Kind::Signed; }
  ScalarType asUnsigned() const { return {Kind::Unsigned, Bits}; }

  /// Integers: the ends of the range.
  Wide min() const;
  Wide max() const;

  /// Floats: the format, the significand's bits with the hidden one, the
  /// exponents of the largest and smallest normal numbers, and those numbers.
  const llvm::fltSemantics &format() const;
  int precision() const;
  int maxExponent() const;
  int minExponent() const;
  double largest() const;
  double smallestNormal() const;
};

inline constexpr ScalarType UIntType{ScalarType::Kind::Unsigned, 32};
inline constexpr ScalarType IntType{ScalarType::Kind::Signed, 32};
inline constexpr ScalarType HalfType{ScalarType::Kind::Float, 16};
inline constexpr ScalarType FloatType{ScalarType::Kind::Float, 32};
inline constexpr ScalarType DoubleType{ScalarType::Kind::Float, 64};

struct Scalar {
  using Rounding = llvm::RoundingMode;

  ScalarType Type;
  /// Zero above the type's width.
  uint64_t Bits = 0;

  /// The low bits of \p N. For a float type they are its encoding.
  static Scalar wrap(ScalarType Type, Wide N);
  static Scalar saturate(ScalarType Type, Wide N);
  /// \p X, which holds any 64-bit integer exactly, in a float type.
  static Scalar round(ScalarType Type, long double X,
                      Rounding Mode = Rounding::NearestTiesToEven);

  bool operator==(const Scalar &) const = default;

  /// An integer's value. For a float, its encoding.
  Wide integer() const;
  /// A float's value. Every half, float and double is a double.
  double real() const;
  bool topBit() const { return Bits >> (Type.Bits - 1); }
  bool isNaN() const;
  bool isSubnormal() const;
  /// The same bits, or both NaN.
  bool matches(Scalar Other) const;

  /// "-3", or "0x1.8p+0 (1.5)".
  std::string text() const;
};

/// A scalar or a vector.
using Value = llvm::SmallVector<Scalar, 4>;

bool matches(const Value &A, const Value &B);
std::string text(const Value &V);

} // namespace oclconform

#endif
