// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads what clang prints. Text, unlike bitcode, can be read from any version.

#ifndef OCLGEN_COMPARE_AUDIT_CLANGOUTPUT_H
#define OCLGEN_COMPARE_AUDIT_CLANGOUTPUT_H

#include "model/Model.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace oclgen::audit {

struct MacroDefinition {
  std::string Body;
  bool HasParameters = false;
};

/// From -E -dM.
llvm::StringMap<MacroDefinition> readMacros(llvm::StringRef Text);

/// A function's name and its type as clang writes it.
struct Candidate {
  std::string Name, Type;
};

/// From -ast-dump=json: for each function dumped, what its one call could mean.
llvm::Expected<llvm::StringMap<std::vector<Candidate>>>
readCandidates(llvm::StringRef Text);

/// The result, then the parameters. A vector's attribute, which clang may print
/// after the parameters, is with its type.
std::vector<std::string> splitFunctionType(llvm::StringRef Type);

struct IRModule {
  std::string Triple;
  /// By symbol.
  llvm::StringMap<Attributes> Functions;
};

/// From -S -emit-llvm.
IRModule readIR(llvm::StringRef Text);

} // namespace oclgen::audit

#endif
