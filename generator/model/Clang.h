// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What releases of clang expect of our files: the classes of schema/clang.td.

#ifndef OCLGEN_MODEL_CLANG_H
#define OCLGEN_MODEL_CLANG_H

#include "model/Condition.h"

#include <map>
#include <vector>

namespace oclgen {

/// The release that the files are for without --clang.
inline constexpr unsigned DefaultClang = 22;
/// The last OpenCL C version that the described releases know.
inline constexpr unsigned NewestClangVersion = 300;

/// A row of OpenCLExtensions.def.
struct ClangRow {
  llvm::StringRef Name;
  bool Pragma = false;
  unsigned Available = 0;
  /// OpenCL C versions.
  std::vector<unsigned> Core, Optional;
};

/// An extension or feature that a header announces where Guard holds.
struct ClangHeaderName {
  llvm::StringRef Name;
  Condition Guard;
};

struct ClangRelease {
  std::vector<ClangRow> Rows;
  std::vector<ClangHeaderName> BaseMacros, RetractableMacros, HeaderPragmas;
};

/// A macro that is defined exactly where Meaning holds.
struct TableMacro {
  std::string Name;
  Condition Meaning;
  /// clang defines it everywhere, so the base header has to take it away.
  bool Predefined = false;
};

struct ClangModel {
  std::vector<TableMacro> TableMacros;
  /// By major version.
  std::map<unsigned, ClangRelease> Releases;
};

} // namespace oclgen

#endif
