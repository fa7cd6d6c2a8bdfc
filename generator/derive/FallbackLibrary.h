// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The fallbacks of one unit, as functions to compare a device's builtins with.

#ifndef OCLGEN_DERIVE_FALLBACKLIBRARY_H
#define OCLGEN_DERIVE_FALLBACKLIBRARY_H

#include "model/Model.h"

namespace oclgen::suites {

class FallbackLibrary {
public:
  FallbackLibrary(const Model &M, std::vector<const Overload *> Overloads);

  const std::vector<const Overload *> &overloads() const { return Overloads; }
  /// Where it compiles: the device has the other builtins that it calls.
  Condition guard() const { return Guard; }
  /// The names whose calls go to the library, so that a body never gets a
  /// result from the device's builtin where it has its own.
  const std::set<llvm::StringRef> &renamed() const { return Renamed; }

private:
  void follow(llvm::StringRef Name);

  const Model &M;
  std::vector<const Overload *> Overloads;
  std::set<llvm::StringRef> Followed, Renamed;
  Condition Guard;
};

} // namespace oclgen::suites

#endif
