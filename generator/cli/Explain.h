// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What "oclgen show" prints about one name.

#ifndef OCLGEN_CLI_EXPLAIN_H
#define OCLGEN_CLI_EXPLAIN_H

#include "derive/Catalog.h"

namespace oclgen {

struct Detail {
  bool Lowerings = true, Symbols = false;
};

/// Its declarations, and then its text, which so stays on a terminal's screen.
void explain(const Model &M, const Catalog &All, const Entry &E, Detail Wanted);

} // namespace oclgen

#endif
