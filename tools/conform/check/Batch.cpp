// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "check/Batch.h"

#include "check/Fusion.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <deque>
#include <map>

using namespace llvm;

namespace oclconform {

struct Batch::Plan {
  const Suite &S;
  const DeviceInfo &Device;
  const CheckOptions &Options;
  size_t TestCount;
  std::deque<Job> Jobs = {};
  /// The place of each job's test in the batch.
  std::map<const Job *, size_t> TestOf = {};
  std::vector<Fusion> Kernels = {};

  void place(Job &J) {
    for (Fusion &Kernel : Kernels)
      if (Kernel.add(J, Device))
        return;
    Kernels.emplace_back().add(J, Device);
  }

  void record(Job &J, Outcome &Result) const;
};

static std::string kernelName(size_t N) { return "batch" + std::to_string(N); }

bool hasValueCheck(const Test &T) {
  return References::find(T) || T.FallbackExists || !T.ExampleArguments.empty();
}

Batch::Batch(const Suite &S, ArrayRef<const Test *> Tests,
             const DeviceInfo &Device, const CheckOptions &Options)
    : Work(new Plan{S, Device, Options, Tests.size()}) {
  for (auto [N, T] : enumerate(Tests)) {
    if (T->Verbatim)
      continue;
    for (Job::Method How : Job::methodsFor(*T, Options)) {
      Job &J = Work->Jobs.emplace_back(*T, How, Device, Options);
      Work->TestOf[&J] = N;
      Work->place(J);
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

Batch::~Batch() = default;

std::string Batch::reproducer() const {
  if (Work->Jobs.empty() || Work->Jobs.front().How == Job::Method::Build)
    return Source;
  return reproducerOf(Work->Jobs.front(), Work->S, Work->Device, Work->Options);
}

void Batch::Plan::record(Job &J, Outcome &Result) const {
  static constexpr const char *Names[] = {"", "host reference", "fallback",
                                          "examples"};
  if (Result.Failure)
    return;
  const char *Name = Names[to_underlying(J.How)];
  if (const std::optional<Mismatch> &Failure = J.trial().Failure) {
    Result = {Outcome::Kind::Failed, Name, Failure};
    Result.Failure->Reproducer = reproducerOf(J, S, Device, Options);
    return;
  }
  Result.K = Outcome::Kind::Passed;
  Result.Method += (Result.Method.empty() ? "" : " and ") + std::string(Name);
}

Expected<std::vector<Outcome>> Batch::run(function_ref<Error(Launch &)> Run) {
  std::vector<Outcome> Outcomes(Work->TestCount);
  for (auto [N, Kernel] : enumerate(Work->Kernels))
    while (!all_of(Kernel.jobs(), std::mem_fn(&Job::isDone))) {
      if (Error E = Kernel.launch(kernelName(N), Run))
        return std::move(E);
      for (Job *J : Kernel.jobs()) {
        if (J->isDone())
          continue;
        J->advance();
        if (J->isDone())
          Work->record(*J, Outcomes[Work->TestOf.at(J)]);
      }
    }
  return Outcomes;
}

} // namespace oclconform
