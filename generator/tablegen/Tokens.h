// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Just enough of TableGen's lexical rules to find things in a spec's text.

#ifndef OCLGEN_TABLEGEN_TOKENS_H
#define OCLGEN_TABLEGEN_TOKENS_H

#include "syntax/Scanner.h"

namespace oclgen {

/// Splits off a comment, a string, a code block, a word or one character.
/// \p Text is not empty.
llvm::StringRef nextToken(llvm::StringRef &Text);

} // namespace oclgen

#endif
