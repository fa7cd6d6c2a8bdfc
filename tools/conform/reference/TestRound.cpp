// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/TestRound.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>
#include <map>

using namespace llvm;

namespace oclconform {

Column::Column(ScalarType Type, unsigned Width, size_t Size)
    : Type(Type), Width(Width), Size(Size) {
  Data.assign(Size * stride(), Unwritten);
}

Scalar Column::at(size_t Index, unsigned Lane) const {
  size_t Length = Type.Bits / 8;
  size_t First = offset(Index, Lane);
  Scalar S{Type, 0};
  for (size_t N = 0; N < Length; ++N)
    S.Bits |= uint64_t(Data[First + N]) << 8 * N;
  return S;
}

Value Column::get(size_t Index) const {
  Value V;
  for (unsigned Lane = 0; Lane < Width; ++Lane)
    V.push_back(at(Index, Lane));
  return V;
}

void Column::set(size_t Index, unsigned Lane, Scalar S) {
  size_t Length = Type.Bits / 8;
  for (size_t N = 0; N < Length; ++N)
    Data[Index * stride() + Lane * Length + N] = S.Bits >> 8 * N;
}

void Column::set(size_t Index, const Value &V) {
  for (auto [Lane, S] : enumerate(V))
    set(Index, Lane, S);
}

void Column::set(size_t Index, Wide N) {
  set(Index, Value(Width, Scalar::wrap(Type, N)));
}

void Column::fill(Wide N) {
  for (size_t Index = 0; Index < Size; ++Index)
    set(Index, N);
}

BitRanges matchingBits(Scalar X) {
  if (!X.isNaN())
    return {{X.Bits, X.Bits}};
  uint64_t Sign = uint64_t(1) << (X.Type.Bits - 1);
  uint64_t First = Scalar::round(X.Type, INFINITY).Bits + 1, Last = Sign - 1;
  return {{First, Last}, {Sign | First, Sign | Last}};
}

std::array<size_t, 3> Range::position(size_t Item) const {
  return {Item % Global[0], Item / Global[0] % Global[1],
          Item / Global[0] / Global[1]};
}

TestRound::TestRound(const Test &T, const DeviceInfo &Device,
                     const Range &Items, uint64_t Seed, unsigned Round,
                     size_t Elements)
    : T(T), Device(Device), Items(Items), Round(Round),
      Rng(Random(Seed).next() + Round), Slots(T.Arguments.size()) {
  auto ColumnFor = [&](const Operand &A, size_t Size) {
    return Column({A.Type.K, A.Type.Bits ? A.Type.Bits : Device.AddressBits},
                  A.Width, Size);
  };
  if (T.Result.K == Operand::Kind::PerItem)
    Result = ColumnFor(T.Result, items());

  const Slot *Previous = nullptr;
  for (auto [A, S] : zip(T.Arguments, Slots)) {
    if (A.K == Operand::Kind::Literal) {
      S.Values = ColumnFor(A, items());
      S.Values.fill(A.Constant);
    } else if (A.K == Operand::Kind::PerItem) {
      S.Values = ColumnFor(A, items());
      fill(S, A, std::exchange(Previous, &S));
    } else if (A.K == Operand::Kind::Pointer) {
      S.Values = ColumnFor(A, Elements ? Elements : items() * A.Extent);
      fill(S, A, nullptr);
      S.Indices = Column(UIntType, 1, items());
      for (size_t Item = 0; Item < items(); ++Item)
        S.Indices.set(Item, Elements ? 0 : Item * A.Extent);
    }
  }
}

void TestRound::fill(Slot &S, const Operand &A, const Slot *Previous) {
  Column &C = S.Values;
  ScalarType Type = C.type();
  ArrayRef<Scalar> Edges = edgeValues(Type);
  bool Related = Previous && Previous->Values.type() == Type &&
                 Previous->Values.width() >= C.width();
  bool Computes = A.K == Operand::Kind::PerItem && Type.isFloat();
  size_t Count = Round * C.size() * C.width();
  for (size_t Index = 0; Index < C.size(); ++Index)
    for (unsigned Lane = 0; Lane < C.width(); ++Lane, ++Count) {
      // The first argument meets every edge. Later ones often equal the one
      // before, which chance alone would not bring about.
      uint64_t Choice = Rng.below(16);
      Scalar X = Choice < 7 ? Rng.edge(Type) : Rng.any(Type);
      if (!Previous && Count < Edges.size())
        X = Edges[A.K == Operand::Kind::Pointer ? Edges.size() - 1 - Count
                                                : Count];
      else if (Related && Choice == 15)
        X = Previous->Values.at(Index, Lane);
      if (Computes && ((X.isSubnormal() && !support(Type).Denormals) ||
                       (!std::isfinite(X.real()) && !support(Type).InfNaN)))
        X = Scalar::round(Type, Rng.real(-1, 1));
      if (!A.Choices.empty())
        X = Scalar::wrap(Type, A.Choices[Rng.below(A.Choices.size())]);
      C.set(Index, Lane, X);
    }
}

std::vector<Group> TestRound::workGroups() const {
  std::map<std::array<size_t, 3>, Group> ById;
  for (size_t Item = 0; Item < items(); ++Item) {
    std::array<size_t, 3> Id = Items.position(Item);
    for (auto [Coordinate, Size] : zip(Id, Items.Local))
      Coordinate /= Size;
    ById[Id].push_back(Item);
  }
  auto Groups = make_second_range(ById);
  return {Groups.begin(), Groups.end()};
}

size_t TestRound::index(size_t N, size_t Item) const {
  return Slots[N].Indices.at(Item).Bits;
}

Value TestRound::input(size_t N, size_t Item) const {
  bool Points = T.Arguments[N].K == Operand::Kind::Pointer;
  return Slots[N].Values.get(Points ? index(N, Item) : Item);
}

const FloatSupport &TestRound::support(ScalarType Type) const {
  if (Type == HalfType)
    return Device.Half;
  return Type == FloatType ? Device.Single : Device.Double;
}

Scalar::Rounding TestRound::rounding(ScalarType Type) const {
  return support(Type).RoundToNearest ? Scalar::Rounding::NearestTiesToEven
                                      : Scalar::Rounding::TowardZero;
}

bool TestRound::isFlushed(long double Exact, Scalar Actual) {
  return Actual.real() == 0 && Exact != 0 &&
         std::fabs(Exact) < Actual.Type.smallestNormal();
}

bool TestRound::mayHaveLostAStep(long double Exact, Scalar Actual) const {
  ScalarType Type = Actual.Type;
  return Type.isFloat() && !support(Type).Denormals && Exact != 0 &&
         std::fabs(Exact) < Type.smallestNormal() &&
         std::fabs(Actual.real()) <= Type.smallestNormal();
}

bool TestRound::accepts(Scalar Expected, Scalar Actual) const {
  return Expected.matches(Actual) ||
         (Expected.isSubnormal() && !support(Expected.Type).Denormals &&
          Actual.real() == 0);
}

std::string TestRound::describe(size_t N, size_t Item) const {
  const Operand &A = T.Arguments[N];
  const Slot &S = Slots[N];
  auto Hex = [](uint32_t Number) { return "0x" + utohexstr(Number); };
  switch (A.K) {
  case Operand::Kind::Internal:
    return "";
  case Operand::Kind::Literal:
  case Operand::Kind::PerItem:
    return A.Name + " = " + text(input(N, Item));
  case Operand::Kind::Pointer:
    return A.Name + " = &memory[" + utostr(index(N, Item)) + "], which held " +
           text(input(N, Item));
  case Operand::Kind::Image:
    return A.Name + " = " + utostr(S.Image.Width) + " x " +
           utostr(S.Image.Height) + " x " + utostr(S.Image.Depth) +
           " pixels in " + utostr(S.Image.Layers) + " layers, channel order " +
           Hex(S.Image.ChannelOrder) + ", channel type " +
           Hex(S.Image.ChannelType);
  case Operand::Kind::Sampler:
    return A.Name + " = " + (S.Sampler.Normalized ? "" : "not ") +
           "normalized, addressing " + Hex(S.Sampler.Addressing) + ", filter " +
           Hex(S.Sampler.Filter);
  }
  llvm_unreachable("every kind returns");
}

std::vector<std::string> TestRound::describe(size_t Item) const {
  std::vector<std::string> Inputs;
  for (size_t N = 0; N < Slots.size(); ++N)
    if (std::string Text = describe(N, Item); !Text.empty())
      Inputs.push_back(std::move(Text));
  return Inputs;
}

void TestRound::fail(size_t Item, std::string Expected, std::string Actual) {
  if (Failure)
    return;
  FailedItem = Item;
  Failure = Mismatch{describe(Item), std::move(Expected), std::move(Actual)};
}

void TestRound::fail(size_t Item, std::string Expected, std::string Actual,
                     WrongNumber Number) {
  if (!Failure)
    Culprit = std::move(Number);
  fail(Item, std::move(Expected), std::move(Actual));
}

void TestRound::doubt(size_t Item, StringRef Why, StringRef Expected,
                      StringRef Actual) {
  if (Doubt.empty())
    Doubt = (Why + ": for " + join(describe(Item), ", ") + " it gave " +
             Actual + ", not " + Expected)
                .str();
}

void TestRound::expectResult(size_t Item, const Value &Expected) {
  for (auto [Lane, S] : enumerate(Expected)) {
    Scalar Actual = Result.at(Item, Lane);
    if (accepts(S, Actual))
      continue;
    BitRanges Right = matchingBits(S);
    if (S.isSubnormal() && !support(S.Type).Denormals)
      for (double Zero : {0.0, -0.0})
        append_range(Right, matchingBits(Scalar::round(S.Type, Zero)));
    return fail(Item, text(Expected), text(Result.get(Item)),
                {std::nullopt, Result.offset(Item, Lane), Actual, Right});
  }
}

void TestRound::expectTruth(size_t Item, bool Expected) {
  Scalar Actual = Result.at(Item);
  uint64_t Last = Expected ? Scalar::wrap(Actual.Type, -1).Bits : 0;
  if ((Actual.Bits != 0) != Expected)
    fail(Item, Expected ? "not 0" : "0", Actual.text(),
         {std::nullopt, Result.offset(Item, 0), Actual, {{Expected, Last}}});
}

void TestRound::expectMemory(size_t N, const Column &Expected) {
  const Column &Actual = Slots[N].After;
  if (Expected.Data == Actual.Data)
    return;
  for (size_t At = 0; At < Expected.size(); ++At) {
    if (matches(Expected.get(At), Actual.get(At)))
      continue;
    // Blame the work-item whose pointer is nearest below.
    size_t Item = 0;
    for (size_t Other = 0; Other < items(); ++Other)
      if (index(N, Other) <= At && index(N, Other) > index(N, Item))
        Item = Other;
    std::string Place = T.Arguments[N].Name + "[" +
                        itostr(int64_t(At - index(N, Item))) + "] = ";
    unsigned Lane = 0;
    while (Expected.at(At, Lane).matches(Actual.at(At, Lane)))
      ++Lane;
    return fail(Item, Place + text(Expected.get(At)),
                Place + text(Actual.get(At)),
                {N, Actual.offset(At, Lane), Actual.at(At, Lane),
                 matchingBits(Expected.at(At, Lane))});
  }
}

} // namespace oclconform
