// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Vector Data Load and Store Functions" and "Miscellaneous Vector
// Functions".

#include "reference/Reference.h"
#include "reference/Rounding.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

/// A load's or a store's last two arguments.
struct Access {
  Access(TestRound &T, bool Aligned)
      : T(T), Pointer(T.Slots.size() - 1), Offsets(T.argument(Pointer - 1)),
        Width(Pointer == 1 ? T.Result.width() : T.argument(0).width()),
        Stride(Aligned ? PowerOf2Ceil(Width) : Width) {}

  /// The index of a work-item's first element.
  size_t start(size_t Item) const {
    return T.index(Pointer, Item) + Offsets.at(Item).Bits * Stride;
  }

  TestRound &T;
  size_t Pointer;
  Column &Offsets;
  unsigned Width, Stride;
};

/// Keeps each work-item within its own two vectors, and where the function
/// allows it, moves the pointer off a vector's alignment.
void placePointers(TestRound &T, bool Aligned) {
  Access A(T, Aligned);
  bool Movable = !Aligned && T.T.Arguments[A.Pointer].Memory != Space::Private;
  for (size_t Item = 0; Item < T.items(); ++Item) {
    bool Second = T.Rng.below(2);
    A.Offsets.set(Item, Second);
    if (Movable && !Second)
      T.Slots[A.Pointer].Indices.set(Item, T.index(A.Pointer, Item) +
                                               T.Rng.below(A.Width + 1));
  }
}

Scalar asType(Scalar X, ScalarType To, Scalar::Rounding Mode) {
  return X.Type == To ? X : Scalar::round(To, X.real(), Mode);
}

/// The embedded profile may flush what is subnormal as a half, where it
/// converts.
bool mayFlush(const TestRound &T, Scalar From, Scalar Actual) {
  return T.Device.Embedded && From.Type != Actual.Type && Actual.real() == 0 &&
         TestRound::isFlushed(From.real(), {HalfType, 0});
}

Reference load(bool Aligned) {
  auto Verify = [=](TestRound &T) {
    Access A(T, Aligned);
    for (size_t Item = 0; Item < T.items(); ++Item) {
      Value Expected;
      for (unsigned N = 0; N < A.Width; ++N) {
        Scalar Stored = T.argument(A.Pointer).at(A.start(Item) + N);
        Scalar Actual = T.Result.at(Item, N);
        Expected.push_back(
            mayFlush(T, Stored, Actual)
                ? Actual
                : asType(Stored, Actual.Type, Scalar::Rounding::TowardZero));
      }
      T.expectResult(Item, Expected);
    }
  };
  return {Verify, [=](TestRound &T) { placePointers(T, Aligned); }};
}

Reference store(bool Aligned, std::optional<Scalar::Rounding> Named) {
  auto Verify = [=](TestRound &T) {
    Access A(T, Aligned);
    Scalar::Rounding Mode = Named.value_or(T.rounding(FloatType));
    Column Expected = T.argument(A.Pointer);
    const Column &After = T.Slots[A.Pointer].After;
    for (size_t Item = 0; Item < T.items(); ++Item)
      for (unsigned N = 0; N < A.Stride; ++N) {
        size_t At = A.start(Item) + N;
        // An aligned store of three components may write a fourth.
        Scalar Actual = After.at(At);
        Scalar Given = N < A.Width ? T.argument(0).at(Item, N) : Actual;
        // With no mode named, that of half will do as well as that of float.
        bool InHalfMode =
            !Named && T.Device.Extensions.contains("cl_khr_fp16") &&
            asType(Given, Actual.Type, T.rounding(HalfType)) == Actual;
        Expected.set(At, 0,
                     InHalfMode || mayFlush(T, Given, Actual)
                         ? Actual
                         : asType(Given, Actual.Type, Mode));
      }
    T.expectMemory(A.Pointer, Expected);
  };
  auto Prepare = [=](TestRound &T) {
    placePointers(T, Aligned);
    if (T.argument(0).type() != T.argument(2).type())
      aimAtRoundingPoints(T, HalfType);
  };
  return {Verify, Prepare};
}

/// The last argument picks components from those before it, end to end.
Value shuffle(ArrayRef<Value> X, const Operand &) {
  Value Source, Result;
  for (const Value &V : X.drop_back())
    append_range(Source, V);
  for (Scalar Index : X.back())
    Result.push_back(Source[Index.Bits % Source.size()]);
  return Result;
}

const RegisterReferences Registered([](References &R) {
  for (StringRef Width : WidthSuffixes) {
    R.add("vload" + Width, load(/*Aligned=*/false));
    R.add("vstore" + Width, store(/*Aligned=*/false, std::nullopt));
    for (StringRef Aligned : {"", "a"}) {
      R.add("vload" + Aligned + "_half" + Width, load(!Aligned.empty()));
      for (const auto &[Rounding, Mode] : RoundingSuffixes)
        R.add("vstore" + Aligned + "_half" + Width + Rounding,
              store(!Aligned.empty(), Mode));
    }
  }
  R.add("shuffle", exactValues(shuffle));
  R.add("shuffle2", exactValues(shuffle));
});

} // namespace
} // namespace oclconform
