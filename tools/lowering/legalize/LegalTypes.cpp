// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types that SPIR-V has.

#include "legalize/Stages.h"
#include "support/Device.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace oclgen::lowering {

unsigned roundUpWidth(unsigned Bits) {
  return std::max<unsigned>(PowerOf2Ceil(Bits), 8);
}

bool hasLegalWidth(const Type &Ty) {
  unsigned Bits = Ty.getScalarSizeInBits();
  return Ty.isIntOrIntVectorTy() && Bits <= 64 && Bits == roundUpWidth(Bits);
}

static bool isLegalComponent(const Type &Ty) {
  return hasLegalWidth(Ty) || Ty.isIntegerTy(1) || Ty.isHalfTy() ||
         Ty.isFloatTy() || Ty.isDoubleTy();
}

bool isIllegalVector(const Type &Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(&Ty);
  return Vector &&
         !(isLegalComponent(*Vector->getElementType()) &&
           is_contained({2U, 3U, 4U, 8U, 16U}, Vector->getNumElements()));
}

bool isLegalValue(const Type &Ty) {
  if (isa<FixedVectorType>(Ty))
    return !isIllegalVector(Ty);
  return isLegalComponent(Ty) || Ty.isPointerTy() || Ty.isTargetExtTy() ||
         Ty.isVoidTy() || Ty.isLabelTy();
}

bool isLegalInMemory(const Type &Ty) {
  if (!Ty.isAggregateType())
    return isLegalValue(Ty) && !Ty.isIntOrIntVectorTy(1);
  return Ty.isSized() && !Ty.isEmptyTy() &&
         all_of(Ty.subtypes(),
                [](const Type *Member) { return isLegalInMemory(*Member); });
}

unsigned limbBits(const Function &F) {
  return Device(F).lacksFeature("__opencl_c_int64") ? 32 : 64;
}

} // namespace oclgen::lowering
