// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How an instruction that plain IR cannot say is handed to a producer.

#ifndef OCLGEN_LOWERING_SUPPORT_ROUTE_H
#define OCLGEN_LOWERING_SUPPORT_ROUTE_H

#include "support/Lookup.h"
#include "support/Types.h"
#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class CallInst;
} // namespace llvm

namespace oclgen::lowering {

class Route {
public:
  /// A step with the values of its operands.
  struct Request {
    const spirv::Step &S;
    /// The type of its result, in the table and in IR.
    const spirv::Type &Ty;
    llvm::Type *Result;
    llvm::ArrayRef<Typed> Operands;
    /// A variadic builtin's further arguments.
    std::optional<llvm::ArrayRef<llvm::Value *>> Further = {};
    /// Where a struct result goes.
    llvm::Value *Returned = nullptr;
  };

  virtual ~Route() = default;

  virtual Tables tables() const = 0;
  virtual llvm::Value *write(llvm::IRBuilderBase &B, const Request &R) = 0;
  /// The module has to declare \p N.
  virtual void require(const spirv::Need & /*N*/) {}
  /// \p Call is clang's for a builtin that takes a block, whose kernel is
  /// argument number \p Kernel. Gives why it cannot be lowered, or null.
  virtual const char *passBlock(llvm::CallInst &Call, unsigned Kernel,
                                const spirv::RuntimeCall &Entry) = 0;

  /// Writes an instruction that no table asks for, and that gives a number, a
  /// vector or nothing.
  llvm::Value *writeStep(llvm::IRBuilderBase &B, const spirv::Step &S,
                         llvm::Type *Result, llvm::ArrayRef<Typed> Operands) {
    return write(B, {S, numberType(*Result), Result, Operands});
  }
};

} // namespace oclgen::lowering

#endif
