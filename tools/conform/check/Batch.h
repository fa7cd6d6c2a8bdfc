// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Many tests as one program: its source, its launches and their outcomes.

#ifndef OCLCONFORM_CHECK_BATCH_H
#define OCLCONFORM_CHECK_BATCH_H

#include "check/Suite.h"
#include "device/DeviceInfo.h"
#include "device/Launch.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace oclconform {

struct CheckOptions {
  /// A test's inputs depend on the seed and its signature, not on its batch.
  uint64_t Seed = 1;
  /// Not a multiple of any sub-group size. Capped by the device's limit.
  size_t GroupSize = 45;
  /// What Guard::holds takes, for the programs that are built.
  unsigned Language = 120;
  std::set<std::string> Macros;
};

struct Mismatch {
  /// Such as "x = (1, 2)", one for each argument.
  std::vector<std::string> Inputs;
  std::string Expected, Actual;
  /// A stand-alone program. Its first comment says how to launch it.
  std::string Reproducer;
};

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
class Batch {
public:
  /// All but \p Tests itself must outlive the batch.
  Batch(const Suite &S, llvm::ArrayRef<const Test *> Tests,
        const DeviceInfo &Device, const CheckOptions &Options);
  ~Batch();

  const std::string &source() const { return Source; }

  /// For a batch of one that does not build, crashes or hangs: a stand-alone
  /// program with the inputs of its first launch.
  std::string reproducer() const;

  /// Gives an outcome for each test, in their order, or the first error of
  /// \p Run, which runs a kernel of the built source() and reads it back.
  llvm::Expected<std::vector<Outcome>>
  run(llvm::function_ref<llvm::Error(Launch &)> Run);

private:
  struct Plan;

  std::unique_ptr<Plan> Work;
  std::string Source;
};

} // namespace oclconform

#endif
