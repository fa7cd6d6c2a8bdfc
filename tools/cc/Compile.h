// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One compile: clBuildProgram's options and clang's, turned into a run of
// clang.

#ifndef OCLCC_COMPILE_H
#define OCLCC_COMPILE_H

#include "Device.h"

namespace oclcc {

/// \p Arguments hold the source, the output and every option. A --profile among
/// them is an error if \p Given already is the device.
llvm::Error compile(llvm::ArrayRef<const char *> Arguments,
                    const Device *Given = nullptr);

/// The same with OpenCL-CTS's arguments.
llvm::Error compileForConformanceTests(llvm::ArrayRef<const char *> Arguments);

/// Takes "NAME=VALUE" or "NAME VALUE" off the front of \p Arguments, if it is
/// there. A missing value is empty.
bool consumeOption(llvm::ArrayRef<const char *> &Arguments,
                   llvm::StringRef Name, std::optional<llvm::StringRef> &Value);

} // namespace oclcc

#endif
