// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the compiler headers declare, in the order and the groups that they do.

#ifndef OCLGEN_DERIVE_HEADERCONTENTS_H
#define OCLGEN_DERIVE_HEADERCONTENTS_H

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

/// Functions with the same attributes and result. They can share their
/// specifiers, which a compiler then parses only once.
using SharedDeclaration = std::vector<const Overload *>;

/// By their guard under \p S.
std::map<Condition, std::vector<SharedDeclaration>>
shareDeclarations(const Selection &S,
                  llvm::ArrayRef<const Overload *> Overloads);

/// An enum, a struct, an alias or a vendor's vector.
bool isDeclaredByItsUnit(const Type &Ty);

} // namespace oclgen

#endif
