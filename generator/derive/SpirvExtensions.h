// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The SPIR-V extensions that a compile may use.

#ifndef OCLGEN_DERIVE_SPIRVEXTENSIONS_H
#define OCLGEN_DERIVE_SPIRVEXTENSIONS_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace oclgen {

struct Selection;

/// Sorted. For a device: those that its profile lists, and those that come with
/// its OpenCL extensions. Without one: all that a builtin needs.
std::vector<llvm::StringRef> deviceSpirvExtensions(const Selection &S);

/// Those of them that the default target can write.
std::vector<llvm::StringRef> spirvExtensions(const Selection &S);

} // namespace oclgen

#endif
