// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Floating-point results that may be off by a stated amount.

#ifndef OCLCONFORM_REFERENCE_ACCURACY_H
#define OCLCONFORM_REFERENCE_ACCURACY_H

#include "reference/Reference.h"

namespace oclconform {

/// The results that are right for one component. How far they may be from Exact
/// is in the specs, by the builtin's name.
struct Expectation {
  /// The infinitely precise result, in enough bits to be rounded again.
  long double Exact = 0;
  /// Other results that are as good as Exact.
  llvm::SmallVector<long double, 2> Alternatives = {};
  /// The specification gives this very result, so no error is allowed. Zeros,
  /// infinities and NaNs are always taken to be such.
  bool Prescribed = false;
  /// A bound that takes the place of the builtin's.
  std::optional<double> Ulps = std::nullopt;
  /// Unless null, why the device is not to blame for any result.
  const char *Excuse = nullptr;
  /// The largest operand, for a bound that grows with its square.
  double Largest = 0;
  /// What else may be lost, as an absolute error.
  double Slack = 0;
  /// The sign of a zero is not prescribed.
  bool AnyZero = false;
  /// A subnormal result may be zero even if the device has subnormals.
  bool MayFlush = false;
  /// A device that rounds toward zero must do so here. Elsewhere it may.
  bool DefaultRounding = false;
  /// Of an integer, only its sign and this many low bits are prescribed.
  unsigned LowBits = 0;
};

inline constexpr const char *NoBound = "the specification sets no bound";

/// Nothing where the specification gives no result.
struct LaneExpectation
    : std::function<std::optional<Expectation>(Lane, const TestRound &)> {
  using function::function;
  /// Most are the same on every device.
  template <std::invocable<Lane> Function>
  LaneExpectation(Function F)
      : function(
            [F = std::move(F)](Lane X, const TestRound &) { return F(X); }) {}
};

/// For a function that treats each component alone. \p Stored is what it
/// writes through its last argument.
Reference approximateLanes(LaneExpectation Returned,
                           LaneExpectation Stored = nullptr);

/// Whether the builtin's bound allows \p Actual where an example has \p Stated,
/// which is the true result rounded to the nearest.
bool isNearEnough(const TestRound &T, Scalar Stated, Scalar Actual);

/// Compares one component of a work-item's result.
void expectLane(TestRound &T, size_t Item, unsigned N, const Expectation &E);

} // namespace oclconform

#endif
