// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/BatchQueue.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace llvm;

namespace oclconform {

/// The first batch allows for a driver that takes this long for an overload.
constexpr BatchQueue::Seconds SlowestOverload(8);
constexpr size_t LargestFirstSize = 15, Growth = 3, OpenersOfASize = 2;
/// How many times over the time limit holds a batch's budget.
constexpr double Margin = 4;
/// With no more batches than this, their order does not matter.
constexpr size_t FewBatches = 16;

BatchQueue::BatchQueue(ArrayRef<BatchRequest> Parts, size_t BatchSize,
                       Seconds Limit)
    : BatchSize(BatchSize),
      FirstSize(std::clamp<size_t>(Limit / SlowestOverload, 1,
                                   std::min(BatchSize, LargestFirstSize))),
      Budget(Limit / Margin), Allowed(FirstSize) {
  // Compilers hang most on the few builtins that they implement themselves,
  // and each round of bisection would take the whole time limit.
  std::list<BatchRequest> Alone;
  for (BatchRequest Part : Parts) {
    erase_if(Part.Tests, [&](const Test *T) {
      bool Apart = T->Verbatim || T->Program;
      if (Apart)
        Alone.push_back({{T}, Part.Options});
      return Apart;
    });
    if (Waiting.empty())
      addOpeningBatches(Part);
    addEvenBatches(Part);
  }
  // Early, a hang would hold back the first results. Last, it would be all that
  // the run waits for.
  Waiting.splice(std::next(Waiting.begin(), Waiting.size() / 2), Alone);
}

void BatchQueue::addOpeningBatches(BatchRequest &Part) {
  for (size_t Size = FirstSize; Size < BatchSize; Size *= Growth)
    for (size_t N = 0; N < OpenersOfASize && Part.Tests.size() > Size; ++N) {
      BatchRequest &Opener =
          Waiting.emplace_back(BatchRequest{{}, Part.Options});
      size_t Count = Part.Tests.size();
      for (size_t Taken = 0; Taken < Size; ++Taken) {
        size_t At = (Taken * (OpenersOfASize + 1) + N + 1) * Count /
                    (Size * (OpenersOfASize + 1));
        if (const Test *T = std::exchange(Part.Tests[At], nullptr))
          Opener.Tests.push_back(T);
      }
      erase(Part.Tests, nullptr);
    }
}

/// Even, because a small last one costs nearly as much as the rest.
void BatchQueue::addEvenBatches(const BatchRequest &Part) {
  size_t Count = divideCeil(Part.Tests.size(), BatchSize);
  // Faults come in families, so each batch is far from those before it.
  size_t Stride = Count > FewBatches ? Count * 5 / 13 : 1;
  while (Count && std::gcd(Stride, Count) != 1)
    ++Stride;
  for (size_t N = 0; N < Count; ++N) {
    size_t Place = N * Stride % Count;
    auto Start = [&](size_t Of) {
      return Part.Tests.begin() + Of * Part.Tests.size() / Count;
    };
    Waiting.push_back({{Start(Place), Start(Place + 1)}, Part.Options});
  }
}

std::optional<BatchRequest> BatchQueue::take(bool Idle) {
  if (Waiting.empty())
    return std::nullopt;
  BatchRequest &Next = Waiting.front();
  size_t Size = Next.Tests.size();
  if (Cost * Size > Budget)
    Size = std::max<size_t>(Budget / Cost, 1);
  if (Size > Allowed && !Idle)
    return std::nullopt;
  Size = divideCeil(Next.Tests.size(),
                    divideCeil(Next.Tests.size(), std::min(Size, Allowed)));

  BatchRequest Taken{ArrayRef(Next.Tests).take_front(Size), Next.Options};
  Next.Tests.erase(Next.Tests.begin(), Next.Tests.begin() + Size);
  if (Next.Tests.empty())
    Waiting.pop_front();
  return Taken;
}

void BatchQueue::observe(size_t Size, Seconds Took, bool TimedOut) {
  // A tiny batch's time is mostly that of any program, and one that hangs alone
  // says nothing about the others.
  bool Tiny = Size * 2 < FirstSize && Cost * FirstSize <= Budget;
  if (Tiny || (TimedOut && Size == 1))
    return;
  Cost = std::max(Took / Size, (Cost * 3 + Took / Size) / 4);
  if (!TimedOut)
    Allowed = std::max(Allowed, Size * Growth);
}

} // namespace oclconform
