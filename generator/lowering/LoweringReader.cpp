// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Gives every overload its lowering, and each target's where that differs.

#include "lowering/Targets.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {
namespace {

/// Steps are equal if their __spirv_ functions have the same parameters.
struct SameOperands : DenseMapInfo<const Step *> {
  static unsigned getHashValue(const Step *S) {
    auto Hash = reinterpret_cast<uintptr_t>(S->Op);
    for (const Operand &Value : S->Operands)
      Hash = Hash * 31 + reinterpret_cast<uintptr_t>(Value.Ty.Base) +
             Value.Ty.Width;
    return hash_value(Hash);
  }
  static bool isEqual(const Step *A, const Step *B) {
    if (A == B || B == getEmptyKey() || B == getTombstoneKey() ||
        A == getEmptyKey() || A == getTombstoneKey())
      return A == B;
    return A->Op == B->Op && equal(A->Operands, B->Operands,
                                   [](const Operand &X, const Operand &Y) {
                                     return X.Ty == Y.Ty;
                                   });
  }
};

} // namespace

/// An instruction names its result if two overloads give it the same operand
/// types and want different results.
static void findResultNames(const Model &M, Grammar &G) {
  DenseSet<const Step *, SameOperands> Seen;
  for (const Builtin *Family : M.Builtins)
    for (const Overload &O : Family->Overloads)
      for (const Step &S : O.Lowered->Steps)
        if (S.Op && !S.Op->NamesResult && S.Op->HasResult)
          if (auto [Other, IsNew] = Seen.insert(&S); (*Other)->Ty != S.Ty)
            G.setNamesResult(*S.Op);
}

static Lowering &lower(LoweringBuilder &Builder, const Record &Def,
                       const DagInit &Tree, const Overload &O,
                       const Row &Variables) {
  auto Build = [&](bool ForRunTime) -> Lowering & {
    Builder.start(O);
    Builder.ForRunTime = ForRunTime;
    return Builder.finish(
        Builder.evaluate(Def, Tree, ValueType::of(*O.Result), &Variables));
  };
  Lowering &L = Build(/*ForRunTime=*/false);
  if (L.K == Lowering::Kind::Steps && Builder.AtRunTime.Before) {
    L.AtRunTime = Builder.AtRunTime;
    L.AtRunTime.Instead = &Build(/*ForRunTime=*/true);
  }
  return L;
}

void readLowerings(Context &C) {
  auto Spirv = std::make_shared<SpirvModel>();
  C.M.Spirv = Spirv;
  Grammar G(C);
  G.list(*Spirv);
  readScopes(C, G, *Spirv);
  std::deque<TargetRewriter> Rewriters = readTargets(C, G, *Spirv);
  LoweringBuilder Builder(C, G, *Spirv);

  for (const auto &[Def, Family, Rows] : C.Expanded) {
    const auto *Tree = dyn_cast<DagInit>(Def->getValueInit("Lowering"));
    if (!Tree) {
      auto &Missing = C.Store.make<Lowering>();
      Missing.Reason = "its spec gives no lowering";
      if (!Family->Fallback.empty())
        Missing.K = Lowering::Kind::Fallback;
      for (Overload &O : Family->Overloads)
        O.Lowered = &Missing;
      continue;
    }
    for (auto [O, Variables] : zip_equal(Family->Overloads, Rows)) {
      Lowering &L = lower(Builder, *Def, *Tree, O, Variables);
      SmallVector<const Lowering *, 4> Instead;
      for (TargetRewriter &Rewriter : Rewriters)
        Instead.push_back(Rewriter.rewrite(O, L));
      if (any_of(Instead, [](const Lowering *Other) { return Other; }))
        L.OnTargets = C.Store.copy(ArrayRef(Instead));
      O.Lowered = &L;
    }
  }
  if (C.Diags.errorCount())
    return;
  findResultNames(C.M, G);
  readAdmittedExtensions(C, *Spirv);
}

} // namespace oclgen
