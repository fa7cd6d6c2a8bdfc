// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the spec files and has TableGen parse them.

#ifndef OCLGEN_TABLEGEN_LOADER_H
#define OCLGEN_TABLEGEN_LOADER_H

#include <string>
#include <vector>

namespace llvm {
class raw_ostream;
class RecordKeeper;
class SourceMgr;
} // namespace llvm

namespace oclgen {

struct SpecInputs {
  /// The folder that holds schema/ and the bundled specs.
  std::string Bundled;
  std::vector<std::string> Specs = {};
  std::vector<std::string> IncludeFolders = {};
  std::vector<std::string> Macros = {};
};

/// False after errors, which go to \p Errors.
bool loadRecords(const SpecInputs &Inputs, llvm::SourceMgr &Sources,
                 llvm::RecordKeeper &Records, llvm::raw_ostream &Errors);

} // namespace oclgen

#endif
