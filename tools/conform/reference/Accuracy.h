// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Floating-point results that may be off by a stated amount.

#ifndef OCLCONFORM_REFERENCE_ACCURACY_H
#define OCLCONFORM_REFERENCE_ACCURACY_H

#include "reference/Reference.h"

#include <limits>

namespace oclconform {

/// One row of the tables under "Relative Error as ULPs". 0 means correctly
/// rounded.
struct Ulps {
  double Float = 0, EmbeddedFloat = 0, Double = 0, Half = 0, EmbeddedHalf = 0;

  double of(ScalarType Type, bool Embedded) const;
};

/// Only the zeros, infinities and NaNs that C99 prescribes are checked.
inline constexpr double Unbounded = std::numeric_limits<double>::infinity();

/// The results that are right for one component.
struct Expectation {
  /// The infinitely precise result, in enough bits to be rounded again.
  long double Exact = 0;
  Ulps Relative = {};
  double Absolute = 0;
  /// Another result that is as good as Exact.
  std::optional<long double> Alternative = std::nullopt;
  /// The sign of a zero is not prescribed.
  bool AnyZero = false;
  /// A subnormal result may be zero even if the device has subnormals.
  bool MayFlush = false;
  /// Of an integer, only its sign and this many low bits are prescribed.
  unsigned LowBits = 0;

  bool admits(Scalar Actual, const TestRound &T) const;
  std::string text(ScalarType Type, const TestRound &T) const;
};

/// Nothing where the specification gives no result.
using LaneExpectation = std::function<std::optional<Expectation>(Lane)>;

/// For a function that treats each component alone. \p Stored is what it
/// writes through its last argument.
Reference approximateLanes(LaneExpectation Returned,
                           LaneExpectation Stored = nullptr);

/// Compares one component of a work-item's result.
void expectLane(TestRound &T, size_t Item, unsigned N, const Expectation &E);

} // namespace oclconform

#endif
