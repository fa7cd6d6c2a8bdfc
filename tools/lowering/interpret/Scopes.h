// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Translates OpenCL C's scopes, orders and fence flags by Scopes.inc. A
// constant stays one; any other value is translated when the kernel runs.

#ifndef OCLGEN_LOWERING_INTERPRET_SCOPES_H
#define OCLGEN_LOWERING_INTERPRET_SCOPES_H

#include <cstdint>

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace oclgen::lowering {

class Device;

llvm::Value *translateScope(llvm::IRBuilderBase &B, llvm::Value *Scope);
llvm::Value *translateOrder(llvm::IRBuilderBase &B, llvm::Value *Order);
llvm::Value *translateFences(llvm::IRBuilderBase &B, llvm::Value *Flags);

/// What a builtin's default scope is on \p D.
uint32_t defaultScope(uint32_t Scope, const Device &D);
/// The semantics of a barrier or fence, with an order that \p D takes.
uint32_t barrierSemantics(uint32_t Semantics, const Device &D);

} // namespace oclgen::lowering

#endif
