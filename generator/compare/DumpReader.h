// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads what "oclgen emit json" wrote.

#ifndef OCLGEN_COMPARE_DUMPREADER_H
#define OCLGEN_COMPARE_DUMPREADER_H

#include "compare/Dump.h"
#include "llvm/Support/Error.h"

namespace oclgen {

/// An error names the file and the place in it.
llvm::Expected<Dump> readDump(llvm::StringRef Path);

} // namespace oclgen

#endif
