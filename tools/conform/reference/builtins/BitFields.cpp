// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cl_khr_extended_bit_ops, one bit at a time.

#include "reference/Reference.h"

using namespace llvm;

namespace oclconform {
namespace {

bool bit(Scalar X, uint64_t Index) { return X.Bits >> Index & 1; }

/// A number as wide as \p Like, from a rule for each of its bits.
Wide assemble(Scalar Like, function_ref<bool(uint64_t)> Bit) {
  Wide Result = 0;
  for (uint64_t Index = 0; Index < Like.Type.Bits; ++Index)
    Result |= Wide(Bit(Index)) << Index;
  return Result;
}

/// Gives the last two arguments a field inside the type. The first work-items
/// get the whole value, and empty and one-bit fields at both ends.
void chooseFields(TestRound &T) {
  Column &Offsets = T.argument(T.Slots.size() - 2);
  Column &Counts = T.argument(T.Slots.size() - 1);
  Wide Bits = T.argument(0).type().Bits;
  const std::pair<Wide, Wide> Edges[] = {
      {0, Bits}, {0, 0}, {Bits, 0}, {0, 1}, {Bits - 1, 1}};
  for (size_t Item = 0; Item < T.items(); ++Item) {
    Wide Offset = T.Rng.between(0, Bits);
    Wide Count = T.Rng.between(0, Bits - Offset);
    if (Item < std::size(Edges))
      std::tie(Offset, Count) = Edges[(Item + T.Round) % std::size(Edges)];
    Offsets.set(Item, Offset);
    Counts.set(Item, Count);
  }
}

Wide insert(Lane X) {
  uint64_t Offset = X[2].Bits, Count = X[3].Bits;
  return assemble(X[0], [&](uint64_t Index) {
    bool Inside = Index >= Offset && Index < Offset + Count;
    return Inside ? bit(X[1], Index - Offset) : bit(X[0], Index);
  });
}

Reference extract(bool Signed) {
  auto Compute = [=](Lane X) {
    uint64_t Offset = X[1].Bits, Count = X[2].Bits;
    bool Fill = Signed && Count && bit(X[0], Offset + Count - 1);
    return assemble(X[0], [&](uint64_t Index) {
      return Index < Count ? bit(X[0], Offset + Index) : Fill;
    });
  };
  return integerLanes(Compute).prepare(chooseFields);
}

const RegisterReferences Registered([](References &R) {
  R.add("bitfield_insert", integerLanes(insert).prepare(chooseFields));
  R.add("bitfield_extract_signed", extract(/*Signed=*/true));
  R.add("bitfield_extract_unsigned", extract(/*Signed=*/false));
  R.add("bit_reverse", integerLanes([](Lane X) {
          return assemble(X[0], [&](uint64_t Index) {
            return bit(X[0], X[0].Type.Bits - 1 - Index);
          });
        }));
});

} // namespace
} // namespace oclconform
