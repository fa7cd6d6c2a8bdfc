// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cl_khr_extended_async_copies, one byte at a time.

#include "reference/Reference.h"

namespace oclconform {
namespace {

/// Bytes behind each pointer, which the largest block below fits in.
constexpr size_t Room = 704;

/// The arguments of the 3D copy, less its pointers and its event.
struct Block {
  uint64_t ToOffset, FromOffset, Size, Width, Lines, Planes;
  uint64_t FromLine, FromPlane, ToLine, ToPlane;
};

enum Pointer : uint8_t { Destination = 0, Source = 2 };

/// Each field of a block with its place among the arguments.
std::vector<std::pair<uint64_t Block::*, size_t>> layout(bool HasPlanes) {
  std::vector<std::pair<uint64_t Block::*, size_t>> Fields = {
      {&Block::ToOffset, 1}, {&Block::FromOffset, 3}};
  for (uint64_t Block::*Field :
       {&Block::Size, &Block::Width, &Block::Lines, &Block::Planes,
        &Block::FromLine, &Block::FromPlane, &Block::ToLine, &Block::ToPlane})
    if (HasPlanes || (Field != &Block::Planes && Field != &Block::FromPlane &&
                      Field != &Block::ToPlane))
      Fields.emplace_back(Field, Fields.back().second + 1);
  return Fields;
}

Reference copy(bool HasPlanes) {
  auto Prepare = [=](TestRound &T) {
    auto UpTo = [&](uint64_t Most) { return T.Rng.below(Most + 1); };
    Block B{UpTo(5),     UpTo(5), 1 + UpTo(4), 1 + UpTo(6), 2 + UpTo(2),
            2 + UpTo(1), 0,       0,           0,           0};
    T.Independent = false;
    if (T.Round == 1)
      (HasPlanes ? B.Planes : B.Lines) = 0;
    B.FromLine = B.Width + UpTo(3);
    B.ToLine = B.Width + UpTo(3);
    B.FromPlane = B.Lines * B.FromLine + UpTo(5);
    B.ToPlane = B.Lines * B.ToLine + UpTo(5);
    for (auto [Field, Argument] : layout(HasPlanes))
      T.argument(Argument).fill(B.*Field);
    T.Slots[Destination].Indices.fill(0);
    T.Slots[Source].Indices.fill(0);
  };
  auto Verify = [=](TestRound &T) {
    Block B{};
    B.Planes = 1;
    for (auto [Field, Argument] : layout(HasPlanes))
      B.*Field = T.argument(Argument).at(0).Bits;
    Column Expected = T.argument(Destination);
    for (uint64_t Z = 0; Z < B.Planes; ++Z)
      for (uint64_t Y = 0; Y < B.Lines; ++Y)
        for (uint64_t X = 0; X < B.Width * B.Size; ++X)
          Expected
              .Data[(B.ToOffset + Z * B.ToPlane + Y * B.ToLine) * B.Size + X] =
              T.argument(Source)
                  .Data[(B.FromOffset + Z * B.FromPlane + Y * B.FromLine) *
                            B.Size +
                        X];
    T.expectMemory(Destination, Expected);
  };
  return {.Verify = Verify, .Prepare = Prepare, .Elements = Room};
}

const RegisterReferences Registered([](References &R) {
  R.add("async_work_group_copy_2D2D", copy(/*HasPlanes=*/false));
  R.add("async_work_group_copy_3D3D", copy(/*HasPlanes=*/true));
});

} // namespace
} // namespace oclconform
