// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The one way in for users' text files: specs, profiles, kernels and dumps.

#ifndef OCLGEN_SUPPORT_TEXTFILE_H
#define OCLGEN_SUPPORT_TEXTFILE_H

#include "llvm/Support/Error.h"

#include <string>

namespace oclgen {

/// The file's UTF-8 text, less a byte-order mark and with "\n" for "\r\n".
/// An error names the file.
llvm::Expected<std::string> readTextFile(llvm::StringRef Path);

} // namespace oclgen

#endif
