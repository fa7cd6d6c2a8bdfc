// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "interpret/NamedCalls.h"

#include "support/Calls.h"
#include "support/Device.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace oclgen::spirv;

namespace oclgen::lowering {

static StringRef suffix(Rounding Mode) {
  switch (Mode) {
  case Rounding::RTE:
    return "_rte";
  case Rounding::RTZ:
    return "_rtz";
  case Rounding::RTP:
    return "_rtp";
  case Rounding::RTN:
    return "_rtn";
  case Rounding::Default:
    break;
  }
  return "";
}

static std::string name(const Route::Request &R, unsigned AddressBits) {
  const Step &S = R.S;
  if (S.K == Step::Extended)
    return std::string("__spirv_ocl_") + S.Name;
  if (S.K == Step::Variable)
    return std::string("__spirv_BuiltIn") + S.Name;
  if (S.K == Step::Call)
    return S.Name;
  return ("__spirv_" + StringRef(S.Name).drop_front(2) +
          (S.NamesResult ? "_R" + typeName(R.Ty, AddressBits) : "") +
          (S.Saturated ? "_sat" : "") + suffix(S.RoundingMode))
      .str();
}

Value *NamedCalls::write(IRBuilderBase &B, const Request &R) {
  auto Operands = map_to_vector<8>(R.Operands, [&](const Typed &Operand) {
    return R.S.K == Step::Variable ? number(Operand.V) : Operand;
  });
  return callOverloadable(
      B, name(R, addressBits(*B.GetInsertBlock()->getModule())), R.Result,
      Operands, R.Further, R.Returned);
}

} // namespace oclgen::lowering
