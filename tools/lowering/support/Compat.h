// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every difference between the releases of LLVM that the lowering builds for.
// The code is written for the newest, and an older one gets what it lacks here.

#ifndef OCLGEN_LOWERING_SUPPORT_COMPAT_H
#define OCLGEN_LOWERING_SUPPORT_COMPAT_H

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

#if LLVM_VERSION_MAJOR >= 22

#include "llvm/Plugins/PassPlugin.h"

namespace oclgen::lowering {

inline void replaceInitializer(llvm::GlobalVariable &Variable,
                               llvm::Constant *Value) {
  Variable.replaceInitializer(Value);
}

} // namespace oclgen::lowering

#else

#include "llvm/Passes/PassPlugin.h"

namespace llvm {

// No call has one of these numbers.
namespace Intrinsic {
enum : ID {
  atan2 = num_intrinsics,
  fake_use,
  maximumnum,
  minimumnum,
  modf,
  sincos
};
} // namespace Intrinsic

struct MemSetPatternInst : MemSetInst {
  static bool classof(const Value *) { return false; }
};

inline auto SplitBlockAndInsertSimpleForLoop(Value *End,
                                             BasicBlock::iterator Before) {
  return SplitBlockAndInsertSimpleForLoop(End, &*Before);
}

/// Only for the one kind of atomic that the lowering leaves.
inline void setAtomicSyncScopeID(Instruction *I, SyncScope::ID Scope) {
  cast<AtomicRMWInst>(I)->setSyncScopeID(Scope);
}

} // namespace llvm

namespace oclgen::lowering {

inline void replaceInitializer(llvm::GlobalVariable &Variable,
                               llvm::Constant *Value) {
  // No function of this release changes a variable's type.
  struct Access : llvm::GlobalVariable {
    using GlobalVariable::ValueType;
  };
  Variable.*(&Access::ValueType) = Value->getType();
  Variable.setInitializer(Value);
}

} // namespace oclgen::lowering

#endif

#endif
