// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/Output.h"
#include "llvm/ADT/STLExtras.h"

#include <vector>

using namespace llvm;
using namespace oclgen;

static std::vector<Output> &registry() {
  static std::vector<Output> All;
  return All;
}

RegisterOutput::RegisterOutput(const Output &O) {
  auto Before = [&](const Output &Other) { return Other.Kind < O.Kind; };
  registry().insert(partition_point(registry(), Before), O);
}

ArrayRef<Output> oclgen::outputs() { return registry(); }
