// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A kernel that calls one overload, derived from the overload's types.

#ifndef OCLGEN_EMIT_SUITES_KERNEL_H
#define OCLGEN_EMIT_SUITES_KERNEL_H

#include "model/Model.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen::suites {

/// How a kernel gets an argument or leaves the result.
struct Operand {
  enum class Kind : uint8_t {
    Internal,
    Literal,
    PerItem,
    Pointer,
    Image,
    Sampler
  };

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

class KernelWriter {
public:
  explicit KernelWriter(const Model &M);

  Call describe(const Overload &O) const;

  /// Defines what the kernels below need. It follows suites::printPrelude.
  void printMacros(llvm::raw_ostream &OS) const;

  /// \p Prefix goes before the name that it calls.
  void printCall(llvm::raw_ostream &OS, const Call &C, llvm::StringRef Name,
                 llvm::StringRef Prefix = "") const;

  /// A fallback can stand in for the builtin if it maps values to a value.
  static bool canRunFallback(const Call &C);

  static bool canRunExamples(const Call &C);
  /// Each work-item stores each example's actual and stated result.
  static void printExamples(llvm::raw_ostream &OS, const Call &C,
                            llvm::StringRef Name);

private:
  Operand describe(const Overload &O, const Parameter &P) const;
  const Type *storageFor(const Type &Ty) const;
  /// An expression of type \p Ty that needs nothing from the host, or none.
  std::string construct(const Type &Ty, unsigned Depth) const;
  std::string printArgument(llvm::raw_ostream &OS, const Overload &O,
                            const Operand &A) const;

  const Model &M;
  /// The overloads that return each type that a buffer cannot hold.
  llvm::DenseMap<const Type *, std::vector<const Overload *>> Producers;
};

} // namespace oclgen::suites

#endif
