// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How accurate a builtin must be, as the specs state it.

#ifndef OCLCONFORM_REFERENCE_BOUNDS_H
#define OCLCONFORM_REFERENCE_BOUNDS_H

#include "suite/Suite.h"

namespace oclconform {

struct Bound {
  enum class Unit : uint8_t {
    /// 0 means correctly rounded.
    Ulps,
    Absolute,
    /// Absolute, once multiplied by the square of the largest operand.
    Products,
    Unbounded
  };

  Unit In = Unit::Ulps;
  double Base = 0, PerComponent = 0;
  /// Otherwise it is what a useful implementation would keep to.
  bool Specified = true;
};

/// For the results of \p T that have a floating-point \p Type. A builtin for
/// which the specs state nothing is exact.
Bound boundOf(const Test &T, ScalarType Type, bool Embedded);

} // namespace oclconform

#endif
