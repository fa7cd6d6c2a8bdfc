// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The file of findings that are known: functions that a compiler implements
// itself, and faults that CI should not fail on.

#ifndef OCLGEN_COMPARE_AUDIT_BASELINE_H
#define OCLGEN_COMPARE_AUDIT_BASELINE_H

#include "compare/audit/Audit.h"

namespace oclgen::audit {

/// Accepts what the file lists, and notes each line that matches nothing.
llvm::Error applyBaseline(llvm::StringRef Path, Audit &A,
                          llvm::raw_ostream &Notes);

/// A baseline that accepts all that is wrong today.
void printBaseline(llvm::raw_ostream &OS, const Audit &A);

} // namespace oclgen::audit

#endif
