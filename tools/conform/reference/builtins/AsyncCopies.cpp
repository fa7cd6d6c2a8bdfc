// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Async Copies From Global to Local Memory, Local to Global Memory,
// and Prefetch".

#include "reference/Reference.h"

namespace oclconform {
namespace {

enum Parameter : uint8_t { Destination, Source, Count, Stride };

/// More than a work-group has work-items, so that some must copy twice.
constexpr size_t Elements = 64;

Reference copy(bool Strided) {
  auto Prepare = [=](TestRound &T) {
    size_t Step = Strided ? 1 + T.Round % 4 : 1;
    size_t Size = T.argument(Source).size(), MaxStart = 1 + Size / 16;
    size_t Most = (Size - MaxStart) / Step + 1;
    T.Independent = false;
    T.Slots[Destination].Indices.fill(T.Rng.below(MaxStart));
    T.Slots[Source].Indices.fill(T.Rng.below(MaxStart));
    T.argument(Count).fill(T.Round == 0 ? Most : T.Rng.between(1, Most));
    if (Strided)
      T.argument(Stride).fill(Step);
  };
  auto Verify = [=](TestRound &T) {
    // The stride is that of the side in global memory.
    size_t Step = Strided ? T.argument(Stride).at(0).Bits : 1;
    bool Gathers = T.T.Arguments[Destination].Memory == Space::Local;
    Column Expected = T.argument(Destination);
    for (size_t N = 0; N < T.argument(Count).at(0).Bits; ++N)
      Expected.set(T.index(Destination, 0) + N * (Gathers ? 1 : Step),
                   T.argument(Source).get(T.index(Source, 0) +
                                          N * (Gathers ? Step : 1)));
    T.expectMemory(Destination, Expected);
  };
  return {.Verify = Verify,
          .Prepare = Prepare,
          .Elements = Elements,
          .FewestElements = 4};
}

const RegisterReferences Registered([](References &R) {
  R.add("async_work_group_copy", copy(/*Strided=*/false));
  R.add("async_work_group_strided_copy", copy(/*Strided=*/true));
});

} // namespace
} // namespace oclconform
