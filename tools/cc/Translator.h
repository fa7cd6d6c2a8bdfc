// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What "--producer translator" changes in the run of clang.

#ifndef OCLCC_TRANSLATOR_H
#define OCLCC_TRANSLATOR_H

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace oclcc {

/// clang 19 and its configuration file, which start the command.
llvm::Expected<std::vector<std::string>> clangForTranslator();

/// The options that make it write a finished module to \p Output.
llvm::Expected<std::vector<std::string>>
translatorOptions(llvm::StringRef Output, bool AsText);

} // namespace oclcc

#endif
