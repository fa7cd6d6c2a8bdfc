// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The fallbacks of one unit, as functions to compare a device's builtins with.

#ifndef OCLGEN_EMIT_SUITES_FALLBACKS_H
#define OCLGEN_EMIT_SUITES_FALLBACKS_H

#include "emit/suites/Common.h"

namespace oclgen::suites {

class FallbackLibrary {
public:
  FallbackLibrary(const Model &M, std::vector<const Overload *> Overloads);

  /// Where it compiles: the device has the other builtins that it calls.
  Condition guard() const { return Guard; }
  /// With \p Prefix before the name of every function.
  void print(llvm::raw_ostream &OS, llvm::StringRef Prefix) const;

private:
  void follow(llvm::StringRef Name);

  const Model &M;
  std::vector<const Overload *> Overloads;
  std::set<llvm::StringRef> Followed;
  /// The names whose calls go to the library, so that a body never gets a
  /// result from the device's builtin where it has its own.
  std::set<llvm::StringRef> Renamed;
  Condition Guard;
};

} // namespace oclgen::suites

#endif
