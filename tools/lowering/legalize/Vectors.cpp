// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A vector of an illegal length or component becomes its lanes.

#include "legalize/Expand.h"
#include "legalize/Splitter.h"
#include "legalize/Stages.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace oclgen::lowering {
namespace {

class VectorSplitter final : public Splitter {
public:
  explicit VectorSplitter(Function &F) : Splitter(F) {}

private:
  bool splits(const Type &Ty) const override { return isIllegalVector(Ty); }
  Parts splitConstant(Constant &C) override;
  std::optional<Parts> split(Instruction &I) override;

  /// The lanes of any vector, or \p Count times a scalar.
  Parts lanes(Value *V, unsigned Count = 0);
  Value *isLane(Value *Index, unsigned Lane);
  Value *extract(ExtractElementInst &I);
  Parts insert(InsertElementInst &I);
  Parts shuffle(ShuffleVectorInst &I);
  Parts repeatForEachLane(Instruction &I);
};

} // namespace

Splitter::Parts VectorSplitter::splitConstant(Constant &C) {
  Parts Lanes;
  for (unsigned Index = 0; Index < laneCount(*C.getType()); ++Index)
    Lanes.push_back(lane(B, &C, Index));
  return Lanes;
}

Splitter::Parts VectorSplitter::lanes(Value *V, unsigned Count) {
  if (splits(*V->getType()))
    return parts(V);
  Parts Lanes;
  for (unsigned Index = 0; Index < std::max(Count, laneCount(*V->getType()));
       ++Index)
    Lanes.push_back(lane(B, V, Index));
  return Lanes;
}

Value *VectorSplitter::isLane(Value *Index, unsigned Lane) {
  return B.CreateICmpEQ(B.CreateZExtOrTrunc(Index, B.getInt32Ty()),
                        B.getInt32(Lane));
}

Value *VectorSplitter::extract(ExtractElementInst &I) {
  Parts Lanes = lanes(I.getVectorOperand());
  if (auto *Index = dyn_cast<ConstantInt>(I.getIndexOperand()))
    return Lanes[Index->getZExtValue()];
  Value *Chosen = Lanes.front();
  for (unsigned Lane = 1; Lane < Lanes.size(); ++Lane)
    Chosen =
        B.CreateSelect(isLane(I.getIndexOperand(), Lane), Lanes[Lane], Chosen);
  return Chosen;
}

Splitter::Parts VectorSplitter::insert(InsertElementInst &I) {
  Parts Lanes = lanes(I.getOperand(0));
  if (auto *Index = dyn_cast<ConstantInt>(I.getOperand(2)))
    Lanes[Index->getZExtValue()] = I.getOperand(1);
  else
    for (auto [Lane, Old] : enumerate(Lanes))
      Old = B.CreateSelect(isLane(I.getOperand(2), Lane), I.getOperand(1), Old);
  return Lanes;
}

Splitter::Parts VectorSplitter::shuffle(ShuffleVectorInst &I) {
  Parts Both = lanes(I.getOperand(0)), Lanes;
  Both.append(lanes(I.getOperand(1)));
  for (int Index : I.getShuffleMask())
    Lanes.push_back(Index < 0 ? PoisonValue::get(I.getType()->getScalarType())
                              : Both[Index]);
  return Lanes;
}

Splitter::Parts VectorSplitter::repeatForEachLane(Instruction &I) {
  unsigned Count = laneCount(*I.getType());
  auto Operands = map_to_vector(I.operand_values(),
                                [&](Value *V) { return lanes(V, Count); });
  Parts Lanes;
  for (unsigned Lane = 0; Lane < Count; ++Lane) {
    Instruction *Scalar = I.clone();
    Scalar->mutateType(I.getType()->getScalarType());
    for (auto [Index, Operand] : enumerate(Operands))
      Scalar->setOperand(Index, Operand[Lane]);
    Lanes.push_back(B.Insert(Scalar));
  }
  return Lanes;
}

std::optional<Splitter::Parts> VectorSplitter::split(Instruction &I) {
  if (auto *Extract = dyn_cast<ExtractElementInst>(&I))
    return Parts{extract(*Extract)};
  Parts Lanes;
  if (auto *Insert = dyn_cast<InsertElementInst>(&I))
    Lanes = insert(*Insert);
  else if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    Lanes = shuffle(*Shuffle);
  else if (isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst,
               GetElementPtrInst>(I))
    Lanes = repeatForEachLane(I);
  else
    return std::nullopt;
  return splits(*I.getType()) ? Lanes : Parts{gather(B, I.getType(), Lanes)};
}

bool splitVectors(Function &F) { return VectorSplitter(F).run(); }

} // namespace oclgen::lowering
