// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The queue against drivers whose speed is only a number.

#include "run/BatchQueue.h"

#include <gtest/gtest.h>

using namespace oclconform;
using Seconds = BatchQueue::Seconds;

namespace {

constexpr size_t BatchSize = 128;
constexpr Seconds Limit(120);

/// The batches, as places in the suite, for a driver that takes \p Each for an
/// overload.
std::vector<std::vector<size_t>> batchesFor(size_t Count, Seconds Each) {
  std::vector<oclconform::Test> Tests(Count);
  BatchRequest All;
  for (const oclconform::Test &T : Tests)
    All.Tests.push_back(&T);
  BatchQueue Queue(All, BatchSize, Limit);
  std::vector<std::vector<size_t>> Batches;
  while (std::optional<BatchRequest> Next = Queue.take(/*Idle=*/true)) {
    std::vector<size_t> &Places = Batches.emplace_back();
    for (const oclconform::Test *T : Next->Tests)
      Places.push_back(T - Tests.data());
    Queue.observe(Places.size(), Each * Places.size(), /*TimedOut=*/false);
  }
  return Batches;
}

TEST(BatchQueue, GivesEachOverloadOnce) {
  for (size_t Count : {0, 1, 15, 16, 19, 129, 5000})
    for (double Each : {0.01, 5.0}) {
      std::vector<size_t> Taken(Count);
      for (const std::vector<size_t> &Batch :
           batchesFor(Count, Seconds(Each))) {
        EXPECT_FALSE(Batch.empty());
        for (size_t Place : Batch)
          ++Taken[Place];
      }
      EXPECT_EQ(Taken, std::vector<size_t>(Count, 1));
    }
}

TEST(BatchQueue, NoBatchOfASlowDriverRunsOutOfTime) {
  for (double Each : {0.5, 2.0, 7.9})
    for (const std::vector<size_t> &Batch : batchesFor(2000, Seconds(Each)))
      EXPECT_LT(Each * Batch.size(), Limit.count());
}

TEST(BatchQueue, AFastDriverGetsFullBatchesAfterAFewFromAllOverTheSuite) {
  auto Batches = batchesFor(BatchSize * 100, Seconds(0.01));
  EXPECT_LE(Batches.size(), 104U);
  EXPECT_EQ(Batches.front().size(), 15U);
  EXPECT_GT(Batches.front().back() - Batches.front().front(), BatchSize * 90);
}

} // namespace
