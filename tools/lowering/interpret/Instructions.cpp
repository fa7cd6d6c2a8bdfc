// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "interpret/Instructions.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace oclgen::spirv;

namespace oclgen::lowering {

template <typename T, size_t N>
static std::optional<T> lookUp(const std::pair<Opcode, T> (&Table)[N],
                               uint32_t Number) {
  for (auto [Op, Entry] : Table)
    if (Op == Number)
      return Entry;
  return std::nullopt;
}

static constexpr std::pair<Opcode, Instruction::BinaryOps> BinaryOperators[] = {
    {OpIAdd, Instruction::Add},
    {OpISub, Instruction::Sub},
    {OpIMul, Instruction::Mul},
    {OpUDiv, Instruction::UDiv},
    {OpSDiv, Instruction::SDiv},
    {OpUMod, Instruction::URem},
    {OpSRem, Instruction::SRem},
    {OpFAdd, Instruction::FAdd},
    {OpFSub, Instruction::FSub},
    {OpFMul, Instruction::FMul},
    {OpFDiv, Instruction::FDiv},
    {OpFRem, Instruction::FRem},
    {OpBitwiseAnd, Instruction::And},
    {OpBitwiseOr, Instruction::Or},
    {OpBitwiseXor, Instruction::Xor},
    {OpLogicalAnd, Instruction::And},
    {OpLogicalOr, Instruction::Or},
    {OpShiftLeftLogical, Instruction::Shl},
    {OpShiftRightLogical, Instruction::LShr},
    {OpShiftRightArithmetic, Instruction::AShr}};

static constexpr std::pair<Opcode, CmpInst::Predicate> Comparisons[] = {
    {OpIEqual, CmpInst::ICMP_EQ},
    {OpINotEqual, CmpInst::ICMP_NE},
    {OpLogicalEqual, CmpInst::ICMP_EQ},
    {OpLogicalNotEqual, CmpInst::ICMP_NE},
    {OpUGreaterThan, CmpInst::ICMP_UGT},
    {OpSGreaterThan, CmpInst::ICMP_SGT},
    {OpUGreaterThanEqual, CmpInst::ICMP_UGE},
    {OpSGreaterThanEqual, CmpInst::ICMP_SGE},
    {OpULessThan, CmpInst::ICMP_ULT},
    {OpSLessThan, CmpInst::ICMP_SLT},
    {OpULessThanEqual, CmpInst::ICMP_ULE},
    {OpSLessThanEqual, CmpInst::ICMP_SLE},
    {OpFOrdEqual, CmpInst::FCMP_OEQ},
    {OpFUnordEqual, CmpInst::FCMP_UEQ},
    {OpFOrdNotEqual, CmpInst::FCMP_ONE},
    {OpFUnordNotEqual, CmpInst::FCMP_UNE},
    {OpFOrdLessThan, CmpInst::FCMP_OLT},
    {OpFUnordLessThan, CmpInst::FCMP_ULT},
    {OpFOrdGreaterThan, CmpInst::FCMP_OGT},
    {OpFUnordGreaterThan, CmpInst::FCMP_UGT},
    {OpFOrdLessThanEqual, CmpInst::FCMP_OLE},
    {OpFUnordLessThanEqual, CmpInst::FCMP_ULE},
    {OpFOrdGreaterThanEqual, CmpInst::FCMP_OGE},
    {OpFUnordGreaterThanEqual, CmpInst::FCMP_UGE},
    {OpOrdered, CmpInst::FCMP_ORD},
    {OpUnordered, CmpInst::FCMP_UNO}};

/// Not the conversions of floats to integers: LLVM's give poison out of range,
/// and OpenCL C's some value.
static constexpr std::pair<Opcode, Instruction::CastOps> Casts[] = {
    {OpBitcast, Instruction::BitCast},
    {OpConvertSToF, Instruction::SIToFP},
    {OpConvertUToF, Instruction::UIToFP},
    {OpConvertPtrToU, Instruction::PtrToInt},
    {OpConvertUToPtr, Instruction::IntToPtr},
    {OpPtrCastToGeneric, Instruction::AddrSpaceCast},
    {OpGenericCastToPtr, Instruction::AddrSpaceCast}};

static Value *construct(IRBuilderBase &B, llvm::Type *Result,
                        ArrayRef<Typed> Parts) {
  if (Result->isVectorTy() && !Parts[0].V->getType()->isVectorTy() &&
      all_of(Parts, [&](const Typed &Part) { return Part.V == Parts[0].V; }))
    return B.CreateVectorSplat(Parts.size(), Parts[0].V);
  Value *Whole = Constant::getNullValue(Result);
  unsigned Next = 0;
  for (const Typed &Part : Parts) {
    if (!Result->isVectorTy())
      Whole = B.CreateInsertValue(Whole, Part.V, Next++);
    else if (Part.Ty.Width == 1)
      Whole = B.CreateInsertElement(Whole, Part.V, B.getInt32(Next++));
    else
      for (unsigned Index = 0; Index < Part.Ty.Width; ++Index)
        Whole = B.CreateInsertElement(
            Whole, B.CreateExtractElement(Part.V, B.getInt32(Index)),
            B.getInt32(Next++));
  }
  return Whole;
}

Value *emitPlain(IRBuilderBase &B, const Step &S, llvm::Type *Result,
                 ArrayRef<Typed> Operands) {
  bool Resizes = S.Number == OpSConvert || S.Number == OpUConvert;
  if (Resizes && Operands[0].V->getType() == Result)
    return Operands[0].V;
  if (Operands.empty() || S.Saturated || S.RoundingMode != Rounding::Default)
    return nullptr;
  Value *First = Operands.front().V, *Last = Operands.back().V;
  // The count of a shift may have another width.
  if (auto Op = lookUp(BinaryOperators, S.Number))
    return B.CreateBinOp(
        *Op, First,
        Last->getType() == Result ? Last : B.CreateZExtOrTrunc(Last, Result));
  if (auto Predicate = lookUp(Comparisons, S.Number))
    return B.CreateCmp(*Predicate, First, Last);
  if (auto Op = lookUp(Casts, S.Number))
    return B.CreateCast(*Op, First, Result);

  switch (S.Number) {
  case OpCopyObject:
    return First;
  case OpSConvert:
    // A truncation would come out as OpUConvert.
    return First->getType()->getScalarSizeInBits() <
                   Result->getScalarSizeInBits()
               ? B.CreateSExt(First, Result)
               : nullptr;
  case OpUConvert:
    return B.CreateZExtOrTrunc(First, Result);
  case OpFConvert:
    return B.CreateFPCast(First, Result);
  case OpSNegate:
    return B.CreateNeg(First);
  case OpFNegate:
    return B.CreateFNeg(First);
  case OpNot:
  case OpLogicalNot:
    return B.CreateNot(First);
  case OpBitCount:
    return B.CreateZExtOrTrunc(B.CreateUnaryIntrinsic(Intrinsic::ctpop, First),
                               Result);
  case OpSelect:
    return B.CreateSelect(First, Operands[1].V, Last);
  case OpLoad:
    return Operands.size() == 1 ? B.CreateLoad(Result, First) : nullptr;
  case OpStore:
    return Operands.size() == 2 ? B.CreateStore(Last, First) : nullptr;
  case OpPtrAccessChain:
  case OpInBoundsPtrAccessChain:
    return B.CreateGEP(
        llvmPointee(Operands[0].Ty, *B.GetInsertBlock()->getModule()), First,
        map_to_vector(Operands.drop_front(),
                      [](const Typed &Index) { return Index.V; }),
        "",
        S.Number == OpPtrAccessChain ? GEPNoWrapFlags::none()
                                     : GEPNoWrapFlags::inBounds());
  case OpCompositeConstruct:
    return construct(B, Result, Operands);
  case OpCompositeExtract:
  case OpVectorExtractDynamic:
    return B.CreateExtractElement(First, Last);
  case OpCompositeInsert:
    return B.CreateInsertElement(Operands[1].V, First, Last);
  case OpVectorInsertDynamic:
    return B.CreateInsertElement(First, Operands[1].V, Last);
  case OpVectorShuffle:
    return B.CreateShuffleVector(
        First, Operands[1].V,
        map_to_vector(Operands.drop_front(2), [](const Typed &Index) {
          return int(cast<ConstantInt>(Index.V)->getSExtValue());
        }));
  case OpExpectKHR:
    return B.CreateIntrinsic(Intrinsic::expect, Result, {First, Last});
  case OpAssumeTrueKHR:
    return B.CreateAssumption(First);
  default:
    return nullptr;
  }
}

} // namespace oclgen::lowering
