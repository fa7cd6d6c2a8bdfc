// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs tests in batches, and splits a batch that fails as a whole until the
// overloads at fault stand alone.

#ifndef OCLCONFORM_RUN_RUNNER_H
#define OCLCONFORM_RUN_RUNNER_H

#include "run/DriverProxy.h"

namespace oclconform {

class BuildLog;

/// A result with only its names filled in.
Result resultFor(const Test &T, Status S, std::string Detail = "");

struct Finding {
  Result Found;
  /// For a failure: a program that shows it, and its OpenCL C version.
  std::string Source;
  unsigned Language = 0;
};

class Runner {
public:
  struct Listener {
    std::function<llvm::Error(Finding)> Found;
    /// A batch of several crashed or hung.
    std::function<void(size_t Size, Status Ending)> Lost;
  };

  Runner(DriverProxy &Driver, const DeviceInfo &Info, Listener Tell)
      : Driver(Driver), Info(Info), Tell(std::move(Tell)) {}

  /// The work is done in DriverProxy::drain.
  void submit(const BatchRequest &All, size_t BatchSize);

private:
  void start(const BatchRequest &Request, bool Urgent);
  llvm::Error finish(BatchRequest Request, const BatchReply &Got);
  llvm::Error blame(const Test &T, const CheckOptions &Options, Status Ending,
                    std::string Detail);
  llvm::Error dropMissing(const BatchRequest &Request, const BuildLog &Log);
  void split(const BatchRequest &Request, const BuildLog &Log);

  DriverProxy &Driver;
  const DeviceInfo &Info;
  Listener Tell;
};

} // namespace oclconform

#endif
