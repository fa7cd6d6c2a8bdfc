// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The reader of each kind of module. It gives the triple.

#ifndef OCLGEN_COMPARE_AUDIT_MODULES_H
#define OCLGEN_COMPARE_AUDIT_MODULES_H

#include "compare/audit/Inventory.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace oclgen::audit {

llvm::Expected<std::string> readBitcode(llvm::MemoryBufferRef File,
                                        Inventory &Into);
llvm::Expected<std::string> readSpirv(llvm::MemoryBufferRef File,
                                      Inventory &Into);

} // namespace oclgen::audit

#endif
