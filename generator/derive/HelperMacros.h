// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCLBuiltins.td can state a range of versions and a list of defined macros.
// Any other guard is a macro that the base header defines where it holds.

#ifndef OCLGEN_DERIVE_HELPERMACROS_H
#define OCLGEN_DERIVE_HELPERMACROS_H

#include "model/Clang.h"

namespace oclgen {

struct Selection;
struct Type;

/// What one row of the table can state.
struct TableGuard {
  /// Before is the first version without the row, or 0.
  unsigned Since, Before;
  std::vector<TableMacro> Macros;
};

/// Guards that exclude each other, of which one holds wherever all \p Tests do.
/// They test the device's own macros where they can: those need no header, and
/// a kernel may #undef them.
std::vector<TableGuard> tableGuards(const Selection &S,
                                    llvm::ArrayRef<Condition> Tests);

/// What a type that carries its guard needs.
std::vector<TableMacro> typeMacros(const Selection &S, const Type &T);

/// The scalar's guard stays on its record, so that it drops out of a generic
/// type. Any other type's guard goes on the rows that use it.
bool carriesGuard(const Type &T);

/// clang-tblgen keys guards by spelling, so half without its guard needs
/// another.
bool needsOwnName(const Type &T);

/// The name of \p T's record and its spelling in clang-tblgen's header.
std::string tableTypeName(const Type &T);

/// The macros that the base header has to see to, by name.
std::map<std::string, TableMacro> helperMacros(const Selection &S);

} // namespace oclgen

#endif
