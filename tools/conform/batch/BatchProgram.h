// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Many tests as one program: its source, its launches and their outcomes.

#ifndef OCLCONFORM_BATCH_BATCHPROGRAM_H
#define OCLCONFORM_BATCH_BATCHPROGRAM_H

#include "batch/CheckOptions.h"
#include "device/Device.h"
#include "reference/TestRound.h"
#include "reproducer/Reproducer.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace oclconform {

struct Outcome {
  enum class Kind : uint8_t { Passed, BuiltOnly, Failed };

  Kind K = Kind::BuiltOnly;
  /// Where the expected values came from: "host reference", "fallback",
  /// "examples", "program", or several joined by " and ". Empty for BuiltOnly.
  std::string Method;
  /// For BuiltOnly: why.
  std::string Detail;
  /// For Failed. The last reproducer is the launch that failed. Those before it
  /// are shorter, and may not show the fault.
  std::optional<Mismatch> Failure;
  std::vector<Reproducer> Reproducers;
};

/// Whether a run can do more than build it.
bool hasValueCheck(const Test &T);

/// Whether a TestProgram checks it on this device.
bool runsProgram(const Test &T, const CheckOptions &Options);

/// Any tests can share a batch. It packs them into as few kernels as the
/// device's limits allow.
class BatchProgram {
public:
  /// \p S, \p Options and the tests must outlive the batch. Without
  /// \p WithPrograms, a test that has a program is only called.
  BatchProgram(const Suite &S, llvm::ArrayRef<const Test *> Tests,
               const DeviceInfo &Device, const CheckOptions &Options,
               bool WithPrograms = true);
  ~BatchProgram();

  const std::string &source() const { return Source; }

  /// If a kernel of \p Built cannot be launched as planned: the device with the
  /// lower limits that a new batch must keep to.
  llvm::Expected<std::optional<DeviceInfo>>
  narrowedDevice(Program &Built, size_t LocalMemory) const;

  /// As in an Outcome, for a batch of one that does not build, or that crashes
  /// or hangs when it \p Launches.
  std::vector<Reproducer> reproducers(bool Launches) const;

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
