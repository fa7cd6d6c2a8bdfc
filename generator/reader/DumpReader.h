// Reads what "oclgen emit json" wrote.

#ifndef OCLGEN_READER_DUMPREADER_H
#define OCLGEN_READER_DUMPREADER_H

#include "model/Dump.h"
#include "llvm/Support/Error.h"

namespace oclgen {

/// An error names the file and the place in it.
llvm::Expected<Dump> readDump(llvm::StringRef Path);

} // namespace oclgen

#endif
