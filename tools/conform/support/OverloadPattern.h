// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What --filter, --exclude and a baseline name overloads with.

#ifndef OCLCONFORM_SUPPORT_OVERLOADPATTERN_H
#define OCLCONFORM_SUPPORT_OVERLOADPATTERN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/GlobPattern.h"

#include <string>
#include <vector>

namespace oclconform {

class OverloadPattern {
public:
  static llvm::Expected<OverloadPattern> parse(llvm::StringRef Text);

  /// Splits at the commas that are outside brackets of any kind.
  static std::vector<std::string> split(llvm::ArrayRef<std::string> Lists);

  llvm::StringRef text() const { return *Text; }
  bool matches(llvm::StringRef Signature, llvm::StringRef Name,
               llvm::StringRef Extension) const;

private:
  /// The glob points into it.
  std::shared_ptr<const std::string> Text;
  llvm::GlobPattern Glob;
};

} // namespace oclconform

#endif
