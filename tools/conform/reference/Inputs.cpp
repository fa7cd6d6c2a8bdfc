// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/Inputs.h"

#include <cmath>
#include <map>
#include <numbers>

using namespace llvm;

namespace oclconform {

static std::vector<Scalar> integerEdges(ScalarType Type) {
  std::vector<Wide> Numbers = {0,        1, 2, 3, -1, -2, -3, Type.Bits - 1,
                               Type.Bits};
  for (unsigned Power : {7U, 8U, 15U, 16U, 24U, 31U, 32U, 53U, 63U})
    for (int Step : {-1, 0, 1})
      if (Power < Type.Bits) {
        Numbers.push_back((Wide(1) << Power) + Step);
        if (Power % 8 == 7 && Power + 1 < Type.Bits)
          Numbers.push_back(-Numbers.back());
      }
  std::vector<Scalar> Edges;
  Edges.reserve(Numbers.size());
  for (Wide N : Numbers)
    Edges.push_back(Scalar::wrap(Type, N));
  return Edges;
}

static std::vector<Scalar> floatEdges(ScalarType Type) {
  double Epsilon = std::ldexp(1.0, 1 - Type.precision());
  double Normal = Type.smallestNormal(), Tiny = Normal * Epsilon;
  std::vector<Scalar> Edges = {Scalar::round(Type, NAN)};
  for (double X : {0.0, Tiny, Normal - Tiny, Normal, 0.5 - Epsilon / 4, 0.5,
                   1 - Epsilon / 2, 1.0, 1 + Epsilon, 1.5, 2.0, 2.5, 3.0,
                   std::numbers::pi, 100.0, 1 / Epsilon - 0.5, 1 / Epsilon + 1,
                   Type.largest(), double(INFINITY)})
    for (double Signed : {X, -X})
      Edges.push_back(Scalar::round(Type, Signed));
  return Edges;
}

ArrayRef<Scalar> edgeValues(ScalarType Type) {
  using enum ScalarType::Kind;
  static const auto Tables = [] {
    std::map<std::pair<ScalarType::Kind, unsigned>, std::vector<Scalar>> All;
    for (unsigned Bits : {8, 16, 32, 64})
      for (ScalarType::Kind K : {Signed, Unsigned})
        All[{K, Bits}] = integerEdges({K, Bits});
    for (unsigned Bits : {16, 32, 64})
      All[{Float, Bits}] = floatEdges({Float, Bits});
    return All;
  }();
  return Tables.at({Type.K, Type.Bits});
}

uint64_t Random::next() {
  uint64_t Z = State += 0x9e3779b97f4a7c15;
  Z = (Z ^ (Z >> 30)) * 0xbf58476d1ce4e5b9;
  Z = (Z ^ (Z >> 27)) * 0x94d049bb133111eb;
  return Z ^ (Z >> 31);
}

Wide Random::between(Wide Low, Wide High) {
  switch (below(8)) {
  case 0:
    return Low;
  case 1:
    return High;
  default:
    return Low + next() % (High - Low + 1);
  }
}

double Random::real(double Low, double High) {
  return Low + (High - Low) * std::ldexp(double(next() >> 11), -53);
}

Scalar Random::any(ScalarType Type) {
  uint64_t Bits = next();
  if (!Type.isFloat()) {
    if (below(2))
      return Scalar::wrap(Type, Bits);
    Wide Small = Bits >> (63 - below(Type.Bits));
    return Scalar::wrap(Type, Type.isSigned() && below(2) ? -Small : Small);
  }

  Scalar Anything = Scalar::wrap(Type, Bits);
  switch (below(4)) {
  case 0:
    // Functions need not treat a signalling NaN as they treat a quiet one.
    return Anything.isNaN() ? Scalar::round(Type, NAN) : Anything;
  case 1:
    return Scalar::round(Type, std::round(real(-1024, 1024)) / 4);
  default:
    int Exponent = int(Bits % 16) - 7;
    return Scalar::round(Type, std::ldexp(real(-1, 1), Exponent));
  }
}

Scalar Random::edge(ScalarType Type) {
  ArrayRef<Scalar> Edges = edgeValues(Type);
  return Edges[below(Edges.size())];
}

} // namespace oclconform
