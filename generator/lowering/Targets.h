// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Applies defs/targets to true lowerings.

#ifndef OCLGEN_LOWERING_TARGETS_H
#define OCLGEN_LOWERING_TARGETS_H

#include "lowering/LoweringBuilder.h"
#include "llvm/ADT/DenseSet.h"

#include <deque>

namespace oclgen {

class TargetRewriter {
public:
  TargetRewriter(Context &C, Grammar &G, const SpirvModel &Spirv,
                 const Target &Producer)
      : C(C), G(G), Producer(Producer), Builder(C, G, Spirv) {}

  void accept(const Instruction *Op) { Accepted.insert(Op); }
  void addRewrite(const llvm::Record &Def);
  /// Null if the target takes \p L as it is.
  const Lowering *rewrite(const Overload &O, const Lowering &L);

private:
  using Names = llvm::SmallVector<LoweringBuilder::Name>;

  /// The first Rewrite that matches, or null.
  const llvm::Record *findRewrite(const Instruction *Op,
                                  llvm::ArrayRef<Operand> Values, Names &Bound);
  bool matches(const llvm::DagInit &Pattern, llvm::ArrayRef<Operand> Values,
               Names &Bound);
  bool takes(const Step &S) const;
  /// Why the target cannot take \p L; empty if it can.
  std::string obstacle(const Lowering &L) const;
  Lowering &applyRewrites(const Overload &O, const Lowering &L);

  Context &C;
  Grammar &G;
  const Target &Producer;
  LoweringBuilder Builder;
  llvm::DenseSet<const Instruction *> Accepted;
  llvm::DenseMap<const Instruction *, std::vector<const llvm::Record *>>
      Rewrites;
};

/// Fills in Spirv.Targets, and gives a rewriter for each.
std::deque<TargetRewriter> readTargets(Context &C, Grammar &G,
                                       SpirvModel &Spirv);

} // namespace oclgen

#endif
