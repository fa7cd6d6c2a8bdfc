// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instructions as calls of __spirv_ functions, which every producer knows.

#ifndef OCLGEN_LOWERING_INTERPRET_NAMEDCALLS_H
#define OCLGEN_LOWERING_INTERPRET_NAMEDCALLS_H

#include "support/Route.h"

namespace oclgen::lowering {

/// A producer derives from it to add what it needs.
class NamedCalls : public Route {
public:
  Tables tables() const override { return Tables::Target; }
  llvm::Value *write(llvm::IRBuilderBase &B, const Request &R) override;
};

} // namespace oclgen::lowering

#endif
