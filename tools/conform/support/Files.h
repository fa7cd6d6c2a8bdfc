// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Whole files, read and written with errors that name them.

#ifndef OCLCONFORM_SUPPORT_FILES_H
#define OCLCONFORM_SUPPORT_FILES_H

#include "llvm/Support/Error.h"

namespace oclconform {

/// As UTF-8, without a byte-order mark.
llvm::Expected<std::string> readText(const llvm::Twine &Path);

/// Atomically, making its folder if need be. "-" is standard output.
llvm::Error writeFile(const std::string &Path,
                      llvm::function_ref<void(llvm::raw_ostream &)> Print);

std::string joinPath(llvm::StringRef Folder, llvm::StringRef Name);

} // namespace oclconform

#endif
