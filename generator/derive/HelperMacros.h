// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCLBuiltins.td can state a range of versions and a list of defined macros.
// Any other guard is a macro that the base header defines where it holds.

#ifndef OCLGEN_DERIVE_HELPERMACROS_H
#define OCLGEN_DERIVE_HELPERMACROS_H

#include "model/Clang.h"

namespace oclgen {

struct Selection;
struct Type;

/// Since or Not Since, with a version that clang knows.
bool isClangVersionTest(Condition Test);

/// The macro that is defined exactly where \p Test holds.
std::string macroFor(Condition Test);

/// The scalar's guard stays on its record, so that it drops out of a generic
/// type. Any other type's guard goes on the rows that use it.
bool carriesGuard(const Type &T);

/// clang-tblgen keys guards by spelling, so half without its guard needs
/// another.
bool needsOwnName(const Type &T);

/// The name of \p T's record and its spelling in clang-tblgen's header.
std::string tableTypeName(const Type &T);

/// The tests for which the table needs a macro from the base header.
std::set<Condition> helperTests(const Selection &S);

} // namespace oclgen

#endif
