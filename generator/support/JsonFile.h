// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The one way in for users' JSON files: profiles and dumps.

#ifndef OCLGEN_SUPPORT_JSONFILE_H
#define OCLGEN_SUPPORT_JSONFILE_H

#include "llvm/Support/JSON.h"

#include <map>

namespace oclgen {

/// An error names the file.
llvm::Expected<llvm::json::Value> readJsonFile(llvm::StringRef Path);

/// A file whose records, the objects two levels below its root, are parsed one
/// at a time. LLVM spends 4 KB on an object, too much to hold a large file.
class JsonRecordFile {
public:
  /// An error names the file.
  static llvm::Expected<JsonRecordFile> read(llvm::StringRef Path);

  /// Has a placeholder for each record.
  const llvm::json::Value &root() const { return Root; }
  /// Nothing, and a report at \p Place, if it is not a valid object.
  std::optional<llvm::json::Value> record(const llvm::json::Value &Placeholder,
                                          llvm::json::Path Place) const;

private:
  llvm::json::Value Root = nullptr;
  /// By the offset of the record's opening brace, which is its placeholder.
  std::map<uint64_t, std::string> Records;
};

} // namespace oclgen

#endif
