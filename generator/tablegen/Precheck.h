// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds, with their exact place, the faults that TableGen would crash on.

#ifndef OCLGEN_TABLEGEN_PRECHECK_H
#define OCLGEN_TABLEGEN_PRECHECK_H

#include <string>

namespace llvm {
class SourceMgr;
} // namespace llvm

namespace oclgen {

inline constexpr unsigned NestingLimit = 256;

/// Reports include cycles and deeply nested brackets in a spec and
/// the files that it includes, through the diagnostic handler of \p Sources.
void precheck(llvm::SourceMgr &Sources, const std::string &Path);

} // namespace oclgen

#endif
