// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCLBuiltins.td can state a range of versions and a list of defined macros.
// Any other guard is a macro that the base header defines where it holds.

#ifndef OCLGEN_EMIT_CLANG_HELPERMACROS_H
#define OCLGEN_EMIT_CLANG_HELPERMACROS_H

#include "model/Condition.h"
#include "llvm/Support/raw_ostream.h"

namespace oclgen {

struct Selection;
struct Type;

/// The last version that clang 22 knows.
inline constexpr unsigned NewestClangVersion = 300;

/// Since or Not Since, with a version that clang knows.
bool isClangVersionTest(Condition Test);

/// The macro that is defined exactly where \p Test holds.
std::string macroFor(Condition Test);

/// The scalar's guard stays on its record, so that it drops out of a generic
/// type. Any other type's guard goes on the rows that use it.
bool carriesGuard(const Type &T);

/// The name of \p T's record and its spelling in clang-tblgen's header.
std::string tableTypeName(const Type &T);

void printClangHelperMacros(const Selection &S, llvm::raw_ostream &OS);

} // namespace oclgen

#endif
