// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Words that list and show share.

#ifndef OCLGEN_CLI_DESCRIBE_H
#define OCLGEN_CLI_DESCRIBE_H

#include "model/Model.h"
#include "llvm/ADT/StringExtras.h"

namespace oclgen {

inline llvm::StringRef kindName(const Unit &U) {
  constexpr std::array Names = {"core", "OpenCL C", "macros only",
                                "SPIR-V only"};
  return Names[static_cast<size_t>(U.K)];
}

/// \p Text with one space for each run of white space.
inline std::string oneLine(llvm::StringRef Text) {
  llvm::SmallVector<llvm::StringRef> Words;
  llvm::SplitString(Text, Words);
  return llvm::join(Words, " ");
}

} // namespace oclgen

#endif
