// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One way of checking one test, over all its rounds.

#ifndef OCLCONFORM_BATCH_OVERLOADCHECK_H
#define OCLCONFORM_BATCH_OVERLOADCHECK_H

#include "batch/CheckOptions.h"
#include "reference/Reference.h"

namespace oclconform {

/// What one parameter of a suite's kernel is given.
struct Binding {
  /// A buffer, the image of a slot, or its sampler.
  Operand::Kind K;
  std::string Name, Spelling;
  Space Memory = Space::Global;
  /// A buffer's contents, and where they go after the launch, if anywhere.
  const Column *Before = nullptr;
  Column *After = nullptr;
  Slot *Owner = nullptr;
};

struct Invocation {
  const Kernel *Callee;
  std::vector<Binding> Bindings;
};

class OverloadCheck {
public:
  enum class Method : uint8_t { Build, Reference, Fallback, Examples };

  /// A host reference or else the fallback, and the examples.
  static std::vector<Method> methodsFor(const Test &T,
                                        const CheckOptions &Options);

  /// Prepares round 0.
  OverloadCheck(const Test &T, Method How, const DeviceInfo &Device,
                const CheckOptions &Options);

  const Test &T;
  const Method How;

  TestRound &round() { return *Current; }
  bool usesSubGroups() const { return Host && Host->UsesSubGroups; }
  /// They point into the current round.
  std::vector<Invocation> invocations();

  /// Whether it has failed or has had all its rounds.
  bool isDone() const { return Done; }
  /// Judges the current round, and prepares the next unless that was the last.
  void advance();

private:
  void prepare(const Range &Items, unsigned Round);
  void verify();
  Invocation invoke(const Kernel &Callee, Column &Result);

  const DeviceInfo &Device;
  const Reference *Host = nullptr;
  uint64_t Seed;
  unsigned Rounds = 1;
  bool Done = false;
  std::unique_ptr<TestRound> Current;
  /// The results of the fallback, or those that the examples state.
  Column Stated;
  Column Scratch;
};

} // namespace oclconform

#endif
