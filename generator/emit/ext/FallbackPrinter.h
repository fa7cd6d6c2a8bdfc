// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints the OpenCL C that opencl_ext.h and the fallback library share.

#ifndef OCLGEN_EMIT_EXT_FALLBACKPRINTER_H
#define OCLGEN_EMIT_EXT_FALLBACKPRINTER_H

#include "derive/HeaderPlan.h"
#include "emit/Text.h"
#include "llvm/Support/raw_ostream.h"

namespace oclgen {

/// Collects the text first, because what goes around it depends on it.
class FallbackPrinter {
public:
  explicit FallbackPrinter(const Selection &S) : S(S) {
    OS.reserveExtraSpace(1 << 20);
  }

  llvm::raw_ostream &out() { return OS; }
  /// What is printed next is under \p Guard. False if that can never hold.
  bool enter(Condition Guard);
  void leave() { Guards.close(); }

  void printTexts(const FallbackPart &Part);
  /// The types and macros of an extension, for a compiler that lacks it.
  void printTypes(const FallbackPart &Part);
  /// Prototypes, each under its guard, where \p Outer holds.
  void printDeclarations(const FallbackPart &Part,
                         llvm::ArrayRef<Overload> Overloads, Condition Outer);
  /// The prototype. \p Prefix goes before the name of a builtin.
  std::string head(const FallbackFunction &F, llvm::StringRef Prefix = "");
  /// Nothing if the last function had the same summary.
  void printSummary(const FallbackFunction &F);

  /// Suspends a kernel's macros that have the name of a variable in the
  /// functions that \p Print prints.
  void printShielded(llvm::function_ref<void()> Print);

  /// Writes the text, inside all that makes it safe in any kernel.
  void finish(llvm::raw_ostream &Into);

private:
  const Selection &S;
  std::string Text;
  llvm::raw_string_ostream OS{Text};
  GuardPrinter Guards{OS};
  /// Each guard that was entered, and what a profile leaves of it.
  llvm::DenseMap<Condition, Condition> Resolved;
  std::set<llvm::StringRef> Locals;
  llvm::ArrayRef<llvm::StringRef> LastLocals;
  llvm::StringRef LastSummary;
};

/// What makes a function private to its file.
llvm::StringRef internalSpecifiers(const FallbackFunction &F);

} // namespace oclgen

#endif
