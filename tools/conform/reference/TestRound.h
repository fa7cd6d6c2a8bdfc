// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One launch of one test: the data that goes in, and what came out.

#ifndef OCLCONFORM_REFERENCE_TESTROUND_H
#define OCLCONFORM_REFERENCE_TESTROUND_H

#include "device/DeviceInfo.h"
#include "device/Launch.h"
#include "reference/Inputs.h"
#include "suite/Suite.h"

#include <array>

namespace oclconform {

/// What a result holds until the kernel writes it.
inline constexpr uint8_t Unwritten = 0xa5;

/// Values of one type, laid out as in a buffer.
class Column {
public:
  Column() = default;
  Column(ScalarType Type, unsigned Width, size_t Size);

  ScalarType type() const { return Type; }
  unsigned width() const { return Width; }
  size_t size() const { return Size; }
  /// The bytes from one value to the next.
  size_t stride() const { return (Width == 3 ? 4 : Width) * Type.Bits / 8; }

  size_t offset(size_t Index, unsigned Lane) const {
    return Index * stride() + (Width == 1 ? 0 : Lane) * Type.Bits / 8;
  }

  /// A scalar stands for every lane.
  Scalar at(size_t Index, unsigned Lane = 0) const;
  Value get(size_t Index) const;
  void set(size_t Index, unsigned Lane, Scalar S);
  void set(size_t Index, const Value &V);
  /// Puts \p N, wrapped to the type, in every lane of one value or of all.
  void set(size_t Index, Wide N);
  void fill(Wide N);

  Bytes Data;

private:
  ScalarType Type;
  unsigned Width = 1;
  size_t Size = 0;
};

/// A launch's work-items. They are numbered with the first dimension fastest.
struct Range {
  unsigned Dimensions = 1;
  std::array<size_t, 3> Global{1, 1, 1}, Local{1, 1, 1}, Offset{0, 0, 0};

  bool operator==(const Range &) const = default;
  size_t items() const { return Global[0] * Global[1] * Global[2]; }
  size_t groupSize() const { return Local[0] * Local[1] * Local[2]; }
  /// Without the offset.
  std::array<size_t, 3> position(size_t Item) const;
};

/// Work-items that take part in a collective function, by their id in it.
using Group = std::vector<size_t>;

/// The data behind one argument.
struct Slot {
  /// Literal and PerItem: a value for each work-item. Pointer: the memory as
  /// the launch found it.
  Column Values;
  /// Pointer: the index into Values that each work-item's pointer has, at first
  /// Extent times its number, and the memory as the launch left it.
  Column Indices, After;
  /// Pointer: the memory as the fallback left its own copy.
  Column Stated;
  ImageArgument Image, ImageAfter;
  SamplerArgument Sampler;
};

struct Mismatch {
  /// Such as "x = (1, 2)", one for each argument.
  std::vector<std::string> Inputs;
  std::string Expected, Actual;
};

/// Bit patterns, each pair from its first to its second.
using BitRanges = std::vector<std::pair<uint64_t, uint64_t>>;

/// Those that Scalar::matches \p X.
BitRanges matchingBits(Scalar X);

/// One number that a launch left, and what it should have been.
struct WrongNumber {
  /// The argument in whose memory or image it is; none for the result.
  std::optional<size_t> Argument;
  /// In bytes.
  size_t Offset;
  Scalar Actual;
  BitRanges Right;
  /// The bits that count.
  uint64_t Mask = UINT64_MAX;
};

class TestRound {
public:
  /// Fills the arguments and the memory with edge values and random ones.
  /// \p Elements, unless 0, is the size of the memory behind each pointer.
  TestRound(const Test &T, const DeviceInfo &Device, const Range &Items,
            uint64_t Seed, unsigned Round, size_t Elements = 0);

  const Test &T;
  const DeviceInfo &Device;
  const Range Items;
  /// A test has several rounds, from 0 on.
  const unsigned Round;
  Random Rng;

  std::vector<Slot> Slots;
  Column Result;
  /// Only for a reference that asks, and when it prepares round 0 not yet.
  std::vector<Group> SubGroups;
  size_t MaxSubGroupSize = 0;
  std::optional<Mismatch> Failure;
  size_t FailedItem = 0;
  /// Not set for a failure that no one number shows.
  std::optional<WrongNumber> Culprit;
  /// No work-item's outputs depend on another work-item.
  bool Independent = true;
  /// Why the round proves nothing, though the device is not to blame.
  std::string Doubt;

  size_t items() const { return Items.items(); }
  std::vector<Group> workGroups() const;
  Column &argument(size_t N) { return Slots[N].Values; }
  /// Where a work-item's pointer argument points, as an index into its memory.
  size_t index(size_t N, size_t Item) const;
  /// What it points to, or the value of any other argument.
  Value input(size_t N, size_t Item) const;

  const FloatSupport &support(ScalarType Type) const;
  /// Scalar::matches, but a device without subnormals may give zero for one.
  bool accepts(Scalar Expected, Scalar Actual) const;

  /// Whether \p Actual is \p Exact flushed: a number that is subnormal before
  /// it is rounded may become either zero.
  static bool isFlushed(long double Exact, Scalar Actual);

  /// Whether \p Actual is as tiny as the subnormal \p Exact, on a device that
  /// may have flushed a step on the way to it. That is a doubt, and no failure.
  bool mayHaveLostAStep(long double Exact, Scalar Actual) const;
  static constexpr const char *LostAStep =
      "a step toward a subnormal result may be flushed";

  /// How conversions and stores round to \p Type when they name no mode.
  Scalar::Rounding rounding(ScalarType Type) const;

  /// Each keeps only the round's first failure.
  void fail(size_t Item, std::string Expected, std::string Actual);
  void fail(size_t Item, std::string Expected, std::string Actual,
            WrongNumber Number);
  /// For a value that is surprising, but that the specification allows.
  void doubt(size_t Item, llvm::StringRef Why, llvm::StringRef Expected,
             llvm::StringRef Actual);
  void expectResult(size_t Item, const Value &Expected);
  /// For a result of which only "zero or not" is specified.
  void expectTruth(size_t Item, bool Expected);
  /// All the memory behind argument \p N.
  void expectMemory(size_t N, const Column &Expected);

private:
  void fill(Slot &S, const Operand &A, const Slot *Previous);
  std::string describe(size_t N, size_t Item) const;
  std::vector<std::string> describe(size_t Item) const;
};

} // namespace oclconform

#endif
