// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Text from a driver or a user, made safe to show.

#ifndef OCLCONFORM_SUPPORT_TEXT_H
#define OCLCONFORM_SUPPORT_TEXT_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace oclconform {

/// Valid UTF-8 with no control character but newlines and tabs. Text from a
/// driver may be anything, and JSON, XML and terminals each mind some of it.
std::string printable(llvm::StringRef Text);

/// \p Text as lines of comment in C or OpenCL C.
std::string asComment(llvm::StringRef Text);

/// With any system's line ends.
std::vector<llvm::StringRef> linesOf(llvm::StringRef Text);

/// The lines that are not empty, with "..." for those beyond \p Count.
std::string firstLines(llvm::StringRef Text, size_t Count);

} // namespace oclconform

#endif
