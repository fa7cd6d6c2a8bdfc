// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a library sets out to have, when no profile says so. Each function that
// it defines claims the conditions of that overload's guard, and an overload is
// owed if all of its conditions are claimed.

#ifndef OCLGEN_COMPARE_AUDIT_CLAIMS_H
#define OCLGEN_COMPARE_AUDIT_CLAIMS_H

#include "model/Model.h"

namespace oclgen::audit {

class Claims {
public:
  /// For each symbol that is defined, the overloads that have it.
  explicit Claims(llvm::ArrayRef<llvm::ArrayRef<const Overload *>> Defined);

  bool owes(const Overload &O);
  /// The least version that has all those functions, and the macros claimed.
  const Configuration &language() const { return Language; }

private:
  struct Needs {
    /// The first that has it, or 0.
    unsigned Version = 0;
    std::optional<Condition> Rest;
  };
  Needs &needs(const Overload &O);
  Condition conditions(const Overload &O);

  Configuration Language = {LanguageVersions.front(), {}};
  bool HasCore = false;
  std::set<Condition> Claimed;
  std::map<Condition, Needs> ByGuard;
};

/// The specified \p Guard for a full profile of that \p Version.
Condition atVersion(Condition Guard, unsigned Version);

/// It has a macro for each feature, which OpenCL C 2.0 has not.
inline constexpr unsigned FeatureVersion = 300;

} // namespace oclgen::audit

#endif
