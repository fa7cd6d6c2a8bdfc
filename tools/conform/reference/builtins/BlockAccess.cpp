// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The block reads and writes of cl_intel_subgroups and its kin. A sub-group
// moves one row of elements for each component.

#include "reference/ImageFormats.h"
#include "reference/Reference.h"
#include "reference/Rounding.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

constexpr size_t PixelBytes = 4, SpareRows = 2;

/// Where each sub-group's block lies in memory or in an image, counted in the
/// elements that it moves.
class Blocks {
public:
  explicit Blocks(TestRound &T)
      : T(T), InImage(imageKindOf(T.T)),
        Writes(T.T.Result.K != Operand::Kind::PerItem),
        Data(Writes ? T.Slots.back().Values : T.Result),
        Size(Data.type().Bits / 8) {}

  /// Until the sub-groups are known, all have the first block.
  void place() {
    T.Independent = false;
    if (InImage)
      createImage();
    else
      T.Slots[0].Indices.fill(0);
    if (!isDefined())
      return;
    for (auto [Id, Members] : enumerate(T.SubGroups)) {
      Wide Row = T.Rng.below(SpareRows + 1);
      for (size_t Item : Members)
        if (InImage)
          T.argument(1).set(Item, {Scalar::wrap(IntType, Id * step() * Size),
                                   Scalar::wrap(IntType, Row)});
        else
          T.Slots[0].Indices.set(Item, Id * step());
    }
  }

  void verify() {
    if (!isDefined())
      T.Doubt = "the launch has no whole sub-groups with room for their blocks";
    if (!T.Doubt.empty() || T.Round == 0)
      return;
    Column Expected = InImage ? elementsOf(T.Slots[0].Image) : T.argument(0);
    for (const Group &Members : T.SubGroups)
      for (auto [Place, Item] : enumerate(Members)) {
        Value Read;
        for (unsigned N = 0; N < Data.width(); ++N) {
          size_t At = rowStart(Item, N) + Place;
          Read.push_back(Expected.at(At));
          if (Writes)
            Expected.set(At, 0, Data.at(Item, N));
        }
        if (!Writes)
          T.expectResult(Item, Read);
      }
    if (Writes && InImage)
      expectImage(Expected);
    else if (Writes)
      T.expectMemory(0, Expected);
  }

private:
  /// From one block to the next. Writes must start at 4 bytes in an image, and
  /// at 16 in memory.
  size_t step() const {
    return alignTo(T.MaxSubGroupSize * Size * (InImage ? 1 : Data.width()),
                   InImage ? 4 : 16) /
           Size;
  }
  size_t rowLength() const { return T.items() * PixelBytes; }

  bool isDefined() const {
    return !T.SubGroups.empty() &&
           T.SubGroups.back().size() == T.MaxSubGroupSize &&
           (InImage || T.SubGroups.size() * step() <= T.argument(0).size());
  }

  size_t rowStart(size_t Item, unsigned Row) const {
    if (!InImage)
      return T.index(0, Item) + Row * T.MaxSubGroupSize;
    Value At = T.input(1, Item);
    return (At[1].Bits + Row) * rowLength() + At[0].Bits / Size;
  }

  void createImage() {
    ImageFormat Format = usableFormats(T.T, T.Device).front().Format;
    size_t Width = rowLength() * Size / PixelBytes;
    size_t Height = Data.width() + SpareRows;
    Bytes Pixels(Width * Height * PixelBytes);
    for (uint8_t &Byte : Pixels)
      Byte = T.Rng.next();
    T.Slots[0].Image = {Format.ObjectType,
                        Format.ChannelOrder,
                        Format.ChannelType,
                        Width,
                        Height,
                        1,
                        1,
                        std::move(Pixels),
                        Format.Access};
    T.argument(1).fill(0);
  }

  Column elementsOf(const ImageArgument &Image) const {
    Column Elements(Data.type(), 1, Image.Data.size() / Size);
    Elements.Data = Image.Data;
    return Elements;
  }

  void expectImage(const Column &Expected) {
    Column Actual = elementsOf(T.Slots[0].ImageAfter);
    if (Actual.Data == Expected.Data)
      return;
    size_t At = 0;
    while (Actual.at(At) == Expected.at(At))
      ++At;
    size_t Across = At % rowLength();
    std::string Place = "byte " + std::to_string(Across * Size) + " of row " +
                        std::to_string(At / rowLength()) + " = ";
    T.fail(std::min(Across, T.items() - 1), Place + Expected.at(At).text(),
           Place + Actual.at(At).text(),
           {0, Actual.offset(At, 0), Actual.at(At),
            matchingBits(Expected.at(At))});
  }

  TestRound &T;
  bool InImage, Writes;
  const Column &Data;
  size_t Size;
};

const RegisterReferences Registered([](References &R) {
  for (StringRef Way : {"read", "write"})
    for (StringRef Type : {"", "_uc", "_us", "_ui", "_ul"})
      for (StringRef Width : WidthSuffixes)
        R.add("intel_sub_group_block_" + Way + Type + Width,
              {.Verify = [](TestRound &T) { Blocks(T).verify(); },
               .Prepare = [](TestRound &T) { Blocks(T).place(); },
               .Launched = Shape::WholeSubGroups,
               .UsesSubGroups = true});
});

} // namespace

} // namespace oclconform
