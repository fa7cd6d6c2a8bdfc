// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces clang's error for a builtin that the device lacks with one that says
// what the builtin needs.

#ifndef OCLGEN_CLANG_PLUGIN_EXPLAINER_H
#define OCLGEN_CLANG_PLUGIN_EXPLAINER_H

#include "clang/Basic/Diagnostic.h"

namespace oclgen {

class Declarer;

/// Stands in for the engine's consumer. It holds back everything from the first
/// error on, because a failed call's arguments reach the AST only after clang
/// has reported it. Declaring the absent overloads instead would change which
/// programs compile.
class Explainer : public clang::DiagnosticConsumer {
public:
  explicit Explainer(clang::DiagnosticsEngine &Engine);

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  /// Gives the engine its consumer back and reports what was held.
  void release(Declarer &Builtins);

  struct HeldDiagnostic : clang::StoredDiagnostic {
    HeldDiagnostic(clang::DiagnosticsEngine::Level Level,
                   const clang::Diagnostic &Info);
    /// It is about a member of a class or of a namespace, which is no builtin.
    /// Only its arguments say so, and a StoredDiagnostic drops those.
    bool IsAboutMember = false;
  };

private:
  clang::DiagnosticsEngine &Engine;
  clang::DiagnosticConsumer *Next;
  std::unique_ptr<clang::DiagnosticConsumer> OwnedNext;
  std::vector<HeldDiagnostic> Held;
};

} // namespace oclgen

#endif
