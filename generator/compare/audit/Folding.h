// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Writes the widths of a family on one line, and reads such a line back.

#ifndef OCLGEN_COMPARE_AUDIT_FOLDING_H
#define OCLGEN_COMPARE_AUDIT_FOLDING_H

#include "compare/audit/Audit.h"

namespace oclgen::audit {

/// "subject: detail" for each finding. Where all the vector widths of a family
/// have the same, they make one line: "fmax(float{2,3,4,8,16}, float)".
std::vector<std::string> fold(llvm::ArrayRef<const Finding *> Findings);

/// The lines that \p Folded stands for. Its braces step together. Nothing if
/// they cannot.
std::vector<std::string> unfold(llvm::StringRef Folded);

} // namespace oclgen::audit

#endif
