// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Edge values and seeded random ones.

#ifndef OCLCONFORM_REFERENCE_INPUTS_H
#define OCLCONFORM_REFERENCE_INPUTS_H

#include "suite/Scalar.h"

#include "llvm/ADT/ArrayRef.h"

namespace oclconform {

/// The values at which functions of a type tend to go wrong.
llvm::ArrayRef<Scalar> edgeValues(ScalarType Type);

/// SplitMix64, because the standard library's distributions differ between
/// hosts and a seed must not.
class Random {
public:
  explicit Random(uint64_t Seed) : State(Seed) {}

  uint64_t next();
  /// From 0 to \p Limit - 1.
  uint64_t below(uint64_t Limit) { return next() % Limit; }
  /// From \p Low to \p High, each of which comes up often.
  Wide between(Wide Low, Wide High);
  /// Evenly spread from \p Low to \p High.
  double real(double Low, double High);
  /// Any value of the type, with small magnitudes as likely as large ones.
  Scalar any(ScalarType Type);
  Scalar edge(ScalarType Type);

private:
  uint64_t State;
};

} // namespace oclconform

#endif
