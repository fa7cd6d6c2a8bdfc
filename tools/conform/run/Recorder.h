// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keeps a run's results in its folder, and shows failures as they come.

#ifndef OCLCONFORM_RUN_RECORDER_H
#define OCLCONFORM_RUN_RECORDER_H

#include "results/Baseline.h"
#include "results/Journal.h"
#include "run/OverloadFilter.h"
#include "run/Runner.h"

#include "llvm/ADT/StringMap.h"

namespace oclconform {

/// Letters, digits and underscores for a file's name, with no two alike for
/// different \p Identity.
std::string fileNameFor(llvm::StringRef Words, llvm::StringRef Identity);

class Recorder {
public:
  struct Settings {
    std::string Folder;
    bool Resume = false, HostPrograms = false;
    size_t GroupSize = 0;
    const Builder &Build;
    const Baseline &Known;
  };

  /// \p Fresh has no results.
  static llvm::Expected<Recorder> open(const Settings &Chosen, Run Fresh);

  bool has(const Test &T) const { return ByOverload.contains(T.Signature); }
  llvm::Error record(Finding F);

  /// The results there are for \p Overloads, in their order.
  Run results(llvm::ArrayRef<Variants> Overloads) const;
  void printFailure(const Result &R) const;

private:
  Recorder(Settings Chosen, Run Header, Journal Saved);
  llvm::Error writeReproducer(Finding &F) const;

  Settings Chosen;
  Run Header;
  Journal Saved;
  llvm::StringMap<Result> ByOverload;
};

} // namespace oclconform

#endif
