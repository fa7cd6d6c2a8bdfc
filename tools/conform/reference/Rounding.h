// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What conversions and half-precision stores share.

#ifndef OCLCONFORM_REFERENCE_ROUNDING_H
#define OCLCONFORM_REFERENCE_ROUNDING_H

#include "reference/TestRound.h"

namespace oclconform {

struct RoundingSuffix {
  llvm::StringLiteral Text;
  std::optional<Scalar::Rounding> Mode;
};

inline constexpr RoundingSuffix RoundingSuffixes[] = {
    {"", std::nullopt},
    {"_rte", Scalar::Rounding::NearestTiesToEven},
    {"_rtz", Scalar::Rounding::TowardZero},
    {"_rtp", Scalar::Rounding::TowardPositive},
    {"_rtn", Scalar::Rounding::TowardNegative}};

inline constexpr llvm::StringLiteral WidthSuffixes[] = {"",  "2", "3",
                                                        "4", "8", "16"};

/// Moves some of the first argument's lanes to where rounding to \p To is
/// decided: at and around its numbers, and halfway between them.
void aimAtRoundingPoints(TestRound &T, ScalarType To);

} // namespace oclconform

#endif
