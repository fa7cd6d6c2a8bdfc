// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What "oclgen diff" keeps of a JSON dump.

#ifndef OCLGEN_COMPARE_DUMP_H
#define OCLGEN_COMPARE_DUMP_H

#include "model/Condition.h"

#include <map>
#include <vector>

namespace oclgen {

/// Raised when a member goes away or changes its meaning.
inline constexpr int DumpFormat = 1;

/// One aspect of a declaration, such as its symbol or its lowering.
struct Property {
  /// Equal for equal meanings, and as a report shows it.
  std::string Identity, Text;
  /// What users can rely on: losing one of these is a breaking change.
  std::set<std::string> Promises = {};
  /// What users must provide: gaining one of these is a breaking change.
  std::set<std::string> Demands = {};
};

struct DumpedDeclaration {
  Condition Guard;
  std::map<llvm::StringRef, Property> Properties;
};

/// By what identifies them: "fmax(float, float)", "macro M_PI". One name may
/// have several declarations whose guards exclude each other.
using Dump = std::map<std::string, std::vector<DumpedDeclaration>>;

} // namespace oclgen

#endif
