// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The sub-group functions that move values between work-items, and ballots.

#include "reference/Reference.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <bitset>

using namespace llvm;

namespace oclconform {
namespace {

/// A work-item as its sub-group sees it.
struct Member {
  TestRound &T;
  const Group &Peers;
  Wide Place;

  size_t item() const { return Peers[Place]; }
  Wide size() const { return Peers.size(); }
  Wide maxSize() const { return T.MaxSubGroupSize; }
  Wide number(size_t N) const { return T.argument(N).at(item()).integer(); }
};

void forEachMember(TestRound &T, function_ref<void(const Member &)> Visit) {
  for (const Group &G : T.SubGroups)
    for (size_t Place = 0; Place < G.size(); ++Place)
      Visit({T, G, Wide(Place)});
}

Reference perMember(std::function<void(const Member &)> Check,
                    std::function<void(TestRound &)> Prepare = nullptr) {
  return {.Verify = [Check = std::move(Check)](
                        TestRound &T) { forEachMember(T, Check); },
          .Prepare = std::move(Prepare),
          .Applies = mapsValues,
          .UsesSubGroups = true};
}

//===-- Moving values -----------------------------------------------------===//

/// The place that a work-item reads from, given its control argument.
using Source = Wide (*)(const Member &, Wide Control);

enum class Control : uint8_t { Varying, Uniform, UniformSigned };

/// Draws control argument \p N. Zero is right before the sub-groups are known.
std::function<void(TestRound &)>
drawControl(size_t N, Control Kind, bool (*IsDefined)(const Member &, Wide)) {
  return [=](TestRound &T) {
    T.argument(N).fill(0);
    Wide Drawn = 0;
    forEachMember(T, [&](const Member &M) {
      while (Kind == Control::Varying || M.Place == 0) {
        Drawn = T.Rng.between(Kind == Control::UniformSigned ? -M.maxSize() : 0,
                              M.maxSize());
        if (IsDefined(M, Drawn))
          break;
      }
      T.argument(N).set(M.item(), Drawn);
    });
  };
}

template <Source From> bool readsPeer(const Member &M, Wide Control) {
  Wide Place = From(M, Control);
  return Place >= 0 && Place < M.size();
}

/// One uniform control cannot give every work-item of a partial sub-group a
/// peer to read from. Those without one are not checked.
template <Source From> Reference movement(Control Kind) {
  auto Check = [](const Member &M) {
    if (M.T.Slots.size() > 2 && M.number(2) > M.maxSize())
      M.T.Doubt = "the sub-groups are smaller than a cluster";
    else if (readsPeer<From>(M, M.number(1)))
      M.T.expectResult(M.item(), M.T.input(0, M.Peers[From(M, M.number(1))]));
  };
  return perMember(Check, drawControl(1, Kind, readsPeer<From>));
}

Wide modulo(Wide X, Wide Size) { return (X % Size + Size) % Size; }

Wide byIndex(const Member &, Wide Index) { return Index; }
Wide byXor(const Member &M, Wide Mask) { return M.Place ^ Mask; }
Wide fromBelow(const Member &M, Wide Delta) { return M.Place - Delta; }
Wide fromAbove(const Member &M, Wide Delta) { return M.Place + Delta; }
Wide rotated(const Member &M, Wide Delta) {
  return modulo(M.Place + Delta, M.maxSize());
}
Wide rotatedInCluster(const Member &M, Wide Delta) {
  Wide Size = M.number(2);
  return M.Place - M.Place % Size + modulo(M.Place + Delta, Size);
}

/// Intel's relative shuffles read from their two arguments, end to end.
Wide upInTwo(const Member &M, Wide Delta) {
  return M.maxSize() + M.Place - Delta;
}

template <Source From> Reference movementInTwo() {
  auto Check = [](const Member &M) {
    Wide Place = From(M, M.number(2));
    M.T.expectResult(
        M.item(), M.T.input(Place / M.maxSize(), M.Peers[Place % M.maxSize()]));
  };
  auto IsDefined = [](const Member &M, Wide Delta) {
    return From(M, Delta) % M.maxSize() < M.size();
  };
  return perMember(Check, drawControl(2, Control::Varying, IsDefined));
}

void addMovements(References &R) {
  using enum Control;
  for (StringRef Prefix : {"", "intel_"}) {
    R.add(Prefix + "sub_group_broadcast", movement<byIndex>(Uniform));
    R.add(Prefix + "sub_group_shuffle", movement<byIndex>(Varying));
    R.add(Prefix + "sub_group_shuffle_xor", movement<byXor>(Varying));
  }
  R.add("sub_group_non_uniform_broadcast", movement<byIndex>(Uniform));
  R.add("sub_group_broadcast_first", perMember([](const Member &M) {
          M.T.expectResult(M.item(), M.T.input(0, M.Peers[0]));
        }));
  R.add("sub_group_shuffle_up", movement<fromBelow>(Varying));
  R.add("sub_group_shuffle_down", movement<fromAbove>(Varying));
  R.add("sub_group_rotate", movement<rotated>(UniformSigned));
  R.add("sub_group_clustered_rotate",
        movement<rotatedInCluster>(UniformSigned));
  R.add("intel_sub_group_shuffle_down", movementInTwo<fromAbove>());
  R.add("intel_sub_group_shuffle_up", movementInTwo<upInTwo>());
}

//===-- Ballots and votes -------------------------------------------------===//

constexpr size_t BallotBits = 128, WordBits = 32;
using Ballot = std::bitset<BallotBits>;

/// The bits from \p First up to but without \p End.
Ballot bits(Wide First, Wide End) {
  return ~(~Ballot() << size_t(End)) & ~Ballot() << size_t(First);
}

Ballot ballotOf(const Member &M) {
  Ballot B;
  for (auto [N, Word] : enumerate(M.T.input(0, M.item())))
    B |= Ballot(Word.Bits) << N * WordBits;
  return B;
}

Value wordsOf(Ballot B) {
  Value Words;
  for (size_t N = 0; N < BallotBits; N += WordBits)
    Words.push_back({UIntType, (B >> N & bits(0, WordBits)).to_ulong()});
  return Words;
}

Reference givesBallot(Ballot (*Compute)(const Member &)) {
  return perMember([=](const Member &M) {
    M.T.expectResult(M.item(), wordsOf(Compute(M)));
  });
}

/// Sets a bit that counts, so that a search is defined. The bits that a partial
/// sub-group lacks stay clear: OpenCL C counts them and SPIR-V does not.
void prepareBallots(TestRound &T) {
  for (size_t Item = 0; Item < T.items(); ++Item)
    T.argument(0).set(Item, wordsOf(1));
  forEachMember(T, [&](const Member &M) {
    Ballot B = Ballot(T.Rng.next()) << 64 | Ballot(T.Rng.next());
    B &= ~bits(M.size(), M.maxSize()) & ~bits(0, T.Rng.below(M.size()));
    B[T.Rng.below(std::min<Wide>(M.size(), BallotBits))] = true;
    T.argument(0).set(M.item(), wordsOf(B));
  });
}

Reference readsBallot(size_t (*Compute)(const Member &, Ballot Counted)) {
  auto Check = [=](const Member &M) {
    M.T.expectResult(
        M.item(), {{UIntType, Compute(M, ballotOf(M) & bits(0, M.maxSize()))}});
  };
  return perMember(Check, prepareBallots);
}

/// Gives each work-item the first argument of its sub-group's first.
void makeUniform(TestRound &T) {
  Value First = T.input(0, 0);
  for (size_t Item = 0; Item < T.items() && T.SubGroups.empty(); ++Item)
    T.argument(0).set(Item, First);
  forEachMember(T, [&](const Member &M) {
    T.argument(0).set(M.item(), T.input(0, M.Peers[0]));
  });
}

void addBallots(References &R) {
  using M = const Member &;
  R.add("sub_group_ballot",
        givesBallot([](M Own) {
          Ballot B;
          for (auto [Place, Item] :
               enumerate(ArrayRef(Own.Peers).take_front(BallotBits)))
            B[Place] = Own.T.argument(0).at(Item).Bits != 0;
          return B;
        }).prepare(fixLanes([](MutableArrayRef<Scalar> X, Random &Rng) {
          X[0].Bits *= Rng.below(2);
        })));
  R.add("get_sub_group_eq_mask",
        givesBallot([](M Own) { return bits(Own.Place, Own.Place + 1); }));
  R.add("get_sub_group_ge_mask",
        givesBallot([](M Own) { return bits(Own.Place, Own.maxSize()); }));
  R.add("get_sub_group_gt_mask",
        givesBallot([](M Own) { return bits(Own.Place + 1, Own.maxSize()); }));
  R.add("get_sub_group_le_mask",
        givesBallot([](M Own) { return bits(0, Own.Place + 1); }));
  R.add("get_sub_group_lt_mask",
        givesBallot([](M Own) { return bits(0, Own.Place); }));

  R.add("sub_group_ballot_bit_count",
        readsBallot([](M, Ballot B) { return B.count(); }));
  R.add("sub_group_ballot_inclusive_scan", readsBallot([](M Own, Ballot B) {
          return (B & bits(0, Own.Place + 1)).count();
        }));
  R.add("sub_group_ballot_exclusive_scan", readsBallot([](M Own, Ballot B) {
          return (B & bits(0, Own.Place)).count();
        }));
  R.add("sub_group_ballot_find_lsb", readsBallot([](M, Ballot B) {
          return *find_if(seq(BallotBits), [&](size_t N) { return B[N]; });
        }));
  R.add("sub_group_ballot_find_msb", readsBallot([](M, Ballot B) {
          return *find_if(reverse(seq(BallotBits)),
                          [&](size_t N) { return B[N]; });
        }));

  auto Extract = [](M Own, Wide Place) {
    Own.T.expectTruth(Own.item(),
                      (ballotOf(Own) & bits(Place, Place + 1)).any());
  };
  R.add("sub_group_inverse_ballot",
        perMember([=](M Own) { Extract(Own, Own.Place); }, makeUniform));
  R.add("sub_group_ballot_bit_extract",
        perMember([=](M Own) { Extract(Own, Own.number(1)); },
                  drawControl(1, Control::Varying, readsPeer<byIndex>)));
}

void checkAllEqual(const Member &M) {
  Scalar Own = M.T.argument(0).at(M.item());
  M.T.expectTruth(M.item(), all_of(M.Peers, [&](size_t Item) {
                    Scalar Other = M.T.argument(0).at(Item);
                    return Own.Type.isFloat() ? Own.real() == Other.real()
                                              : Own == Other;
                  }));
}

/// In odd rounds one work-item differs from the rest.
void prepareAllEqual(TestRound &T) {
  size_t Odd = T.Rng.below(T.items());
  Value Own = T.input(0, Odd);
  makeUniform(T);
  if (T.Round % 2)
    T.argument(0).set(Odd, Own);
}

const RegisterReferences Registered([](References &R) {
  addMovements(R);
  addBallots(R);
  R.add("sub_group_elect", perMember([](const Member &M) {
          M.T.expectTruth(M.item(), M.Place == 0);
        }));
  R.add("sub_group_non_uniform_all_equal",
        perMember(checkAllEqual, prepareAllEqual));
});

} // namespace
} // namespace oclconform
