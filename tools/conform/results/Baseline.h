// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The failures that a driver is known to have.

#ifndef OCLCONFORM_RESULTS_BASELINE_H
#define OCLCONFORM_RESULTS_BASELINE_H

#include "results/Results.h"
#include "support/OverloadPattern.h"

#include "llvm/ADT/StringMap.h"

namespace oclconform {

class Baseline {
public:
  struct Line {
    size_t Number;
    OverloadPattern Pattern;
    /// Unset for any failure.
    std::optional<Status> Ending;
  };

  /// From the results of one run, or from a text file of patterns.
  static llvm::Expected<Baseline> read(const std::string &Path);

  /// Whether \p R is a failure, and of the kind that is known.
  bool knows(const Result &R) const;
  /// Whether any failure of its overload is known.
  bool lists(const Result &R) const;

  llvm::ArrayRef<Line> lines() const { return Lines; }

private:
  llvm::Error addLine(llvm::StringRef Text, size_t Number);

  llvm::StringMap<Status> Failures;
  std::vector<Line> Lines;
};

} // namespace oclconform

#endif
