// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Many tests as one program: its source, its launches and their outcomes.

#ifndef OCLCONFORM_BATCH_BATCHPROGRAM_H
#define OCLCONFORM_BATCH_BATCHPROGRAM_H

#include "batch/CheckOptions.h"
#include "reference/TestRound.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace oclconform {

struct Outcome {
  enum class Kind : uint8_t { Passed, BuiltOnly, Failed };

  Kind K = Kind::BuiltOnly;
  /// Where the expected values came from: "host reference", "fallback",
  /// "examples", or several joined by " and ". Empty for BuiltOnly.
  std::string Method;
  /// Set for Failed.
  std::optional<Mismatch> Failure;
};

/// Whether a run can do more than build it.
bool hasValueCheck(const Test &T);

/// Any tests can share a batch. It packs them into as few kernels as the
/// device's limits allow.
class BatchProgram {
public:
  /// All but \p Tests itself must outlive the batch.
  BatchProgram(const Suite &S, llvm::ArrayRef<const Test *> Tests,
               const DeviceInfo &Device, const CheckOptions &Options);
  ~BatchProgram();

  const std::string &source() const { return Source; }

  /// For a batch of one that does not build, crashes or hangs: a stand-alone
  /// program with the inputs of its first launch.
  std::string reproducer() const;

  /// Gives an outcome for each test, in their order, or the first error of
  /// \p Run, which runs a kernel of the built source() and reads it back.
  llvm::Expected<std::vector<Outcome>>
  run(llvm::function_ref<llvm::Error(Launch &)> Run);

private:
  struct Contents;

  std::unique_ptr<Contents> Work;
  std::string Source;
};

} // namespace oclconform

#endif
