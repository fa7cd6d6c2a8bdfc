// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Shortens texts that differ only in some words to a macro and its uses.

#ifndef OCLGEN_DERIVE_FACTORING_H
#define OCLGEN_DERIVE_FACTORING_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace oclgen {

struct Factored {
  /// The "#define" line.
  std::string Definition;
  /// For each text, the macro call that expands to it.
  std::vector<std::string> Uses;
};

/// Nothing if \p Texts differ in more than their words, or if no macro can hold
/// them.
std::optional<Factored> factor(llvm::ArrayRef<std::string> Texts,
                               llvm::StringRef Macro);

} // namespace oclgen

#endif
