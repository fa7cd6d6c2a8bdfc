// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The syntax of a prototype, with its variables still in.

#ifndef OCLGEN_SYNTAX_PROTOTYPE_H
#define OCLGEN_SYNTAX_PROTOTYPE_H

#include "syntax/Scanner.h"
#include "llvm/ADT/SmallVector.h"

#include <string>
#include <variant>

namespace oclgen {

/// Every StringRef here is a slice of the parsed text. A word is an identifier
/// that may have {variables} in it.
struct TypeSyntax {
  /// Address spaces and access qualifiers, or variables that hold one.
  llvm::SmallVector<llvm::StringRef, 1> Qualifiers;
  llvm::StringRef Name;
  bool Const = false, Volatile = false, Pointer = false, Restrict = false;
};

struct Declarator {
  TypeSyntax Ty;
  llvm::StringRef Name;
  bool Constant = false;
};

struct PrototypeSyntax {
  Declarator Function;
  llvm::SmallVector<Declarator, 4> Parameters;
  bool Variadic = false;
};

struct FieldSyntax {
  Declarator Member;
  /// 0 unless it is an array.
  unsigned Length = 0;
};

struct SyntaxError {
  size_t Offset;
  std::string Message;
};

template <typename T> using Parsed = std::variant<T, SyntaxError>;

Parsed<PrototypeSyntax> parsePrototype(llvm::StringRef Text);
Parsed<FieldSyntax> parseField(llvm::StringRef Text);
Parsed<TypeSyntax> parseType(llvm::StringRef Text);

} // namespace oclgen

#endif
