// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which of the overloads that a library lacks follow from those it has.

#ifndef OCLGEN_COMPARE_AUDIT_COMPLETION_H
#define OCLGEN_COMPARE_AUDIT_COMPLETION_H

#include "compare/audit/Audit.h"

namespace oclgen {

struct Derivation;

struct DerivedOverload {
  enum Way : uint8_t {
    /// One call, with each argument cast to the callee's type: a scalar to a
    /// vector, or a pointer to a generic one.
    Forwarded,
    /// A call for each component, with second results in private variables.
    ByComponent,
    /// The body of Rule.
    Stated
  };
  const Overload *O;
  Way How;
  const Derivation *Rule = nullptr;
  std::vector<const Overload *> Callees = {};
  /// For Stated, with its variables replaced.
  std::string Body = {};
};

struct Completion {
  /// Each calls only what the library has and what comes before it.
  std::vector<DerivedOverload> Derived;
  /// Those that get their spec's fallback, and the overloads that it may call.
  std::vector<const Overload *> Fallbacks, CalledByFallbacks;
  std::vector<const Overload *> Rest;
};

Completion complete(const audit::Audit &Library);

} // namespace oclgen

#endif
