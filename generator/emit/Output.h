// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The registry of what oclgen can write. An emitter adds itself:
//
//   const RegisterOutput Registered({"kind", "folder/file", "Help", emitIt});

#ifndef OCLGEN_EMIT_OUTPUT_H
#define OCLGEN_EMIT_OUTPUT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <string>
#include <variant>

namespace oclgen {

struct Selection;

/// File contents by relative path.
using Folder = std::map<std::string, std::string>;

struct Output {
  using FileEmitter = llvm::Error (*)(const Selection &, llvm::raw_ostream &);
  using FolderEmitter = llvm::Error (*)(const Selection &, Folder &);

  /// Its name in "oclgen emit KIND".
  llvm::StringRef Kind;
  /// Where "oclgen generate" puts it; empty if only "emit" writes it.
  llvm::StringRef Path;
  llvm::StringRef Help;
  std::variant<FileEmitter, FolderEmitter> Emit;
  /// It describes one device, so it exists only with --profile.
  bool NeedsProfile = false;
  /// It needs Selection::Shipped.
  bool ListsProfiles = false;
  /// It needs Selection::Library.
  bool NeedsLibrary = false;
};

struct RegisterOutput {
  explicit RegisterOutput(const Output &O);
};

/// Sorted by kind.
llvm::ArrayRef<Output> outputs();

} // namespace oclgen

#endif
