// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The tokens of OpenCL C text. Nothing is preprocessed: a spec's text and a
// kernel are read for compilers and options that are not known yet.

#ifndef OCLGEN_SYNTAX_SCANNER_H
#define OCLGEN_SYNTAX_SCANNER_H

#include "llvm/ADT/StringExtras.h"

namespace oclgen {

inline bool isWordPart(char C) { return llvm::isAlnum(C) || C == '_'; }
bool isIdentifier(llvm::StringRef Text);

struct Token {
  enum Kind : uint8_t {
    Identifier,
    /// What the preprocessor takes for one: "0x1p-3f".
    Number,
    /// A string or a character.
    Literal,
    /// One character, or "##".
    Punctuation,
    /// A line comment ends before its newline.
    Comment,
    Space
  };
  Kind K;
  llvm::StringRef Text;
};

/// Splits off the first token. \p Text is not empty.
Token takeToken(llvm::StringRef &Text);

} // namespace oclgen

#endif
