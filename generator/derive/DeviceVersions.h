// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What changes when a device's kernels are compiled as an older OpenCL C.
//
// A configuration file cannot depend on -cl-std. So it describes the newest
// version, and the base header takes away what an older one lacks.

#ifndef OCLGEN_DERIVE_DEVICEVERSIONS_H
#define OCLGEN_DERIVE_DEVICEVERSIONS_H

#include "model/Model.h"

#include <map>

namespace oclgen {

/// A device's configuration file defines it as the device's OpenCL C version.
inline constexpr llvm::StringLiteral DeviceMacro = "__oclgen_device";
/// And this one if noStandardMacro() tells whether -cl-std was given.
inline constexpr llvm::StringLiteral DefaultVersionMacro =
    "__oclgen_default_version";

/// Extensions and features, by the first version that has their macros.
std::map<unsigned, std::vector<llvm::StringRef>>
macrosByFirstVersion(const Model &M);

/// A device's version may be one that clang's -cl-std lacks. Then the default
/// and an explicit -cl-std=CL3.0 differ in only one way: clang's driver passes
/// -cl-ext on only when there is no -cl-std. This is the switch of clang's own
/// that the configuration file turns on in that way; empty if there is none.
llvm::StringRef noStandardMacro(const Model &M);

} // namespace oclgen

#endif
