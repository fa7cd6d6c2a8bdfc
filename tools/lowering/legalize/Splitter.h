// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces each value of some illegal kind of type with a list of parts.

#ifndef OCLGEN_LOWERING_LEGALIZE_SPLITTER_H
#define OCLGEN_LOWERING_LEGALIZE_SPLITTER_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/IRBuilder.h"

namespace oclgen::lowering {

class Splitter {
public:
  virtual ~Splitter() = default;

  /// Whether it changed the function.
  bool run();

protected:
  using Parts = llvm::SmallVector<llvm::Value *, 4>;

  explicit Splitter(llvm::Function &F) : F(F), B(F.getContext()) {}

  virtual bool splits(const llvm::Type &Ty) const = 0;
  virtual Parts splitConstant(llvm::Constant &C) = 0;
  /// The parts of the result of \p I; or the whole result as the only part, if
  /// its type is not split. Nothing leaves a phi, select or freeze to be done
  /// part by part, and refuses any other instruction.
  virtual std::optional<Parts> split(llvm::Instruction &I) = 0;

  /// A value whose type is not split is its own only part.
  Parts parts(llvm::Value *V);

  llvm::Function &F;
  llvm::IRBuilder<> B;

private:
  Parts splitPartByPart(llvm::Instruction &I);

  llvm::DenseMap<llvm::Value *, Parts> Known;
};

} // namespace oclgen::lowering

#endif
