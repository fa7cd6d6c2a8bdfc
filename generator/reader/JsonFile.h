// The one way in for users' JSON files: profiles and dumps.

#ifndef OCLGEN_READER_JSONFILE_H
#define OCLGEN_READER_JSONFILE_H

#include "llvm/Support/JSON.h"

namespace oclgen {

inline constexpr unsigned MaxJsonDepth = 1000;

/// An error names the file.
llvm::Expected<llvm::json::Value> readJsonFile(llvm::StringRef Path);

} // namespace oclgen

#endif
