// Errors in specs, with a caret under the cause.

#ifndef OCLGEN_READER_DIAGNOSTICS_H
#define OCLGEN_READER_DIAGNOSTICS_H

#include "model/Type.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/SMLoc.h"

namespace llvm {
class Record;
class SourceMgr;
} // namespace llvm

namespace oclgen {

/// Where a diagnostic points: at a record, or at text that it was given.
struct Place {
  const llvm::Record *Def;
  /// Searched for in the spec, near the record.
  llvm::StringRef Text = {};
  /// The caret's position in Text.
  size_t Offset = 0;
};

class Diagnostics {
public:
  Diagnostics(const llvm::SourceMgr &Sources, llvm::raw_ostream &OS)
      : Sources(Sources), OS(OS) {}

  /// Each message appears once for a place, however many rows of a family
  /// raise it.
  void error(Place At, const llvm::Twine &Message);
  /// Belongs to the last error.
  void note(Place At, const llvm::Twine &Message);
  unsigned errorCount() const { return Errors; }

private:
  llvm::SMLoc locate(Place At) const;

  const llvm::SourceMgr &Sources;
  llvm::raw_ostream &OS;
  std::set<std::pair<const char *, std::string>> Reported;
  unsigned Errors = 0;
  bool LastWasShown = false;
};

} // namespace oclgen

#endif
