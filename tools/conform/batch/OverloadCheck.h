// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One way of checking one test, over all its rounds.

#ifndef OCLCONFORM_BATCH_OVERLOADCHECK_H
#define OCLCONFORM_BATCH_OVERLOADCHECK_H

#include "batch/CheckOptions.h"
#include "reference/Reference.h"

namespace oclconform {

/// The size of the largest type. Every buffer starts at a multiple of it.
inline constexpr size_t Alignment = 128;

/// What the tests may use. A driver may need some for itself.
inline size_t usableLocalMemory(const DeviceInfo &Device) {
  return Device.LocalMemory / 4 * 3;
}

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

  /// Why \p T can only be built.
  static std::string whyUnchecked(const Test &T, const CheckOptions &Options);

  /// Prepares round 0, small enough for the device.
  OverloadCheck(const Test &T, Method How, const DeviceInfo &Device,
                const CheckOptions &Options);

  const Test &T;
  /// Build, whatever was asked for, if no round fits the device.
  Method How;
  /// Why it proves nothing, though the device is not to blame.
  std::string Doubt;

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
  size_t bytesIn(Space Memory);
  bool shrinkToFit(Shape Launched, size_t GroupSize);
  void verify();
  void compareWithFallback();
  void compareWithExamples();
  Invocation invoke(const Kernel &Callee, Column &Result, Column Slot::*After);

  const DeviceInfo &Device;
  const Reference *Host = nullptr;
  uint64_t Seed;
  unsigned Rounds = 1;
  /// Behind each pointer; 0 for Operand::Extent per work-item.
  size_t Elements = 0;
  bool Done = false;
  std::unique_ptr<TestRound> Current;
  /// The results of the fallback, or those that the examples state.
  Column Stated;
  Column Scratch;
};

} // namespace oclconform

#endif
