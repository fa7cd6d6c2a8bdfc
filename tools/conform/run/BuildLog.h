// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the log of a failed build says about who is at fault.

#ifndef OCLCONFORM_RUN_BUILDLOG_H
#define OCLCONFORM_RUN_BUILDLOG_H

#include "llvm/ADT/StringMap.h"

namespace oclconform {

class BuildLog {
public:
  /// \p Text must outlive it.
  explicit BuildLog(llvm::StringRef Text);

  /// The mangled symbol that it calls missing for an overload such as
  /// "fmax(float4, float)". Empty if there is none, or if a typedef hides it.
  llvm::StringRef missingSymbol(llvm::StringRef Signature) const;

  /// How many lines have a builtin's name as a word or inside a symbol.
  size_t mentions(llvm::StringRef Name) const;

private:
  llvm::StringRef Text;
  llvm::StringMap<llvm::StringRef> Missing;
};

} // namespace oclconform

#endif
