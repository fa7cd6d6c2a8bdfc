// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Suggestions for mistyped names.

#ifndef OCLGEN_MODEL_SPELLING_H
#define OCLGEN_MODEL_SPELLING_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace oclgen {

/// Remembers the candidate nearest to a name, if one is near enough.
class Suggestion {
public:
  explicit Suggestion(llvm::StringRef Typed);

  Suggestion &consider(llvm::StringRef Candidate);
  template <typename Range> Suggestion &considerAll(const Range &Candidates) {
    for (const auto &Candidate : Candidates)
      consider(Candidate);
    return *this;
  }

  /// Empty if nothing was near.
  llvm::StringRef best() const { return Best; }
  /// "; did you mean 'fmax'?", or nothing.
  std::string hint() const;

private:
  llvm::StringRef Typed;
  std::string Best;
  unsigned Limit;
};

} // namespace oclgen

#endif
