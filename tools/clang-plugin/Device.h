// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the device of this compile has, as its macros and version say.

#ifndef OCLGEN_CLANG_PLUGIN_DEVICE_H
#define OCLGEN_CLANG_PLUGIN_DEVICE_H

#include <cstdint>
#include <string>

namespace clang {
class Preprocessor;
} // namespace clang

namespace oclgen {

/// What a guard asks for and the device lacks.
struct Need {
  /// What each kind of change costs, so that the mildest advice wins.
  enum : unsigned { Addition = 1, Upgrade = 100, Removal = 10000 };

  unsigned Cost = 0;
  std::string Text;
};

class Device {
public:
  explicit Device(clang::Preprocessor &PP) : PP(PP) {}

  bool meets(uint32_t Guard) const;
  /// For a guard that it does not meet.
  Need need(uint32_t Guard) const;

private:
  unsigned version() const;

  clang::Preprocessor &PP;
  mutable unsigned Version = 0;
};

} // namespace oclgen

#endif
