// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "check/Scalar.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

using namespace llvm;

namespace oclconform {

static_assert(std::numeric_limits<long double>::digits >= 64,
              "the references keep exact values in long double");

using enum ScalarType::Kind;

static constexpr std::pair<StringLiteral, ScalarType> TypeNames[] = {
    {"char", {Signed, 8}},      {"uchar", {Unsigned, 8}},
    {"short", {Signed, 16}},    {"ushort", {Unsigned, 16}},
    {"int", {Signed, 32}},      {"uint", {Unsigned, 32}},
    {"long", {Signed, 64}},     {"ulong", {Unsigned, 64}},
    {"half", HalfType},         {"float", FloatType},
    {"double", DoubleType},     {"size_t", {Unsigned, 0}},
    {"ptrdiff_t", {Signed, 0}}, {"uintptr_t", {Unsigned, 0}},
    {"intptr_t", {Signed, 0}}};

std::optional<ScalarType> ScalarType::parse(StringRef Name) {
  for (auto [Known, Type] : TypeNames)
    if (Known == Name)
      return Type;
  return std::nullopt;
}

std::string ScalarType::name() const {
  return find_if(TypeNames,
                 [&](const auto &Entry) { return Entry.second == *this; })
      ->first.str();
}

Wide ScalarType::min() const { return isSigned() ? -max() - 1 : 0; }
Wide ScalarType::max() const { return (Wide(1) << (Bits - isSigned())) - 1; }

int ScalarType::precision() const {
  if (Bits == 16)
    return 11;
  return Bits == 32 ? 24 : 53;
}

int ScalarType::maxExponent() const {
  return (1 << (Bits - precision() - 1)) - 1;
}

double ScalarType::largest() const {
  return std::ldexp(2 - std::ldexp(1.0, 1 - precision()), maxExponent());
}

double ScalarType::smallestNormal() const {
  return std::ldexp(1.0, minExponent());
}

static uint64_t hiddenBit(ScalarType Type) {
  return uint64_t(1) << (Type.precision() - 1);
}
static uint64_t infinityBits(ScalarType Type) {
  return (2 * Type.maxExponent() + 1) * hiddenBit(Type);
}
static uint64_t magnitude(Scalar S) {
  return S.Bits & maskTrailingOnes<uint64_t>(S.Type.Bits - 1);
}

Scalar Scalar::wrap(ScalarType Type, Wide N) {
  return {Type, uint64_t(N) & maskTrailingOnes<uint64_t>(Type.Bits)};
}

Scalar Scalar::saturate(ScalarType Type, Wide N) {
  return wrap(Type, std::clamp(N, Type.min(), Type.max()));
}

Scalar Scalar::round(ScalarType Type, long double X, Rounding Mode) {
  uint64_t Infinity = infinityBits(Type);
  if (std::isnan(X))
    return {Type, Infinity | hiddenBit(Type) / 2};
  bool Negative = std::signbit(X);
  uint64_t Sign = uint64_t(Negative) << (Type.Bits - 1);
  if (X == 0 || std::isinf(X))
    return {Type, Sign | (X == 0 ? 0 : Infinity)};

  bool Nearest = Mode == Rounding::NearestTiesToEven;
  bool Outward =
      Mode == (Negative ? Rounding::TowardNegative : Rounding::TowardPositive);
  int Exponent = std::max(std::ilogb(X), Type.minExponent());
  if (Exponent > Type.maxExponent())
    return {Type, Sign | (Nearest || Outward ? Infinity : Infinity - 1)};

  long double Scaled =
      std::ldexp(std::fabs(X), Type.precision() - 1 - Exponent);
  auto Significand = uint64_t(Scaled);
  long double Rest = Scaled - Significand;
  if (Nearest ? Rest > 0.5 || (Rest == 0.5 && Significand % 2)
              : Outward && Rest > 0)
    ++Significand;
  // The hidden bit, and a carry out of it, each add one to the exponent.
  return {Type, Sign | ((Exponent - Type.minExponent()) * hiddenBit(Type) +
                        Significand)};
}

Wide Scalar::integer() const {
  return Type.isSigned() ? Wide(SignExtend64(Bits, Type.Bits)) : Wide(Bits);
}

double Scalar::real() const {
  uint64_t Magnitude = magnitude(*this), Hidden = hiddenBit(Type);
  double X = isNaN() ? NAN : INFINITY;
  if (Magnitude < infinityBits(Type)) {
    int Field = Magnitude / Hidden;
    X = std::ldexp(double(Magnitude % Hidden + (Field ? Hidden : 0)),
                   std::max(Field, 1) + Type.minExponent() - Type.precision());
  }
  return topBit() ? -X : X;
}

bool Scalar::isNaN() const {
  return Type.isFloat() && magnitude(*this) > infinityBits(Type);
}

bool Scalar::isSubnormal() const {
  return Type.isFloat() && magnitude(*this) != 0 &&
         magnitude(*this) < hiddenBit(Type);
}

bool Scalar::matches(Scalar Other) const {
  return Bits == Other.Bits || (isNaN() && Other.isNaN());
}

std::string Scalar::text() const {
  if (!Type.isFloat())
    return Type.isSigned() ? itostr(int64_t(integer())) : utostr(Bits);
  if (isNaN())
    return "NaN";
  std::string Text;
  double X = real();
  raw_string_ostream(Text) << format(X == 0 || std::isinf(X) ? "%g" : "%a (%g)",
                                     X, X);
  return Text;
}

bool matches(const Value &A, const Value &B) {
  return std::equal(A.begin(), A.end(), B.begin(), B.end(),
                    std::mem_fn(&Scalar::matches));
}

std::string text(const Value &V) {
  std::string Lanes = join(map_range(V, std::mem_fn(&Scalar::text)), ", ");
  return V.size() == 1 ? Lanes : "(" + Lanes + ")";
}

} // namespace oclconform
