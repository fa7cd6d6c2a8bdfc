// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "batch/BatchProgram.h"

#include "batch/CombinedKernel.h"
#include "batch/Reproducers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <deque>
#include <map>

using namespace llvm;

namespace oclconform {

struct BatchProgram::Contents {
  const Suite &S;
  const DeviceInfo Device;
  const CheckOptions &Options;
  std::vector<const Test *> Tests;
  /// The places of those whose programs run.
  std::vector<size_t> WithProgram = {};
  std::deque<OverloadCheck> Checks = {};
  /// The place of each check's test in the batch.
  std::map<const OverloadCheck *, size_t> TestOf = {};
  std::vector<CombinedKernel> Kernels = {};

  void place(OverloadCheck &Check) {
    for (CombinedKernel &Kernel : Kernels)
      if (Kernel.add(Check, Device))
        return;
    Kernels.emplace_back().add(Check, Device);
  }

  void record(OverloadCheck &Check, Outcome &Result) const;
  Reproducer programOf(const Test &T) const;
  Error runProgram(const Test &T, function_ref<Error(Launch &)> Run,
                   Outcome &Result) const;
};

static std::string kernelName(size_t N) { return "batch" + std::to_string(N); }

static void pass(Outcome &Result, StringRef Method) {
  Result.K = Outcome::Kind::Passed;
  Result.Method += (Result.Method.empty() ? "" : " and ") + Method.str();
}

bool hasValueCheck(const Test &T) {
  return References::find(T) || T.FallbackExists || T.Program ||
         !T.ExampleArguments.empty();
}

bool runsProgram(const Test &T, const CheckOptions &Options) {
  return T.Program &&
         holds(*T.Program->Exists, Options.Language, Options.Macros);
}

BatchProgram::BatchProgram(const Suite &S, ArrayRef<const Test *> Tests,
                           const DeviceInfo &Device,
                           const CheckOptions &Options, bool WithPrograms)
    : Work(new Contents{S, Device, Options, Tests}) {
  std::string AsWritten;
  for (auto [N, T] : enumerate(Tests)) {
    bool HasProgram = WithPrograms && runsProgram(*T, Options);
    if (HasProgram) {
      Work->WithProgram.push_back(N);
      AsWritten += T->Program->Text.Source;
    } else if (T->Verbatim) {
      AsWritten += T->Call.Source;
    }
    if (T->Verbatim)
      continue;
    for (OverloadCheck::Method How : OverloadCheck::methodsFor(*T, Options)) {
      if (HasProgram && How == OverloadCheck::Method::Build)
        continue;
      OverloadCheck &Check =
          Work->Checks.emplace_back(*T, How, Work->Device, Options);
      Work->TestOf[&Check] = N;
      Work->place(Check);
    }
  }
  raw_string_ostream OS(Source);
  printProgramStart(OS, S, Options, Work->Kernels);
  for (auto [N, Kernel] : enumerate(Work->Kernels))
    Kernel.print(OS, kernelName(N));
  OS << AsWritten;
}

BatchProgram::~BatchProgram() = default;

Expected<std::optional<DeviceInfo>>
BatchProgram::narrowedDevice(Program &Built, size_t LocalMemory) const {
  std::optional<DeviceInfo> Narrower;
  auto Fit = [&](StringRef Kernel, size_t Items, size_t LocalBytes) -> Error {
    Expected<KernelLimits> Has = Built.limits(Kernel);
    if (!Has)
      return Has.takeError();
    auto Lower = [&](size_t DeviceInfo::*Limit, size_t To) {
      if (!Narrower)
        Narrower = Work->Device;
      (*Narrower).*Limit = std::min((*Narrower).*Limit, To);
    };
    if (Has->GroupSize && Has->GroupSize < Items)
      Lower(&DeviceInfo::MaxGroupSize, Has->GroupSize);
    if (LocalBytes && Has->LocalMemory <= LocalMemory &&
        Has->LocalMemory + LocalBytes > LocalMemory)
      Lower(&DeviceInfo::LocalMemory, LocalMemory - Has->LocalMemory);
    return Error::success();
  };
  for (auto [N, Kernel] : enumerate(Work->Kernels))
    if (!Kernel.checks().front()->isDone())
      if (Error E = Fit(kernelName(N), Kernel.range().groupSize(),
                        Kernel.localBytes()))
        return E;
  for (size_t N : Work->WithProgram) {
    const Test &T = *Work->Tests[N];
    for (const std::string &Kernel : T.Program->Kernels)
      if (Error E = Fit(Kernel, Work->programOf(T).Launched->Local[0], 0))
        return E;
  }
  return Narrower;
}

std::vector<Reproducer> BatchProgram::reproducers(bool Launches) const {
  std::vector<Reproducer> Found;
  if (!Work->WithProgram.empty())
    Found = {Work->programOf(*Work->Tests.front())};
  else if (Work->Checks.empty())
    Found = {{preludeFor(*Work->Tests.front(), Work->S, Work->Options) +
              Work->Tests.front()->Call.Source}};
  if (Found.empty()) {
    OverloadCheck &Check = Work->Checks.front();
    Launches &= Check.How != OverloadCheck::Method::Build;
    Found = oneCall(Check, Work->S, Work->Options, Launches);
    // A crash may need no launch at all.
    if (Found.empty() && Launches)
      Found = oneCall(Check, Work->S, Work->Options, /*Launches=*/false);
    Found.push_back(
        Launches ? wholeRound(Check, Work->S, Work->Device, Work->Options)
                 : Reproducer{Source});
  }
  if (!Launches)
    Found.back().Launched.reset();
  return Found;
}

Reproducer BatchProgram::Contents::programOf(const Test &T) const {
  // Programs may keep notes after the values that are checked.
  constexpr size_t SpareWords = 64;
  const TestProgram &P = *T.Program;
  size_t Items = std::min<size_t>(P.Items, Device.longestGroup());
  Launch L{P.Kernels.back(),
           {Items},
           {Items},
           {},
           {BufferArgument{
               Bytes(sizeof(int32_t) * (P.Expected.size() + SpareWords))}},
           ArrayRef(P.Kernels).drop_back(),
           P.Enqueues};
  if (P.Packets)
    L.Arguments.emplace_back(PipeArgument{sizeof(int32_t), P.Packets});
  return {preludeFor(T, S, Options) + P.Text.Source, std::move(L)};
}

Error BatchProgram::Contents::runProgram(const Test &T,
                                         function_ref<Error(Launch &)> Run,
                                         Outcome &Result) const {
  Reproducer Whole = programOf(T);
  Launch Done = *Whole.Launched;
  if (Error E = Run(Done))
    return E;
  Column Out(IntType, 1, T.Program->Expected.size());
  Out.Data = std::get<BufferArgument>(Done.Arguments.front()).Data;
  Value Expected, Actual;
  for (auto [N, Stated] : enumerate(T.Program->Expected)) {
    Expected.push_back(Scalar::wrap(IntType, Stated));
    Actual.push_back(Out.at(N));
    if (!Whole.Checked && Expected[N] != Actual[N])
      Whole.Checked = checkOf({{}, 0, Actual[N], matchingBits(Expected[N])}, 0,
                              Out.offset(N, 0));
  }
  if (Whole.Checked)
    Result = {
        .K = Outcome::Kind::Failed,
        .Method = "program",
        .Failure = {{{}, "out = " + text(Expected), "out = " + text(Actual)}},
        .Reproducers = {Whole}};
  else
    pass(Result, "program");
  return Error::success();
}

void BatchProgram::Contents::record(OverloadCheck &Check,
                                    Outcome &Result) const {
  static constexpr const char *Names[] = {"", "host reference", "fallback",
                                          "examples"};
  if (Result.Failure)
    return;
  const char *Name = Names[to_underlying(Check.How)];
  if (const std::optional<Mismatch> &Failure = Check.round().Failure) {
    Result = {Outcome::Kind::Failed, Name, "", Failure,
              oneCall(Check, S, Options, /*Launches=*/true)};
    Result.Reproducers.push_back(wholeRound(Check, S, Device, Options));
  } else if (!Check.Doubt.empty()) {
    Result.Detail = Check.Doubt;
  } else if (Check.How != OverloadCheck::Method::Build) {
    pass(Result, Name);
  }
}

Expected<std::vector<Outcome>>
BatchProgram::run(function_ref<Error(Launch &)> Run) {
  std::vector<Outcome> Outcomes(Work->Tests.size());
  for (auto [N, Kernel] : enumerate(Work->Kernels))
    while (!all_of(Kernel.checks(), std::mem_fn(&OverloadCheck::isDone))) {
      if (Error E = Kernel.launch(kernelName(N), Run))
        return std::move(E);
      for (OverloadCheck *Check : Kernel.checks())
        if (!Check->isDone())
          Check->advance();
    }
  for (OverloadCheck &Check : Work->Checks)
    Work->record(Check, Outcomes[Work->TestOf.at(&Check)]);
  for (size_t N : Work->WithProgram)
    if (!Outcomes[N].Failure)
      if (Error E = Work->runProgram(*Work->Tests[N], Run, Outcomes[N]))
        return std::move(E);

  for (auto [T, Result] : zip(Work->Tests, Outcomes))
    if (Result.K == Outcome::Kind::Passed && !Result.Detail.empty())
      Result = {.Detail = Result.Detail};
    else if (Result.K == Outcome::Kind::BuiltOnly && Result.Detail.empty())
      Result.Detail = OverloadCheck::whyUnchecked(*T, Work->Options);
  return Outcomes;
}

} // namespace oclconform
