// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "suite/Scalar.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>
#include <cstring>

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

const fltSemantics &ScalarType::format() const {
  if (Bits == 16)
    return APFloat::IEEEhalf();
  return Bits == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

int ScalarType::precision() const {
  return APFloat::semanticsPrecision(format());
}

int ScalarType::maxExponent() const {
  return APFloat::semanticsMaxExponent(format());
}

int ScalarType::minExponent() const {
  return APFloat::semanticsMinExponent(format());
}

double ScalarType::largest() const {
  return APFloat::getLargest(format()).convertToDouble();
}

double ScalarType::smallestNormal() const {
  return std::ldexp(1.0, minExponent());
}

Scalar Scalar::wrap(ScalarType Type, Wide N) {
  return {Type, uint64_t(N) & maskTrailingOnes<uint64_t>(Type.Bits)};
}

Scalar Scalar::saturate(ScalarType Type, Wide N) {
  return wrap(Type, std::clamp(N, Type.min(), Type.max()));
}

Scalar Scalar::round(ScalarType Type, long double X, Rounding Mode) {
  if (std::isnan(X))
    X = NAN;
  const fltSemantics &Host = std::numeric_limits<long double>::digits == 64
                                 ? APFloat::x87DoubleExtended()
                                 : APFloat::IEEEquad();
  uint64_t Words[2] = {};
  std::memcpy(Words, &X, sizeof X);
  APFloat Number(Host, APInt(APFloat::getSizeInBits(Host), Words));
  bool Inexact = false;
  Number.convert(Type.format(), Mode, &Inexact);
  return {Type, Number.bitcastToAPInt().getZExtValue()};
}

Wide Scalar::integer() const {
  return Type.isSigned() ? Wide(SignExtend64(Bits, Type.Bits)) : Wide(Bits);
}

double Scalar::real() const {
  if (Type.Bits == 16)
    return APFloat(Type.format(), APInt(16, Bits)).convertToDouble();
  return Type.Bits == 32 ? bit_cast<float>(uint32_t(Bits))
                         : bit_cast<double>(Bits);
}

bool Scalar::isNaN() const { return Type.isFloat() && std::isnan(real()); }

bool Scalar::isSubnormal() const {
  return Type.isFloat() && real() != 0 &&
         std::fabs(real()) < Type.smallestNormal();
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
