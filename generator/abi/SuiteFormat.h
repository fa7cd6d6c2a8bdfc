// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The words of an execution suite's manifest. docs/suites.md gives the format.

#ifndef OCLGEN_ABI_SUITEFORMAT_H
#define OCLGEN_ABI_SUITEFORMAT_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <map>
#include <vector>

namespace oclgen::abi {

/// How a test's kernel gets an argument or leaves the result.
enum class OperandKind : uint8_t {
  /// The kernel makes it, or drops it.
  Internal,
  /// The kernel passes a constant.
  Literal,
  /// A buffer with one value for each work-item.
  PerItem,
  /// A buffer, and another with each work-item's index into it.
  Pointer,
  Image,
  Sampler
};

inline constexpr std::array<llvm::StringRef, 6> OperandKindNames = {
    "internal", "literal", "values", "pointer", "image", "sampler"};

/// A bit field of clGetDeviceInfo in which a device states features.
struct FeatureQuery {
  static bool hasBit(int64_t Position) {
    return Position >= 0 && Position < 64;
  }

  int64_t Number = 0;
  /// Only a device with all of these is asked.
  std::vector<std::string> Extensions;
  /// The position of each feature's bit.
  std::map<std::string, int64_t> Features;
};

} // namespace oclgen::abi

#endif
