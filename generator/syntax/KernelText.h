// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A kernel's text as lines of tokens, which is how directives see it.

#ifndef OCLGEN_SYNTAX_KERNELTEXT_H
#define OCLGEN_SYNTAX_KERNELTEXT_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace oclgen {

struct KernelLine {
  unsigned Number;
  std::vector<llvm::StringRef> Tokens;

  /// "include" for an #include line; empty for a line of code.
  llvm::StringRef directive() const;
};

/// An identifier or a number.
bool isWord(llvm::StringRef Token);

/// The lines that hold tokens, after splicing and without comments. The tokens
/// point into \p Text, which is changed.
std::vector<KernelLine> splitKernel(std::string &Text);

} // namespace oclgen

#endif
