// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Atomic Functions", and cl_ext_float_atomics. In odd rounds the
// work-items contend for a few objects, and some order of their operations
// must explain every value that they saw.

#include "reference/Reference.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <map>
#include <set>

using namespace llvm;

namespace oclconform {
namespace {

/// What one work-item did to its object.
struct Step {
  size_t Item;
  Scalar Old, New;
};

/// The new value, from the old one and the operands.
using Update =
    std::function<Scalar(Scalar Old, Lane Operands, const TestRound &)>;

/// The objects, by their index, with the steps that were taken on each.
using History = std::map<size_t, std::vector<Step>>;

/// Whether a minimum of two zeros is -0 or +0 is left open.
enum class Zeros : uint8_t { Signed, Alike };

uint64_t identity(Scalar X, Zeros Rule) {
  if (X.isNaN())
    return ~uint64_t(0);
  return X.Type.isFloat() && Rule == Zeros::Alike && X.real() == 0 ? 0 : X.Bits;
}

/// The steps are edges between values. They can be put in order if and only if
/// they form an Eulerian path from the first value to the last.
bool canBeOrdered(Scalar First, ArrayRef<Step> Steps, Scalar Last, Zeros Rule) {
  std::map<uint64_t, int> Balance;
  std::multimap<uint64_t, uint64_t> Edges;
  ++Balance[identity(First, Rule)];
  --Balance[identity(Last, Rule)];
  for (const Step &S : Steps) {
    --Balance[identity(S.Old, Rule)];
    ++Balance[identity(S.New, Rule)];
    Edges.emplace(identity(S.Old, Rule), identity(S.New, Rule));
  }
  for (std::vector<uint64_t> Reached = {identity(First, Rule)};
       !Reached.empty();) {
    auto [Begin, End] = Edges.equal_range(Reached.back());
    Reached.pop_back();
    append_range(Reached, make_second_range(make_range(Begin, End)));
    Edges.erase(Begin, End);
  }
  return Edges.empty() &&
         all_of(make_second_range(Balance), std::logical_not<>());
}

void checkHistory(TestRound &T, const History &Objects, Zeros Rule,
                  function_ref<Scalar(size_t Item, Scalar Old)> Apply) {
  for (const auto &[Index, Steps] : Objects) {
    Scalar First = T.argument(0).at(Index), Last = T.Slots[0].After.at(Index);
    if (canBeOrdered(First, Steps, Last, Rule))
      continue;
    const Step &One = Steps.front();
    std::string Actual = "reads " + One.Old.text() + ", leaves " + Last.text();
    if (T.Independent) {
      Scalar Left = Apply(One.Item, First);
      std::string Expected =
          "reads " + First.text() + ", leaves " + Left.text();
      if (!Last.matches(Left))
        return T.fail(
            One.Item, Expected, Actual,
            {0, T.argument(0).offset(Index, 0), Last, matchingBits(Left)});
      if (T.Result.type() == First.Type)
        return T.fail(One.Item, Expected, Actual,
                      {std::nullopt, T.Result.offset(One.Item, 0), One.Old,
                       matchingBits(First)});
      return T.fail(One.Item, Expected, Actual);
    }
    return T.fail(One.Item,
                  "values that some order of the " +
                      std::to_string(Steps.size()) +
                      " operations on the object would give",
                  Actual + " after them all");
  }
}

void prepareObjects(TestRound &T) {
  // Whether atomics keep subnormals is not what the device reports about.
  for (Slot &S : T.Slots)
    for (size_t N = 0; N < S.Values.size(); ++N)
      if (Scalar X = S.Values.at(N);
          X.Type.isFloat() && X.real() != 0 &&
          (std::fabs(X.real()) <
               std::ldexp(X.Type.smallestNormal(), X.Type.precision()) ||
           (!T.support(X.Type).InfNaN &&
            !(std::fabs(X.real()) < X.Type.largest() / 2))))
        S.Values.set(N, 0, Scalar::round(X.Type, T.Rng.between(1, 64)));
}

void contend(TestRound &T) {
  prepareObjects(T);
  if (T.Round % 2 == 0)
    return;
  T.Independent = false;
  // The explicit forms may be given work-group scope.
  bool WithinGroups = StringRef(T.T.Name).ends_with("_explicit");
  for (const Group &G : T.workGroups())
    for (size_t Item : G)
      T.Slots[0].Indices.set(Item,
                             (WithinGroups ? G.front() : 0) +
                                 T.Rng.below(std::min<size_t>(3, G.size())));

  // One NaN or infinity would hide every operation after it.
  for (Slot &S : T.Slots)
    for (size_t N = 0; N < S.Values.size() && S.Values.type().isFloat(); ++N)
      S.Values.set(N, 0,
                   Scalar::round(S.Values.type(), T.Rng.between(-16, 16)));
}

bool takesPointer(const Test &T) {
  return !T.Arguments.empty() && T.Arguments[0].K == Operand::Kind::Pointer;
}

Reference contended(std::function<void(TestRound &)> Verify,
                    std::function<void(TestRound &)> Prepare = contend) {
  return {std::move(Verify), std::move(Prepare), takesPointer,
          Shape::ManyGroups};
}

Value operands(TestRound &T, size_t Item) {
  Value X;
  for (auto [A, S] : zip(T.T.Arguments, T.Slots))
    if (A.K == Operand::Kind::PerItem)
      X.push_back(S.Values.at(Item));
  return X;
}

/// For a function that returns the old value.
Reference readModifyWrite(Update F, Zeros Rule = Zeros::Signed) {
  return contended([F = std::move(F), Rule](TestRound &T) {
    auto Apply = [&](size_t Item, Scalar Old) {
      return F(Old, operands(T, Item), T);
    };
    History Objects;
    for (size_t Item = 0; Item < T.items(); ++Item) {
      Scalar Old = T.Result.at(Item);
      Objects[T.index(0, Item)].push_back({Item, Old, Apply(Item, Old)});
    }
    checkHistory(T, Objects, Rule, Apply);
  });
}

Update arithmetic(Wide (*OnIntegers)(Wide, Wide),
                  double (*OnFloats)(double, double) = nullptr) {
  return [=](Scalar Old, Lane X, const TestRound &T) {
    if (Old.Type.isFloat())
      return Scalar::round(Old.Type, OnFloats(Old.real(), X[0].real()),
                           T.rounding(Old.Type));
    return Scalar::wrap(Old.Type, OnIntegers(Old.integer(), X[0].integer()));
  };
}

/// For a function that writes without reading.
Reference store(Scalar (*Stored)(ScalarType, Lane)) {
  auto Verify = [=](TestRound &T) {
    Column Expected = T.argument(0);
    for (size_t Item = 0; Item < T.items(); ++Item)
      Expected.set(T.index(0, Item), 0,
                   Stored(Expected.type(), operands(T, Item)));
    T.expectMemory(0, Expected);
  };
  return {Verify, prepareObjects, takesPointer};
}

/// Makes many comparisons succeed: each work-item expects either the object's
/// first value or what another one offers.
void prepareComparisons(TestRound &T) {
  contend(T);
  bool ThroughPointer = T.T.Arguments[1].K == Operand::Kind::Pointer;
  for (size_t Item = 0; Item < T.items(); ++Item)
    if (uint64_t Choice = T.Rng.below(3))
      T.argument(1).set(ThroughPointer ? T.index(1, Item) : Item,
                        Choice == 1 || Item == 0 ? T.input(0, Item)
                                                 : T.input(2, Item - 1));
}

void verifyCompareExchange(TestRound &T, bool Weak) {
  History Objects;
  size_t Successes = 0, Spurious = 0;
  for (size_t Item = 0; Item < T.items(); ++Item) {
    Scalar Wanted = T.input(1, Item)[0], Desired = T.input(2, Item)[0];
    Scalar Seen = T.Slots[1].After.at(T.index(1, Item));
    bool Succeeded = T.Result.at(Item).Bits != 0;
    if (bool Equal = T.input(0, Item)[0] == Wanted;
        T.Independent && (!Equal || !Weak))
      T.expectTruth(Item, Equal);
    if (Succeeded ? Seen != Wanted : Seen == Wanted && !Weak)
      return T.fail(Item, "true, or false and another value in *expected",
                    T.Result.at(Item).text() + " and " + Seen.text());
    Successes += Succeeded;
    Spurious += !Succeeded && Seen == Wanted;
    Objects[T.index(0, Item)].push_back(
        {Item, Seen, Succeeded ? Desired : Seen});
  }
  checkHistory(T, Objects, Zeros::Signed, [&](size_t Item, Scalar Old) {
    return Old == T.input(1, Item)[0] ? T.input(2, Item)[0] : Old;
  });
  constexpr size_t BeyondChance = 32;
  if (Successes == 0 && Spurious >= BeyondChance)
    T.fail(0, "at least one exchange", "false in every work-item");
}

/// The flags start clear, which is all zero.
void verifyTestAndSet(TestRound &T) {
  std::set<size_t> Won;
  for (size_t Item = 0; Item < T.items(); ++Item)
    if (T.Result.at(Item).Bits == 0 && !Won.insert(T.index(0, Item)).second)
      return T.fail(Item, "true, as another work-item found it clear", "false");
  for (size_t Item = 0; Item < T.items(); ++Item)
    if (!Won.contains(T.index(0, Item)))
      return T.fail(Item, "false in one work-item", "true in all");
}

void addC11(References &R, const Twine &Name, const Reference &Check) {
  R.add("atomic_" + Name, Check);
  R.add("atomic_" + Name + "_explicit", Check);
}

void addLegacy(References &R, StringRef Name, const Reference &Check) {
  R.add("atomic_" + Name, Check);
  R.add("atom_" + Name, Check);
}

void addArithmetic(References &R) {
  auto Add = [&](StringRef Name, Update F, Zeros Rule = Zeros::Signed) {
    Reference Check = readModifyWrite(std::move(F), Rule);
    addC11(R, "fetch_" + Name, Check);
    addLegacy(R, Name, Check);
  };
  Add("add", arithmetic([](Wide X, Wide Y) { return X + Y; },
                        [](double X, double Y) { return X + Y; }));
  Add("sub", arithmetic([](Wide X, Wide Y) { return X - Y; },
                        [](double X, double Y) { return X - Y; }));
  Add("and", arithmetic([](Wide X, Wide Y) { return X & Y; }));
  Add("or", arithmetic([](Wide X, Wide Y) { return X | Y; }));
  Add("xor", arithmetic([](Wide X, Wide Y) { return X ^ Y; }));
  Add("min",
      arithmetic([](Wide X, Wide Y) { return std::min(X, Y); },
                 [](double X, double Y) { return std::fmin(X, Y); }),
      Zeros::Alike);
  Add("max",
      arithmetic([](Wide X, Wide Y) { return std::max(X, Y); },
                 [](double X, double Y) { return std::fmax(X, Y); }),
      Zeros::Alike);
  for (auto [Name, Change] : {std::pair{"inc", 1}, {"dec", -1}})
    addLegacy(R, Name,
              readModifyWrite([Change](Scalar Old, Lane, const TestRound &) {
                return Scalar::wrap(Old.Type, Old.integer() + Change);
              }));
}

const RegisterReferences Registered([](References &R) {
  addArithmetic(R);
  Reference Exchange =
      readModifyWrite([](Scalar, Lane X, const TestRound &) { return X[0]; });
  addC11(R, "exchange", Exchange);
  addLegacy(R, "xchg", Exchange);
  addC11(R, "load", readModifyWrite([](Scalar Old, Lane, const TestRound &) {
           return Old;
         }));
  Reference Store = store([](ScalarType, Lane X) { return X[0]; });
  addC11(R, "store", Store);
  R.add("atomic_init", Store);

  addLegacy(R, "cmpxchg",
            readModifyWrite([](Scalar Old, Lane X, const TestRound &) {
              return Old == X[0] ? X[1] : Old;
            }).prepare(prepareComparisons));
  for (bool Weak : {false, true})
    addC11(R, Twine("compare_exchange_") + (Weak ? "weak" : "strong"),
           contended([=](TestRound &T) { verifyCompareExchange(T, Weak); },
                     prepareComparisons));

  addC11(R, "flag_test_and_set", contended(verifyTestAndSet, [](TestRound &T) {
           contend(T);
           T.argument(0).fill(0);
         }));
  addC11(R, "flag_clear",
         store([](ScalarType Type, Lane) {
           return Scalar::wrap(Type, 0);
         }).prepare([](TestRound &T) { T.argument(0).fill(1); }));
});

} // namespace
} // namespace oclconform
