// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Image Read and Write Functions": nearest-pixel reads, writes and
// queries, in formats that the device has.

#include "reference/Accuracy.h"
#include "reference/ImageFormats.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <cmath>

using namespace llvm;

namespace oclconform {
namespace {

/// The image that a round's first argument is.
class Picture {
public:
  /// \p Color is the type that the kernel reads or writes. The rounds go
  /// through the formats.
  Picture(TestRound &T, ScalarType Color) : Kind(*imageKindOf(T.T)) {
    std::vector<PixelFormat> Formats = usableFormats(T.T, T.Device);
    Format = Formats[T.Round % Formats.size()].Format;
    Channel = Formats[T.Round % Formats.size()].Channel;
    Normalized = Color.isFloat() && !Channel.isFloat();
    // Sizes that all differ, with a pixel for each work-item.
    size_t Rest = 1;
    for (unsigned Axis = 1; Axis < Kind.Dimensions + Kind.Arrayed; ++Axis)
      Rest *= Sizes[Axis] = Axis + 1 + T.Round % 2;
    Sizes[0] = divideCeil(T.items(), Rest) + 5;
  }

  unsigned axes() const { return Kind.Dimensions + Kind.Arrayed; }
  /// What stands for 1 in a normalized channel.
  double one() const { return double(Channel.max()); }
  size_t pixels() const { return Sizes[0] * Sizes[1] * Sizes[2]; }
  Column columnOf(const ImageArgument &Image) const {
    Column C = blank();
    C.Data = Image.Data;
    return C;
  }

  /// With random pixels.
  ImageArgument create(Random &Rng) const {
    Column Pixels = blank();
    for (size_t Pixel = 0; Pixel < pixels(); ++Pixel)
      for (unsigned N = 0; N < Pixels.width(); ++N)
        Pixels.set(Pixel, N, drawChannel(Rng));
    return {Kind.ObjectType,
            Format.ChannelOrder,
            Format.ChannelType,
            Sizes[0],
            Kind.Dimensions > 1 ? Sizes[1] : 1,
            Kind.Dimensions > 2 ? Sizes[2] : 1,
            Kind.Arrayed ? Sizes[Kind.Dimensions] : 1,
            std::move(Pixels.Data),
            Format.Access};
  }

  /// Images need not keep subnormals, infinities or NaNs.
  Scalar drawChannel(Random &Rng) const {
    if (!Channel.isFloat())
      return Rng.below(4) ? Rng.any(Channel) : Rng.edge(Channel);
    return Scalar::round(Channel, Rng.real(0x1p-8, 1) *
                                      (Kind.Depth || Rng.below(2) ? 1 : -99));
  }

  const ImageKind &Kind;
  ImageFormat Format;
  ScalarType Channel;
  bool Normalized = false;
  /// The layers come after the last dimension.
  std::array<size_t, 3> Sizes = {1, 1, 1};

private:
  Column blank() const { return {Channel, Kind.Depth ? 1U : 4U, pixels()}; }
};

/// The coordinates of a read: the last argument.
struct Reading {
  explicit Reading(TestRound &T)
      : Image(T, T.Result.type()), Coordinates(T.Slots.back().Values),
        Sampled(T.Slots.size() == 3),
        Relative(Coordinates.type().isFloat() && T.Round % 4 >= 2) {}

  /// What a coordinate of 1 means on this axis, in pixels.
  double scale(unsigned Axis) const {
    return Relative && Axis < Image.Kind.Dimensions ? Image.Sizes[Axis] : 1;
  }
  /// A layer is rounded to the nearest, and a pixel down.
  double centre(unsigned Axis) const {
    return Axis < Image.Kind.Dimensions ? 0.5 : 0;
  }

  Picture Image;
  Column &Coordinates;
  bool Sampled, Relative;
};

void prepareRead(TestRound &T) {
  Reading Read(T);
  T.Slots[0].Image = Read.Image.create(T.Rng);
  if (Read.Sampled)
    T.Slots[1].Sampler = {Read.Relative, CL_ADDRESS_CLAMP_TO_EDGE,
                          CL_FILTER_NEAREST};
  // Only a sampler makes a read outside the image defined.
  int Margin = Read.Sampled ? 1 : 0;
  ScalarType Type = Read.Coordinates.type();
  Read.Coordinates.fill(0);
  for (size_t Item = 0; Item < T.items(); ++Item)
    for (unsigned Axis = 0; Axis < Read.Image.axes(); ++Axis) {
      Wide At = T.Rng.between(-Margin, Read.Image.Sizes[Axis] - 1 + Margin);
      Read.Coordinates.set(
          Item, Axis,
          Type.isFloat()
              ? Scalar::round(Type, (At + Read.centre(Axis)) / Read.scale(Axis))
              : Scalar::wrap(Type, At));
    }
}

void verifyRead(TestRound &T) {
  Reading Read(T);
  Column Pixels = Read.Image.columnOf(T.Slots[0].Image);
  for (size_t Item = 0; Item < T.items(); ++Item) {
    size_t Pixel = 0;
    for (unsigned Axis = Read.Image.axes(); Axis-- > 0;) {
      Scalar X = Read.Coordinates.at(Item, Axis);
      Wide At =
          X.Type.isFloat() ? Wide(X.real() * Read.scale(Axis)) : X.integer();
      size_t Size = Read.Image.Sizes[Axis];
      Pixel = Pixel * Size + std::clamp<Wide>(At, 0, Size - 1);
    }
    for (auto [N, Stored] : enumerate(Pixels.get(Pixel))) {
      Expectation E{Stored.Type.isFloat()
                        ? Stored.real()
                        : static_cast<long double>(Stored.integer())};
      if (Read.Image.Normalized)
        E = {.Exact = E.Exact / Read.Image.one(),
             .Prescribed = E.Exact == Read.Image.one(),
             .Ulps = T.Device.Embedded ? 2 : 1.5};
      expectLane(T, Item, N, E);
    }
  }
}

/// Each work-item writes a pixel of its own, counted from the last.
void prepareWrite(TestRound &T) {
  Column &Colors = T.argument(2);
  Picture Image(T, Colors.type());
  T.Slots[0].Image = Image.create(T.Rng);
  T.argument(1).fill(0);
  for (size_t Item = 0; Item < T.items(); ++Item) {
    size_t Rest = Image.pixels() - 1 - Item;
    for (unsigned Axis = 0; Axis < Image.axes(); Rest /= Image.Sizes[Axis++])
      T.argument(1).set(Item, Axis, {IntType, Rest % Image.Sizes[Axis]});
    for (unsigned N = 0; N < Colors.width() && Colors.type().isFloat(); ++N)
      Colors.set(
          Item, N,
          Image.Normalized
              ? Scalar::round(FloatType,
                              T.Rng.between(-9, Image.Channel.max() + 9) /
                                  Image.one())
              : Image.drawChannel(T.Rng));
  }
}

void verifyWrite(TestRound &T) {
  Picture Image(T, T.argument(2).type());
  Column Expected = Image.columnOf(T.Slots[0].Image);
  Column Actual = Image.columnOf(T.Slots[0].ImageAfter);
  for (size_t Item = 0; Item < T.items(); ++Item)
    for (auto [N, X] : enumerate(T.input(2, Item)))
      Expected.set(
          Image.pixels() - 1 - Item, N,
          Image.Channel.isFloat()
              ? X
              : Scalar::saturate(Image.Channel,
                                 Image.Normalized
                                     ? std::lround(X.real() * Image.one())
                                     : X.integer()));
  for (size_t Item = 0; Item < Image.pixels(); ++Item) {
    size_t Pixel = Image.pixels() - 1 - Item;
    std::string Place = "pixel " + std::to_string(Pixel) + " = ";
    for (unsigned N = 0; N < Actual.width(); ++N)
      if (Expected.at(Pixel, N) != Actual.at(Pixel, N))
        return T.fail(std::min(Item, T.items() - 1),
                      Place + text(Expected.get(Pixel)),
                      Place + text(Actual.get(Pixel)),
                      {0, Actual.offset(Pixel, N), Actual.at(Pixel, N),
                       matchingBits(Expected.at(Pixel, N))});
  }
}

/// Further arguments are levels of detail, which a plain image does not have.
bool isPlainRead(const Test &T) {
  return imageKindOf(T) && T.Arguments.size() == 2U + (T.Arguments[1].K ==
                                                       Operand::Kind::Sampler);
}
bool isPlainWrite(const Test &T) {
  return imageKindOf(T) && T.Arguments.size() == 3;
}

Reference query(SmallVector<size_t, 4> (*Answer)(const ImageArgument &)) {
  auto Prepare = [](TestRound &T) {
    T.Slots[0].Image = Picture(T, FloatType).create(T.Rng);
  };
  auto Verify = [=](TestRound &T) {
    Value Expected;
    for (size_t N : Answer(T.Slots[0].Image))
      Expected.push_back(Scalar::wrap(T.Result.type(), N));
    Expected.truncate(T.Result.width());
    T.expectResult(0, Expected);
  };
  return {Verify, Prepare, imageKindOf};
}

const RegisterReferences Registered([](References &R) {
  for (StringRef Suffix : {"f", "h", "i", "ui"}) {
    R.add("read_image" + Suffix, {verifyRead, prepareRead, isPlainRead});
    R.add("write_image" + Suffix, {verifyWrite, prepareWrite, isPlainWrite});
  }
  using I = const ImageArgument &;
  using Numbers = SmallVector<size_t, 4>;
  R.add("get_image_width", query([](I Of) { return Numbers{Of.Width}; }));
  R.add("get_image_height", query([](I Of) { return Numbers{Of.Height}; }));
  R.add("get_image_depth", query([](I Of) { return Numbers{Of.Depth}; }));
  R.add("get_image_array_size", query([](I Of) { return Numbers{Of.Layers}; }));
  R.add("get_image_dim",
        query([](I Of) { return Numbers{Of.Width, Of.Height, Of.Depth, 0}; }));
  R.add("get_image_channel_order",
        query([](I Of) { return Numbers{Of.ChannelOrder}; }));
  R.add("get_image_channel_data_type",
        query([](I Of) { return Numbers{Of.ChannelType}; }));
});

} // namespace
} // namespace oclconform
