// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "batch/BatchProgram.h"

#include "batch/CombinedKernel.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <deque>
#include <map>

using namespace llvm;

namespace oclconform {

struct BatchProgram::Contents {
  const Suite &S;
  const DeviceInfo &Device;
  const CheckOptions &Options;
  size_t TestCount;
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
};

static std::string kernelName(size_t N) { return "batch" + std::to_string(N); }

bool hasValueCheck(const Test &T) {
  return References::find(T) || T.FallbackExists || !T.ExampleArguments.empty();
}

BatchProgram::BatchProgram(const Suite &S, ArrayRef<const Test *> Tests,
                           const DeviceInfo &Device,
                           const CheckOptions &Options)
    : Work(new Contents{S, Device, Options, Tests.size()}) {
  for (auto [N, T] : enumerate(Tests)) {
    if (T->Verbatim)
      continue;
    for (OverloadCheck::Method How : OverloadCheck::methodsFor(*T, Options)) {
      OverloadCheck &Check =
          Work->Checks.emplace_back(*T, How, Device, Options);
      Work->TestOf[&Check] = N;
      Work->place(Check);
    }
  }
  raw_string_ostream OS(Source);
  printProgramStart(OS, S, Options, Work->Kernels);
  for (auto [N, Kernel] : enumerate(Work->Kernels))
    Kernel.print(OS, kernelName(N));
  for (const Test *T : Tests)
    if (T->Verbatim)
      OS << T->Call.Source;
}

BatchProgram::~BatchProgram() = default;

std::string BatchProgram::reproducer() const {
  if (Work->Checks.empty() ||
      Work->Checks.front().How == OverloadCheck::Method::Build)
    return Source;
  return reproducerOf(Work->Checks.front(), Work->S, Work->Device,
                      Work->Options);
}

void BatchProgram::Contents::record(OverloadCheck &Check,
                                    Outcome &Result) const {
  static constexpr const char *Names[] = {"", "host reference", "fallback",
                                          "examples"};
  if (Result.Failure)
    return;
  const char *Name = Names[to_underlying(Check.How)];
  if (const std::optional<Mismatch> &Failure = Check.round().Failure) {
    Result = {Outcome::Kind::Failed, Name, Failure};
    Result.Failure->Reproducer = reproducerOf(Check, S, Device, Options);
    return;
  }
  Result.K = Outcome::Kind::Passed;
  Result.Method += (Result.Method.empty() ? "" : " and ") + std::string(Name);
}

Expected<std::vector<Outcome>>
BatchProgram::run(function_ref<Error(Launch &)> Run) {
  std::vector<Outcome> Outcomes(Work->TestCount);
  for (auto [N, Kernel] : enumerate(Work->Kernels))
    while (!all_of(Kernel.checks(), std::mem_fn(&OverloadCheck::isDone))) {
      if (Error E = Kernel.launch(kernelName(N), Run))
        return std::move(E);
      for (OverloadCheck *Check : Kernel.checks()) {
        if (Check->isDone())
          continue;
        Check->advance();
        if (Check->isDone())
          Work->record(*Check, Outcomes[Work->TestOf.at(Check)]);
      }
    }
  return Outcomes;
}

} // namespace oclconform
