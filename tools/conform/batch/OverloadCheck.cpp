// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "batch/OverloadCheck.h"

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

std::vector<OverloadCheck::Method>
OverloadCheck::methodsFor(const Test &T, const CheckOptions &Options) {
  std::vector<Method> Methods;
  if (References::find(T))
    Methods.push_back(Method::Reference);
  else if (T.FallbackExists &&
           holds(*T.FallbackExists, Options.Language, Options.Macros))
    Methods.push_back(Method::Fallback);
  if (!T.ExampleArguments.empty())
    Methods.push_back(Method::Examples);
  if (Methods.empty())
    Methods.push_back(Method::Build);
  return Methods;
}

static Range rangeFor(Shape Launched, size_t GroupSize, size_t Limit) {
  if (Launched == Shape::Plane || Launched == Shape::Grid) {
    // No two numbers are alike, so that no query can stand in for another.
    Range Grid{3, {10, 12, 14}, {5, 3, 2}, {6, 9, 11}};
    if (Launched == Shape::Plane)
      Grid = {2, {10, 12, 1}, {5, 3, 1}, {6, 9, 0}};
    if (Grid.groupSize() > Limit)
      Grid.Local = {1, 1, 1};
    return Grid;
  }
  size_t Size = std::clamp<size_t>(GroupSize, 1, Limit);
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
  unsigned Width = T.Result.Width;
  bool UsesLocal = false;
  for (const Operand &A : T.Arguments) {
    Width = std::max(Width, A.Width);
    UsesLocal |= A.Memory == Space::Local;
  }
  Range Items = rangeFor(Host && !UsesLocal ? Host->Launched : Shape::OneGroup,
                         Options.GroupSize, Device.MaxGroupSize);
  if (How != Method::Examples)
    Rounds = std::clamp<size_t>(divideCeil(LanesPerTest, Items.items() * Width),
                                MinRounds, MaxRounds);
  Done = How == Method::Build;
  prepare(Items, 0);
}

void OverloadCheck::prepare(const Range &Items, unsigned Round) {
  auto Next = std::make_unique<TestRound>(T, Device, Items, Seed, Round,
                                          Host ? Host->Elements : 0);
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
    S.ImageAfter = S.Image;
  }
}

Invocation OverloadCheck::invoke(const Kernel &Callee, Column &Result) {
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
          {Pointer, A.Name, A.Spelling, Memory, &S.Values, &S.After});
      Call.Bindings.push_back(
          {PerItem, A.Name + "_index", "uint", Space::Global, &S.Indices});
    }
  }
  return Call;
}

std::vector<Invocation> OverloadCheck::invocations() {
  std::vector<Invocation> Calls = {
      invoke(How == Method::Examples ? T.Examples : T.Call, Current->Result)};
  if (How == Method::Fallback)
    Calls.push_back(invoke(T.Fallback, Stated));
  return Calls;
}

void OverloadCheck::verify() {
  TestRound &Now = *Current;
  if (Host)
    return Host->Verify(Now);
  size_t Examples = T.ExampleArguments.size();
  for (size_t N = 0; N < Stated.size() && !Now.Failure; ++N) {
    if (How == Method::Fallback) {
      Now.expectResult(N, Stated.get(N));
    } else if (!matches(Stated.get(N), Now.Result.get(N))) {
      Now.Failure = {{}, text(Stated.get(N)), text(Now.Result.get(N)), {}};
      Now.FailedItem = N;
      for (auto [A, Text] : zip(T.Arguments, T.ExampleArguments[N % Examples]))
        Now.Failure->Inputs.push_back(A.Name + " = " + Text);
    }
  }
}

void OverloadCheck::advance() {
  if (!Current->Failure)
    verify();
  Done = Current->Failure || Current->Round + 1 == Rounds;
  if (!Done)
    prepare(Current->Items, Current->Round + 1);
}

} // namespace oclconform
