// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "batch/OverloadCheck.h"

#include "reference/Accuracy.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace oclconform {

/// How many components of its result a test checks, at least.
constexpr size_t LanesPerTest = 1024;
constexpr size_t MinRounds = 4, MaxRounds = 24;
constexpr size_t ContendingGroups = 8;
constexpr size_t ScratchElements = 64;

/// No sub-group is larger on the devices that have block reads.
constexpr size_t WholeSubGroupItems = 64;

static bool hasFallback(const Test &T, const CheckOptions &Options) {
  return T.FallbackExists &&
         holds(*T.FallbackExists, Options.Language, Options.Macros);
}

static bool runsFallback(const Test &T, const CheckOptions &Options) {
  return Options.Macros.contains(emulatedMark(T.Unit)) ||
         (T.LowersToFallback && Options.Macros.contains(LoweredMark));
}

std::vector<OverloadCheck::Method>
OverloadCheck::methodsFor(const Test &T, const CheckOptions &Options) {
  std::vector<Method> Methods;
  if (References::find(T))
    Methods.push_back(Method::Reference);
  else if (hasFallback(T, Options) && !runsFallback(T, Options))
    Methods.push_back(Method::Fallback);
  if (!T.ExampleArguments.empty())
    Methods.push_back(Method::Examples);
  if (Methods.empty())
    Methods.push_back(Method::Build);
  return Methods;
}

std::string OverloadCheck::whyUnchecked(const Test &T,
                                        const CheckOptions &Options) {
  if (StringRef Why = References::whyNone(T); !Why.empty())
    return Why.str();
  if (hasFallback(T, Options))
    return "it runs the very fallback that it would be compared with; give it "
           "examples";
  if (T.FallbackExists || T.Program)
    return "the device lacks what its fallback or its test program needs";
  return "it has no host reference, example or fallback to compare it with";
}

static Range gridFor(Shape Launched, const DeviceInfo &Device) {
  // No two numbers are alike, so that no query can stand in for another.
  Range Grid{3, {10, 12, 14}, {5, 3, 2}, {6, 9, 11}};
  if (Launched == Shape::Plane)
    Grid = {2, {10, 12, 1}, {5, 3, 1}, {6, 9, 0}};
  for (auto [Size, Limit] : zip(Grid.Local, Device.MaxGroupSizes))
    if (Size > Limit || Grid.groupSize() > Device.MaxGroupSize)
      Size = 1;
  if (Device.apiVersion() == 100)
    Grid.Offset = {};
  return Grid;
}

static Range rangeFor(Shape Launched, size_t GroupSize,
                      const DeviceInfo &Device) {
  if (Launched == Shape::Plane || Launched == Shape::Grid)
    return gridFor(Launched, Device);
  size_t Size = std::max<size_t>(std::min(GroupSize, Device.longestGroup()), 1);
  if (Launched == Shape::WholeSubGroups)
    Size = bit_floor(Size);
  size_t Groups = Launched == Shape::ManyGroups ? ContendingGroups : 1;
  return {1, {Size * Groups, 1, 1}, {Size, 1, 1}};
}

OverloadCheck::OverloadCheck(const Test &T, Method How,
                             const DeviceInfo &Device,
                             const CheckOptions &Options)
    : T(T), How(How), Device(Device),
      Seed(Options.Seed ^ xxh3_64bits(T.Signature)) {
  if (How == Method::Reference)
    Host = References::find(T);
  Shape Launched = Host ? Host->Launched : Shape::OneGroup;
  size_t GroupSize = Options.GroupSize;
  Elements = Host ? Host->Elements : 0;
  unsigned Width = T.Result.Width;
  for (const Operand &A : T.Arguments) {
    Width = std::max(Width, A.Width);
    if (Launched == Shape::WholeSubGroups && A.K == Operand::Kind::Pointer)
      Elements = WholeSubGroupItems * A.Extent;
    if (Launched != Shape::WholeSubGroups && A.Memory == Space::Local)
      Launched = Shape::OneGroup;
  }
  if (Launched == Shape::WholeSubGroups)
    GroupSize = WholeSubGroupItems;

  if (!shrinkToFit(Launched, GroupSize) && How != Method::Build) {
    this->How = Method::Build;
    Doubt = "the device has too little local or constant memory for its test";
  }
  if (How != Method::Examples)
    Rounds =
        std::clamp<size_t>(divideCeil(LanesPerTest, Current->items() * Width),
                           MinRounds, MaxRounds);
  Done = this->How == Method::Build;
}

size_t OverloadCheck::bytesIn(Space Memory) {
  size_t Sum = 0;
  for (const Invocation &Call : invocations())
    for (const Binding &B : Call.Bindings)
      if (B.Before && B.Memory == Memory)
        Sum += alignTo(B.Before->Data.size(), Alignment);
  return Sum;
}

bool OverloadCheck::shrinkToFit(Shape Launched, size_t GroupSize) {
  while (true) {
    prepare(rangeFor(Launched, GroupSize, Device), 0);
    if (bytesIn(Space::Local) <= usableLocalMemory(Device) &&
        bytesIn(Space::Constant) <= Device.ConstantMemory)
      return true;
    if (Elements ? Elements / 2 < Host->FewestElements : GroupSize <= 1)
      return false;
    (Elements ? Elements : GroupSize) /= 2;
  }
}

void OverloadCheck::prepare(const Range &Items, unsigned Round) {
  auto Next =
      std::make_unique<TestRound>(T, Device, Items, Seed, Round, Elements);
  if (Current) {
    Next->SubGroups = std::move(Current->SubGroups);
    Next->MaxSubGroupSize = Current->MaxSubGroupSize;
  }
  Current = std::move(Next);
  Column &Result = Current->Result;
  if (How == Method::Examples) {
    // Only a reference knows which images a builtin takes.
    if (any_of(T.Arguments,
               [](const Operand &A) { return A.K == Operand::Kind::Image; }))
      if (const Reference *Maker = References::find(T); Maker && Maker->Prepare)
        Maker->Prepare(*Current);
    size_t Size = Items.items() * T.ExampleArguments.size();
    Result = T.Result.K == Operand::Kind::PerItem
                 ? Column(Result.type(), Result.width(), Size)
                 : Column(IntType, 1, Size);
    Scratch = Column(IntType, 1, ScratchElements);
  }
  Stated = Result;
  if (Host && Host->Prepare)
    Host->Prepare(*Current);
  for (Slot &S : Current->Slots) {
    S.After = S.Values;
    if (How == Method::Fallback)
      S.Stated = S.Values;
    S.ImageAfter = S.Image;
  }
}

Invocation OverloadCheck::invoke(const Kernel &Callee, Column &Result,
                                 Column Slot::*After) {
  using enum Operand::Kind;
  Invocation Call{&Callee, {}};
  bool RunsExamples = How == Method::Examples;
  std::string Stored = T.Result.K == PerItem ? T.Result.Spelling : "int";
  if (T.Result.K == PerItem || RunsExamples)
    Call.Bindings.push_back(
        {PerItem, "result", Stored, Space::Global, &Result, &Result});
  if (RunsExamples) {
    Call.Bindings.push_back(
        {PerItem, "stated", Stored, Space::Global, &Stated, &Stated});
    if (!T.ExamplesTakeScratch)
      return Call;
    Call.Bindings.push_back(
        {Pointer, "scratch", "int", Space::Local, &Scratch, &Scratch});
  }
  for (auto [A, S] : zip(T.Arguments, Current->Slots)) {
    if (A.K == Image)
      Call.Bindings.push_back(
          {Image, A.Name, A.Access + " " + A.Spelling, {}, {}, {}, &S});
    if (RunsExamples)
      continue;
    if (A.K == Sampler)
      Call.Bindings.push_back({Sampler, A.Name, "sampler_t", {}, {}, {}, &S});
    if (A.K == PerItem)
      Call.Bindings.push_back(
          {PerItem, A.Name, A.Spelling, Space::Global, &S.Values});
    if (A.K == Pointer) {
      Space Memory = A.Memory == Space::Private ? Space::Global : A.Memory;
      Call.Bindings.push_back(
          {Pointer, A.Name, A.Spelling, Memory, &S.Values, &(S.*After)});
      Call.Bindings.push_back(
          {PerItem, A.Name + "_index", "uint", Space::Global, &S.Indices});
    }
  }
  return Call;
}

std::vector<Invocation> OverloadCheck::invocations() {
  std::vector<Invocation> Calls = {
      invoke(How == Method::Examples ? T.Examples : T.Call, Current->Result,
             &Slot::After)};
  if (How == Method::Fallback)
    Calls.push_back(invoke(T.Fallback, Stated, &Slot::Stated));
  return Calls;
}

void OverloadCheck::compareWithFallback() {
  TestRound &Now = *Current;
  for (size_t N = 0; N < Stated.size() && !Now.Failure; ++N)
    Now.expectResult(N, Stated.get(N));
  for (auto [N, A] : enumerate(T.Arguments))
    if (A.K == Operand::Kind::Pointer)
      Now.expectMemory(N, Now.Slots[N].Stated);
}

void OverloadCheck::compareWithExamples() {
  TestRound &Now = *Current;
  Now.Independent = false;
  for (size_t N = 0; N < Stated.size() && !Now.Failure; ++N) {
    for (unsigned Lane = 0; Lane < Stated.width(); ++Lane)
      if (Scalar Actual = Now.Result.at(N, Lane);
          !Now.accepts(Stated.at(N, Lane), Actual) &&
          !isNearEnough(Now, Stated.at(N, Lane), Actual))
        Now.fail(0, text(Stated.get(N)), text(Now.Result.get(N)),
                 {std::nullopt, Now.Result.offset(N, Lane), Actual,
                  matchingBits(Stated.at(N, Lane))});
    if (!Now.Failure)
      continue;
    // The example does not use the round's inputs.
    Now.Failure->Inputs.clear();
    for (auto [A, Text] :
         zip(T.Arguments, T.ExampleArguments[N % T.ExampleArguments.size()]))
      Now.Failure->Inputs.push_back(A.Name + " = " + Text);
  }
}

void OverloadCheck::verify() {
  if (Host)
    Host->Verify(*Current);
  else if (How == Method::Fallback)
    compareWithFallback();
  else
    compareWithExamples();
}

void OverloadCheck::advance() {
  if (!Current->Failure)
    verify();
  if (Doubt.empty())
    Doubt = Current->Doubt;
  Done = Current->Failure || Current->Round + 1 == Rounds;
  if (!Done)
    prepare(Current->Items, Current->Round + 1);
}

} // namespace oclconform
