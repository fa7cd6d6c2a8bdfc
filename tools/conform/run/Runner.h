// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs tests in batches, and splits a batch that fails as a whole until the
// overloads at fault stand alone.

#ifndef OCLCONFORM_RUN_RUNNER_H
#define OCLCONFORM_RUN_RUNNER_H

#include "run/BatchQueue.h"

namespace oclconform {

class BuildLog;

/// A result with only its names filled in.
Result resultFor(const Test &T, Status S, std::string Detail = "");

struct Finding {
  Result Found;
  /// For a failure: a program that shows it, and where it is specified.
  Reproducer Shown = {};
  llvm::StringRef Document = {};
  unsigned Language = 0;
};

class Runner {
public:
  struct Listener {
    std::function<llvm::Error(Finding)> Found;
    /// A batch of several crashed or hung.
    std::function<void(size_t Size, Status Ending)> Lost;
  };

  /// The work is done in DriverProxy::drain.
  Runner(DriverProxy &Driver, const DeviceInfo &Info,
         llvm::ArrayRef<BatchRequest> Parts, size_t BatchSize, Listener Tell);

private:
  void keepBusy();
  void start(const BatchRequest &Request, bool Urgent);
  llvm::Error finish(const BatchRequest &Request, const BatchReply &Got);
  llvm::Error finishAlone(BatchRequest Request, const BatchReply &Got);
  llvm::Error blame(const Test &T, const CheckOptions &Options, Status Ending,
                    std::string Detail, bool IsCertain);
  llvm::Error reportShortest(Finding F, std::vector<Reproducer> Candidates);
  llvm::Error dropMissing(const BatchRequest &Request, const BuildLog &Log);
  void split(const BatchRequest &Request, const BuildLog &Log);

  DriverProxy &Driver;
  const DeviceInfo &Info;
  Listener Tell;
  BatchQueue Queue;
  /// The batches that are submitted and have not ended.
  size_t Open = 0;
};

} // namespace oclconform

#endif
