// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reductions, scans and votes over work-groups, sub-groups and clusters, and
// the work-group broadcasts. Every work-item takes part.

#include "reference/Accuracy.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace llvm;

namespace oclconform {
namespace {

enum class Operation : uint8_t {
  Add,
  Mul,
  Min,
  Max,
  And,
  Or,
  Xor,
  LogicalAnd,
  LogicalOr,
  LogicalXor
};
using enum Operation;

constexpr std::pair<StringLiteral, Operation> OperationNames[] = {
    {"add", Add},
    {"mul", Mul},
    {"min", Min},
    {"max", Max},
    {"and", And},
    {"or", Or},
    {"xor", Xor},
    {"logical_and", LogicalAnd},
    {"logical_or", LogicalOr},
    {"logical_xor", LogicalXor}};

enum class Scan : uint8_t { Reduce, Inclusive, Exclusive };
enum class Scope : uint8_t { WorkGroup, SubGroup, Cluster };

bool isLogical(Operation Op) { return Op >= LogicalAnd; }

Scalar number(ScalarType Type, double X) {
  return Type.isFloat() ? Scalar::round(Type, X) : Scalar::wrap(Type, Wide(X));
}

Scalar identity(Operation Op, ScalarType Type) {
  if (Op == Min)
    return Type.isFloat() ? number(Type, INFINITY)
                          : Scalar::wrap(Type, Type.max());
  if (Op == Max)
    return Type.isFloat() ? number(Type, -INFINITY)
                          : Scalar::wrap(Type, Type.min());
  if (Op == And)
    return number(Type, -1);
  return number(Type, Op == Mul || Op == LogicalAnd);
}

Scalar combine(Operation Op, Scalar X, Scalar Y) {
  ScalarType Type = X.Type;
  bool Float = Type.isFloat();
  switch (Op) {
  case Add:
    return Float ? number(Type, X.real() + Y.real())
                 : Scalar::wrap(Type, X.Bits + Y.Bits);
  case Mul:
    return Float ? number(Type, X.real() * Y.real())
                 : Scalar::wrap(Type, X.Bits * Y.Bits);
  case Min:
  case Max:
    return (Float ? X.real() < Y.real() : X.integer() < Y.integer()) ==
                   (Op == Min)
               ? X
               : Y;
  case And:
    return {Type, X.Bits & Y.Bits};
  case Or:
    return {Type, X.Bits | Y.Bits};
  case Xor:
    return {Type, X.Bits ^ Y.Bits};
  case LogicalAnd:
    return {Type, X.Bits && Y.Bits};
  case LogicalOr:
    return {Type, X.Bits || Y.Bits};
  case LogicalXor:
    return {Type, !X.Bits != !Y.Bits};
  }
  llvm_unreachable("every operation returns");
}

/// Draws operands so that every order of combining gives the same result,
/// nothing signed overflows, and the result does not stick after a few.
class OperandSource {
public:
  OperandSource(TestRound &T, Operation Op)
      : Rng(T.Rng), Op(Op), Type(T.argument(0).type()),
        Count(T.Items.groupSize()),
        Room(Type.isFloat() ? Wide(1) << Type.precision() : Type.max()),
        Wraps(Type.K == ScalarType::Kind::Unsigned) {}

  Scalar draw(Scalar Given) {
    switch (Op) {
    case Add:
      return Wraps ? Given : whole(Rng.between(-Room / Count, Room / Count));
    case Mul:
      return Wraps ? Scalar{Type, Given.Bits | 1} : factor();
    case Min:
    case Max:
      // Edges are the extremes, and so would win nearly every time.
      if (Given.isNaN() || !rarely())
        return Type.isFloat() ? number(Type, Rng.real(-999, 999))
                              : Scalar::wrap(Type, Rng.next());
      return Given;
    case And:
      return Scalar::wrap(Type, ~sparseBit());
    case Or:
      return Scalar::wrap(Type, sparseBit());
    case LogicalAnd:
      return rarely() ? whole(0) : nonzero(Given);
    case LogicalOr:
      return rarely() ? nonzero(Given) : whole(0);
    case LogicalXor:
      return Rng.below(2) ? nonzero(Given) : whole(0);
    case Xor:
      return Given;
    }
    llvm_unreachable("every operation returns");
  }

private:
  bool rarely() { return Rng.below(Count + 1) == 0; }
  Scalar whole(Wide N) const {
    return Type.isFloat() ? number(Type, double(N)) : Scalar::wrap(Type, N);
  }
  Scalar nonzero(Scalar X) const { return X.Bits ? X : whole(2); }
  uint64_t sparseBit() {
    return uint64_t(Rng.below(2 * Count) < Type.Bits) << Rng.below(Type.Bits);
  }
  Scalar factor() {
    Wide Size = Rng.below(4) ? 1 : 2 + Rng.below(2);
    if (Size > Room)
      Size = 1;
    Room /= Size;
    return whole(Rng.below(2) ? Size : -Size);
  }

  Random &Rng;
  Operation Op;
  ScalarType Type;
  Wide Count, Room;
  bool Wraps;
};

std::vector<Group> groupsOf(TestRound &T, Scope Over) {
  if (Over != Scope::Cluster)
    return Over == Scope::WorkGroup ? T.workGroups() : T.SubGroups;
  size_t Size = T.argument(1).at(0).Bits;
  std::vector<Group> Clusters;
  for (const Group &G : T.SubGroups)
    for (size_t First = 0; First < G.size(); First += Size)
      Clusters.push_back(ArrayRef(G).drop_front(First).take_front(Size).vec());
  return Clusters;
}

void expectCombined(TestRound &T, size_t Item, Operation Op, Scalar Expected) {
  if (isLogical(Op))
    T.expectTruth(Item, Expected.Bits);
  else if (Expected.Type.isFloat())
    expectLane(T, Item, 0, {.Exact = Expected.real(), .AnyZero = true});
  else
    T.expectResult(Item, {Expected});
}

Reference collective(Operation Op, Scan Kind, Scope Over) {
  auto Prepare = [=](TestRound &T) {
    T.Independent = false;
    OperandSource Source(T, Op);
    for (size_t Item = 0; Item < T.items(); ++Item)
      T.argument(0).set(Item, 0, Source.draw(T.argument(0).at(Item)));
  };
  auto Verify = [=](TestRound &T) {
    if (Over == Scope::Cluster &&
        T.argument(1).at(0).Bits > T.MaxSubGroupSize) {
      T.Doubt = "the sub-groups are smaller than a cluster";
      return;
    }
    for (const Group &G : groupsOf(T, Over)) {
      std::vector<Scalar> Prefixes = {identity(Op, T.Result.type())};
      for (size_t Item : G)
        Prefixes.push_back(
            combine(Op, Prefixes.back(), T.argument(0).at(Item)));
      for (auto [Place, Item] : enumerate(G))
        expectCombined(T, Item, Op,
                       Kind == Scan::Reduce
                           ? Prefixes.back()
                           : Prefixes[Place + (Kind == Scan::Inclusive)]);
    }
  };
  return {.Verify = Verify,
          .Prepare = Prepare,
          .Applies = mapsValues,
          .UsesSubGroups = Over != Scope::WorkGroup};
}

/// With one id, for a work-group of one dimension; with three, of three.
Reference workGroupBroadcast(size_t Ids) {
  auto Prepare = [=](TestRound &T) {
    T.Independent = false;
    for (const Group &G : T.workGroups())
      for (size_t D = 1; D <= Ids; ++D) {
        Wide Id = T.Rng.between(0, T.Items.Local[D - 1] - 1);
        for (size_t Item : G)
          T.argument(D).set(Item, Id);
      }
  };
  auto Verify = [=](TestRound &T) {
    for (const Group &G : T.workGroups()) {
      size_t Place = 0;
      for (size_t D = Ids; D > 0; --D)
        Place = Place * T.Items.Local[D - 1] + T.argument(D).at(G[0]).Bits;
      for (size_t Item : G)
        T.expectResult(Item, T.input(0, G[Place]));
    }
  };
  return {Verify, Prepare,
          [=](const Test &T) { return T.Arguments.size() == Ids + 1; },
          std::array{Shape::OneGroup, Shape::Plane, Shape::Grid}[Ids - 1]};
}

const RegisterReferences Registered([](References &R) {
  constexpr std::pair<StringLiteral, Scope> Prefixes[] = {
      {"work_group_", Scope::WorkGroup},
      {"sub_group_", Scope::SubGroup},
      {"sub_group_non_uniform_", Scope::SubGroup},
      {"sub_group_clustered_", Scope::Cluster},
      {"intel_sub_group_", Scope::SubGroup}};
  constexpr std::pair<StringLiteral, Scan> Scans[] = {
      {"reduce_", Scan::Reduce},
      {"scan_inclusive_", Scan::Inclusive},
      {"scan_exclusive_", Scan::Exclusive}};
  for (auto [Prefix, Over] : Prefixes) {
    for (auto [Middle, Kind] : Scans)
      for (auto [Suffix, Op] : OperationNames)
        R.add(Prefix + Middle + Suffix, collective(Op, Kind, Over));
    R.add(Prefix + "all", collective(LogicalAnd, Scan::Reduce, Over));
    R.add(Prefix + "any", collective(LogicalOr, Scan::Reduce, Over));
  }
  for (size_t Ids : {1, 2, 3})
    R.add("work_group_broadcast", workGroupBroadcast(Ids));
});

} // namespace
} // namespace oclconform
