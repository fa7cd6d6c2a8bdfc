// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints an audit. docs/audit.md describes both forms.

#ifndef OCLGEN_COMPARE_AUDIT_REPORT_H
#define OCLGEN_COMPARE_AUDIT_REPORT_H

#include "compare/audit/Audit.h"

namespace oclgen::audit {

void printReport(llvm::raw_ostream &OS, const Audit &A);
void printJson(llvm::raw_ostream &OS, const Audit &A);

} // namespace oclgen::audit

#endif
