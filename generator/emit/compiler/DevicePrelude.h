// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The part of the base header that makes a device's macros follow -cl-std.

#ifndef OCLGEN_EMIT_COMPILER_DEVICEPRELUDE_H
#define OCLGEN_EMIT_COMPILER_DEVICEPRELUDE_H

#include "llvm/Support/raw_ostream.h"

namespace oclgen {

struct Selection;

/// It goes after the version macro, and before anything that tests a macro.
void printDevicePrelude(llvm::raw_ostream &OS, const Selection &S);

} // namespace oclgen

#endif
