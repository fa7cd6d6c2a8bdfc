// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The syntax of an Accuracy's bounds, which schema/docs.td gives.

#ifndef OCLGEN_SYNTAX_BOUND_H
#define OCLGEN_SYNTAX_BOUND_H

#include "model/Docs.h"

namespace oclgen {

/// Nothing if \p Text is malformed.
std::optional<Bound> parseBound(llvm::StringRef Text);

} // namespace oclgen

#endif
