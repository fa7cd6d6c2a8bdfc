// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C declarations, as both compiler headers print them.

#ifndef OCLGEN_EMIT_COMPILER_DECLARATIONS_H
#define OCLGEN_EMIT_COMPILER_DECLARATIONS_H

#include "derive/HeaderContents.h"
#include "emit/Text.h"

namespace oclgen {

void printUnitHeading(llvm::raw_ostream &OS, const Unit &U);
/// Types, macros, verbatim text and unmangled functions.
void printBasePart(llvm::raw_ostream &OS, const Selection &S, const Unit &U,
                   const UnitContents &Contents);
void printFunctions(llvm::raw_ostream &OS, const Selection &S, const Unit &U,
                    llvm::ArrayRef<const Overload *> Overloads);

/// Enables the extensions that some compilers want a pragma for, among those
/// that \p Needed mentions, or all of them.
void printPragmas(llvm::raw_ostream &OS, const Selection &S,
                  const std::set<llvm::StringRef> *Needed = nullptr);
/// clang takes an extension's pragma once it has seen a "begin" for it.
void printKnownPragmas(llvm::raw_ostream &OS, const Selection &S);

} // namespace oclgen

#endif
