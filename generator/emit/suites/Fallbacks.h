// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints a FallbackLibrary.

#ifndef OCLGEN_EMIT_SUITES_FALLBACKS_H
#define OCLGEN_EMIT_SUITES_FALLBACKS_H

#include "derive/FallbackLibrary.h"
#include "emit/suites/Common.h"

namespace oclgen::suites {

/// With \p Prefix before the name of every function.
void printLibrary(llvm::raw_ostream &OS, const Model &M,
                  const FallbackLibrary &Library, llvm::StringRef Prefix);

} // namespace oclgen::suites

#endif
