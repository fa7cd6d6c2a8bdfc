// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which extensions and features a clang learns from which of its files.

#ifndef OCLGEN_DERIVE_CLANGEXTENSIONS_H
#define OCLGEN_DERIVE_CLANGEXTENSIONS_H

#include "model/Clang.h"

namespace oclgen {

struct Selection;

struct ClangExtensions {
  /// The rows of OpenCLExtensions.def: clang's own, then those that the specs
  /// give for the rest. With --spec-versions, the specs give all.
  std::vector<ClangRow> ClangsRows, SpecRows;
  /// As in ClangRelease, less what the selection's device lacks.
  std::vector<ClangHeaderName> BaseMacros, RetractableMacros, HeaderPragmas;
};

ClangExtensions clangExtensions(const Selection &S);

} // namespace oclgen

#endif
