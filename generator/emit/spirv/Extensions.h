// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The SPIR-V extensions that a compile may use.

#ifndef OCLGEN_EMIT_SPIRV_EXTENSIONS_H
#define OCLGEN_EMIT_SPIRV_EXTENSIONS_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace oclgen {

struct Selection;

/// Sorted, and only those that the target can write. For a device: those that
/// its profile lists, and those that come with its OpenCL extensions. Without
/// one: all that a builtin needs.
std::vector<llvm::StringRef> spirvExtensions(const Selection &S);

} // namespace oclgen

#endif
