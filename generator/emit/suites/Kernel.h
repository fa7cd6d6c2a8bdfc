// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A kernel that calls one overload.

#ifndef OCLGEN_EMIT_SUITES_KERNEL_H
#define OCLGEN_EMIT_SUITES_KERNEL_H

#include "derive/TestCall.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen::suites {

class KernelWriter {
public:
  KernelWriter(const Model &M, const CallPlanner &Planner)
      : M(M), Planner(Planner) {}

  /// Defines what the kernels below need. It follows suites::printPrelude.
  void printMacros(llvm::raw_ostream &OS) const;

  /// \p Prefix goes before the name that it calls.
  void printCall(llvm::raw_ostream &OS, const Call &C, llvm::StringRef Name,
                 llvm::StringRef Prefix = "") const;

  /// Each work-item stores each example's actual and stated result.
  static void printExamples(llvm::raw_ostream &OS, const Call &C,
                            llvm::StringRef Name);

private:
  std::string printArgument(llvm::raw_ostream &OS, const Overload &O,
                            const Operand &A) const;

  const Model &M;
  const CallPlanner &Planner;
};

} // namespace oclgen::suites

#endif
