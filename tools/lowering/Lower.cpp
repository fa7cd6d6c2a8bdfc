// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Lower.h"

#include "interpret/Interpret.h"
#include "legalize/Legalize.h"
#include "support/Device.h"
#include "support/Route.h"

using namespace llvm;

namespace oclgen::lowering {

void prepare(Module &M) {
  linkFallbacks(M, Tables::True);
  collectSpecConstants(M);
  protectAssumptions(M);
  keepCallsApart(M);
  prepareForLegalizing(M);
}

void lower(Module &M, Route &Out) {
  // Which route it will be is not known before the optimizer.
  linkFallbacks(M, Out.tables());
  legalize(M, Out);
  restoreHints(M);
  lowerRuntimeCalls(M, Out);
  lowerBuiltins(M, Out);
  mergeSpecConstants(M);
  if (!hasErrors(M))
    checkAddresses(M);
  legalizeOperands(M);
}

} // namespace oclgen::lowering
