// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which overloads make the next batch. The first batches are small and come
// from all over the suite: they show a fault soon, and how fast the driver is.

#ifndef OCLCONFORM_RUN_BATCHQUEUE_H
#define OCLCONFORM_RUN_BATCHQUEUE_H

#include "run/DriverProxy.h"

#include <list>

namespace oclconform {

class BatchQueue {
public:
  using Seconds = std::chrono::duration<double>;

  BatchQueue(llvm::ArrayRef<BatchRequest> Parts, size_t BatchSize,
             Seconds Limit);

  /// Nothing if all are taken, or if the next has to wait for a smaller one to
  /// end, which it never does while the driver is \p Idle.
  std::optional<BatchRequest> take(bool Idle);

  /// For every batch that ran to its end or out of time.
  void observe(size_t Size, Seconds Took, bool TimedOut);

private:
  void addOpeningBatches(BatchRequest &Part);
  void addEvenBatches(const BatchRequest &Part);

  size_t BatchSize, FirstSize;
  /// What a batch is meant to take at most.
  Seconds Budget;
  /// The largest batch that is no leap from one that has passed.
  size_t Allowed;
  /// For an overload. It rises at once and falls slowly.
  Seconds Cost{};
  std::list<BatchRequest> Waiting;
};

} // namespace oclconform

#endif
