// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C declarations, as both compiler headers print them.

#ifndef OCLGEN_EMIT_COMPILER_DECLARATIONS_H
#define OCLGEN_EMIT_COMPILER_DECLARATIONS_H

#include "emit/Text.h"
#include "model/Selection.h"

namespace oclgen {

/// What one section or extension contributes to the headers.
struct UnitContents {
  std::vector<const Type *> Types;
  std::vector<const Macro *> Macros;
  std::vector<const Verbatim *> Verbatims;
  std::vector<const Overload *> Unmangled, Overloaded;

  bool hasBasePart() const {
    return !Types.empty() || !Macros.empty() || !Verbatims.empty() ||
           !Unmangled.empty();
  }
};

/// In the order of the specs, and without the units that \p S leaves empty.
/// The core's types and macros are in every selection.
std::vector<std::pair<const Unit *, UnitContents>>
contentsByUnit(const Selection &S);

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

} // namespace oclgen

#endif
