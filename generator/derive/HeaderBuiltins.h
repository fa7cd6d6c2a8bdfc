// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What opencl_ext.h defines, seen as builtins, so that a suite can test it.

#ifndef OCLGEN_DERIVE_HEADERBUILTINS_H
#define OCLGEN_DERIVE_HEADERBUILTINS_H

#include "model/Selection.h"

#include <deque>

namespace oclgen {

/// A family for each part of the header. It has every function that a kernel
/// may call, guarded by where the header itself defines that function.
std::deque<Builtin> headerBuiltins(const Selection &S);

} // namespace oclgen

#endif
