// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The little that oclgen needs to know about the OpenCL C in a spec.

#ifndef OCLGEN_SYNTAX_FALLBACKSOURCE_H
#define OCLGEN_SYNTAX_FALLBACKSOURCE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace oclgen {

struct Model;

using NameVisitor = llvm::function_ref<void(llvm::StringRef)>;

/// \p Code with its leftmost lines at column \p Indent, no blank lines around
/// it, and a newline at its end.
std::string reindent(llvm::StringRef Code, unsigned Indent);

void forEachIdentifier(llvm::StringRef Code, NameVisitor Visit);
/// Each identifier before a parenthesis.
void forEachCall(llvm::StringRef Code, NameVisitor Visit);
/// The same, and each reserved name, since a macro may be given a helper to
/// call.
void forEachCallee(llvm::StringRef Code, NameVisitor Visit);
/// Each name after "#define".
void forEachMacro(llvm::StringRef Code, NameVisitor Visit);
/// Each variable, parameter and member that \p Code declares or selects.
void forEachLocal(llvm::StringRef Code, const Model &M, NameVisitor Visit);

} // namespace oclgen

#endif
