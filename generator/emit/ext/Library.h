// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Fallback bodies as functions that other code can link to.

#ifndef OCLGEN_EMIT_EXT_LIBRARY_H
#define OCLGEN_EMIT_EXT_LIBRARY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen {

struct Model;
struct Overload;

/// OpenCL C that defines each of \p Overloads that has a fallback, wherever its
/// body compiles, as an overloadable function with external linkage and its
/// name after \p Prefix. The helpers come with it. Calls to builtins stay
/// calls.
void printFallbackDefinitions(const Model &M,
                              llvm::ArrayRef<const Overload *> Overloads,
                              llvm::raw_ostream &OS,
                              llvm::StringRef Prefix = "");

} // namespace oclgen

#endif
