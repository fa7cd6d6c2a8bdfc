// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what a compiler that is based on clang declares, from a header or from
// a table, with nothing but its own options.

#ifndef OCLGEN_COMPARE_AUDIT_COMPILERPROBE_H
#define OCLGEN_COMPARE_AUDIT_COMPILERPROBE_H

#include "compare/audit/Inventory.h"
#include "model/Selection.h"

namespace oclgen::audit {

llvm::Expected<Inventory> probeCompiler(const Selection &S,
                                        llvm::StringRef Command);

} // namespace oclgen::audit

#endif
