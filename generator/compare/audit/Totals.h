// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Counts an audit by extension and by feature.

#ifndef OCLGEN_COMPARE_AUDIT_TOTALS_H
#define OCLGEN_COMPARE_AUDIT_TOTALS_H

#include "compare/audit/Audit.h"

namespace oclgen::audit {

struct Total {
  llvm::StringRef Name;
  /// An overload counts for its extension and for each feature that it needs.
  bool IsFeature = false;
  unsigned Present = 0, Missing = 0, Wrong = 0, Extra = 0, Accepted = 0;

  bool isAbsent() const {
    return !(Present + Missing + Wrong + Extra + Accepted);
  }
  /// "whole", "in part" or "not at all".
  llvm::StringRef state() const;
};

/// The core, then each extension and feature that has functions or findings.
std::vector<Total> totals(const Audit &A);

} // namespace oclgen::audit

#endif
