// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Errors in specs, with a caret under the cause.

#ifndef OCLGEN_TABLEGEN_DIAGNOSTICS_H
#define OCLGEN_TABLEGEN_DIAGNOSTICS_H

#include "model/Type.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/SMLoc.h"

#include <map>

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
  Diagnostics(const llvm::SourceMgr &Sources, llvm::raw_ostream &OS);

  /// Each message appears once for a place, however many rows of a family
  /// raise it.
  void error(Place At, const llvm::Twine &Message);
  /// Belongs to the last error.
  void note(Place At, const llvm::Twine &Message);
  unsigned errorCount() const { return Errors; }
  /// The errors that \p Check raises are only warnings.
  bool leniently(llvm::function_ref<bool()> Check);

  const llvm::SourceMgr &sources() const { return Sources; }
  /// The source buffer that holds \p At.
  unsigned bufferOf(llvm::SMLoc At) const;

private:
  llvm::SMLoc locate(Place At) const;

  const llvm::SourceMgr &Sources;
  llvm::raw_ostream &OS;
  /// By their last address, since SourceMgr's own search is linear.
  std::map<const char *, unsigned> Buffers;
  std::set<std::pair<const char *, std::string>> Reported;
  unsigned Errors = 0;
  bool LastWasShown = false, Lenient = false;
};

} // namespace oclgen

#endif
