// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One device, as far as a compiler can tell it from others.

#ifndef OCLGEN_MODEL_PROFILE_H
#define OCLGEN_MODEL_PROFILE_H

#include "model/Condition.h"

#include <vector>

namespace oclgen {

inline constexpr llvm::StringLiteral EmbeddedMacro = "__EMBEDDED_PROFILE__";
inline constexpr llvm::StringLiteral ImageMacro = "__IMAGE_SUPPORT__";

struct Model;
struct Option;

/// The extension whose spec defines \p Feature; null for one of the language.
const Option *extensionOf(const Model &M, const Option &Feature);

struct Profile {
  std::string Name;
  /// The OpenCL C version and exactly the macros that the device defines:
  /// extensions, features, __EMBEDDED_PROFILE__ and __IMAGE_SUPPORT__.
  Configuration Language;
  bool Embedded = false;
  unsigned AddressBits = 64;
  /// 120 for SPIR-V 1.2; 0 for a device that takes no SPIR-V.
  unsigned SpirvVersion = 0;
  std::vector<std::string> SpirvExtensions;
};

} // namespace oclgen

#endif
