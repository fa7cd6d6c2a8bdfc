// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a test kernel can call an overload, derived from the overload's types.

#ifndef OCLGEN_DERIVE_TESTCALL_H
#define OCLGEN_DERIVE_TESTCALL_H

#include "abi/SuiteFormat.h"
#include "model/Model.h"
#include "llvm/ADT/DenseMap.h"

namespace oclgen::suites {

/// How a kernel gets an argument or leaves the result.
struct Operand {
  using Kind = abi::OperandKind;

  Kind K = Kind::Internal;
  llvm::StringRef Name;
  /// As the prototype has it.
  const Type *Ty = nullptr;
  /// What its buffer holds, and the type that the kernel declares for that.
  const Type *Held = nullptr, *Declared = nullptr;
  /// Pointer: "global", "local", "constant" or "private", and the elements
  /// that one work-item can reach through it.
  llvm::StringRef Space;
  unsigned Extent = 1;
};

struct Call {
  const Overload &O;
  Operand Result;
  std::vector<Operand> Arguments;
};

bool canRunExamples(const Call &C);
/// Its examples' kernel also takes local memory and the images.
bool hasKernelExample(const Call &C);

class CallPlanner {
public:
  explicit CallPlanner(const Model &M);

  Call describe(const Overload &O) const;
  /// Whether its fallback can be given a host's values and compared with it.
  bool canRunFallback(const Call &C) const;
  /// What a buffer holds for a value of type \p Ty; null if none can.
  const Type *storageFor(const Type &Ty) const;
  /// An expression of type \p Ty that needs nothing from the host, or none. It
  /// may be calls that nest \p Depth deep.
  std::string construct(const Type &Ty, unsigned Depth = 4) const;

private:
  Operand describe(const Overload &O, const Parameter &P) const;

  const Model &M;
  /// The overloads that return each type that a buffer cannot hold.
  llvm::DenseMap<const Type *, std::vector<const Overload *>> Producers;
};

} // namespace oclgen::suites

#endif
