// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Structs and arrays as values become their innermost members. Producers keep
// neither their layout nor the types of the pointers in them.

#include "legalize/Expand.h"
#include "legalize/Splitter.h"
#include "legalize/Stages.h"

using namespace llvm;

namespace oclgen::lowering {

static unsigned leafCount(const Type &Ty) {
  if (!Ty.isAggregateType())
    return 1;
  unsigned Count = 0;
  for (const Type *Member : Ty.subtypes())
    Count += leafCount(*Member);
  return Ty.isArrayTy() ? Count * Ty.getArrayNumElements() : Count;
}

/// The number of the first leaf of the member that \p Path leads to.
static unsigned firstLeaf(Type *Ty, ArrayRef<unsigned> Path) {
  unsigned First = 0;
  for (unsigned Index : Path) {
    if (Ty->isArrayTy())
      First += Index * leafCount(*Ty->getArrayElementType());
    else
      for (const Type *Earlier : Ty->subtypes().take_front(Index))
        First += leafCount(*Earlier);
    Ty = ExtractValueInst::getIndexedType(Ty, Index);
  }
  return First;
}

namespace {

class AggregateSplitter final : public Splitter {
public:
  explicit AggregateSplitter(Function &F) : Splitter(F) {}

private:
  bool splits(const Type &Ty) const override { return Ty.isAggregateType(); }

  Parts splitConstant(Constant &C) override {
    Parts Leaves;
    for (unsigned Index = 0; Index < memberCount(*C.getType()); ++Index)
      Leaves.append(parts(C.getAggregateElement(Index)));
    return Leaves;
  }

  std::optional<Parts> split(Instruction &I) override {
    if (!isa<ExtractValueInst, InsertValueInst>(I))
      return std::nullopt;
    Parts Leaves = parts(I.getOperand(0));
    Type *Whole = I.getOperand(0)->getType();
    if (auto *Extract = dyn_cast<ExtractValueInst>(&I))
      return Parts(ArrayRef(Leaves).slice(
          firstLeaf(Whole, Extract->getIndices()), leafCount(*I.getType())));
    copy(parts(I.getOperand(1)),
         Leaves.begin() +
             firstLeaf(Whole, cast<InsertValueInst>(I).getIndices()));
    return Leaves;
  }
};

} // namespace

bool splitAggregates(Function &F) { return AggregateSplitter(F).run(); }

} // namespace oclgen::lowering
