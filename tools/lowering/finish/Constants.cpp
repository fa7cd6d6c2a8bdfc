// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The declarations of constants and variables.

#include "llvm/IR/Constants.h"
#include "finish/Declarations.h"
#include "finish/Grammar.h"
#include "support/Types.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace oclgen::lowering::binary {

void Declarations::link(Id Target, StringRef Name, spv::LinkageType Kind) {
  Words Decoration = {spv::DecorationLinkageAttributes};
  appendString(Decoration, Name);
  Decoration.push_back(Kind);
  M.decorate(Target, Decoration);
}

Id Declarations::builtIn(uint32_t Number, Type *Ty) {
  if (Id Known = BuiltIns.lookup(Number))
    return Known;
  Id Variable = BuiltIns[Number] =
      add(spv::OpVariable,
          declare(spv::OpTypePointer, 0, {spv::StorageClassInput, type(Ty)}),
          {spv::StorageClassInput});
  M.decorate(Variable, {spv::DecorationBuiltIn, Number});
  M.decorate(Variable, spv::DecorationConstant);
  if (const grammar::Enumerant *Named = findBuiltIn(Number)) {
    std::string Name = std::string("__spirv_BuiltIn") + Named->Name;
    M.name(Variable, Name);
    link(Variable, Name, spv::LinkageTypeImport);
  }
  return Variable;
}

Id Declarations::variable(GlobalVariable &Variable) {
  Id Ty = type(TypedPointerType::get(Variable.getValueType(),
                                     Variable.getAddressSpace()));
  Words Operands = {Pointers.lookup(Ty).first};
  if (Variable.hasInitializer() && Variable.getAddressSpace() != LocalSpace)
    Operands.push_back(member(*Variable.getInitializer()));
  Id New = add(spv::OpVariable, Ty, Operands);
  if (Variable.hasName())
    M.name(New, Variable.getName());
  if (Variable.isConstant())
    M.decorate(New, spv::DecorationConstant);
  if (MaybeAlign Alignment = Variable.getAlign())
    M.decorate(New, {spv::DecorationAlignment, uint32_t(Alignment->value())});
  if (!Variable.hasLocalLinkage())
    link(New, Variable.getName(),
         Variable.isDeclaration() ? spv::LinkageTypeImport
                                  : spv::LinkageTypeExport);
  return New;
}

Id Declarations::operation(uint32_t Opcode, Id Type, ArrayRef<Id> Operands) {
  Words All = {Opcode};
  append_range(All, Operands);
  return declare(spv::OpSpecConstantOp, Type, All);
}

/// \p C with exactly its type in IR, and never a bare variable.
Id Declarations::member(Constant &C) {
  Type *Ty = C.getType();
  if (isa<UndefValue>(C))
    return constant(*Constant::getNullValue(Ty));
  Id Value = constant(C), Wanted = type(Ty);
  if (!isa<GlobalVariable>(C))
    return Value;
  if (typeOf(Value) != Wanted)
    return operation(spv::OpBitcast, Wanted, Value);
  Constant *Zero = ConstantInt::get(Source.getDataLayout().getIndexType(Ty), 0);
  return operation(spv::OpInBoundsPtrAccessChain, Wanted,
                   {Value, constant(*Zero)});
}

Id Declarations::refuse(Constant &C) {
  std::string Text;
  raw_string_ostream Stream(Text);
  C.printAsOperand(Stream, /*PrintType=*/false);
  C.getContext().emitError("cannot lower the initializer '" + Text +
                           "' to SPIR-V: it has no such constant");
  return declare(spv::OpUndef, type(C.getType()));
}

static uint32_t opcodeFor(const ConstantExpr &E) {
  switch (E.getOpcode()) {
  case llvm::Instruction::AddrSpaceCast:
    return E.getType()->getPointerAddressSpace() == GenericSpace
               ? spv::OpPtrCastToGeneric
               : spv::OpGenericCastToPtr;
  case llvm::Instruction::PtrToInt:
    return spv::OpConvertPtrToU;
  case llvm::Instruction::IntToPtr:
    return spv::OpConvertUToPtr;
  case llvm::Instruction::BitCast:
    return spv::OpBitcast;
  case llvm::Instruction::Trunc:
    return spv::OpUConvert;
  case llvm::Instruction::Add:
    return spv::OpIAdd;
  case llvm::Instruction::Sub:
    return spv::OpISub;
  case llvm::Instruction::Xor:
    return spv::OpBitwiseXor;
  default:
    return spv::OpNop;
  }
}

Id Declarations::expression(ConstantExpr &E) {
  const DataLayout &Layout = Source.getDataLayout();
  if (auto *Address = dyn_cast<GEPOperator>(&E)) {
    APInt Offset(Layout.getIndexTypeSizeInBits(E.getType()), 0);
    if (!Address->accumulateConstantOffset(Layout, Offset))
      return refuse(E);
    return operation(spv::OpPtrAccessChain, type(E.getType()),
                     {member(*E.getOperand(0)),
                      constant(*ConstantInt::get(E.getContext(), Offset))});
  }
  uint32_t Opcode = opcodeFor(E);
  if (Opcode == spv::OpNop)
    return refuse(E);
  Words Operands;
  for (Value *Operand : E.operand_values())
    Operands.push_back(member(*cast<Constant>(Operand)));
  return operation(Opcode, type(E.getType()), Operands);
}

static bool hasNull(const Type &Ty) {
  const auto *Opaque = dyn_cast<TargetExtType>(&Ty);
  return !Opaque || is_contained({"spirv.Event", "spirv.DeviceEvent",
                                  "spirv.ReserveId", "spirv.Queue"},
                                 Opaque->getName());
}

static bool hasAddress(const Constant &C) {
  return isa<GlobalValue, ConstantExpr>(C) ||
         any_of(C.operand_values(), [](const Value *Operand) {
           return hasAddress(*cast<Constant>(Operand));
         });
}

Id Declarations::newConstant(Constant &C) {
  if (auto *Variable = dyn_cast<GlobalVariable>(&C))
    return Variable->getParent() ? refuse(C) : variable(*Variable);
  if (auto *F = dyn_cast<Function>(&C))
    return Functions.lookup(F->getName());
  if (auto *E = dyn_cast<ConstantExpr>(&C))
    return expression(*E);

  Type *Ty = C.getType();
  Id Type = type(Ty);
  if (isa<UndefValue>(C) || !hasNull(*Ty))
    return declare(spv::OpUndef, Type);
  if (Ty->isIntegerTy(1))
    return declare(C.isNullValue() ? spv::OpConstantFalse : spv::OpConstantTrue,
                   Type);
  if (Ty->isIntegerTy() || Ty->isFloatingPointTy()) {
    APInt Bits = Ty->isIntegerTy()
                     ? C.getUniqueInteger()
                     : cast<ConstantFP>(C).getValue().bitcastToAPInt();
    Words Value = {Lo_32(Bits.getZExtValue()), Hi_32(Bits.getZExtValue())};
    Value.truncate(divideCeil(Bits.getBitWidth(), 32));
    return declare(spv::OpConstant, Type, Value);
  }
  if (C.isNullValue())
    return declare(spv::OpConstantNull, Type);
  if (!Ty->isAggregateType() && !Ty->isVectorTy())
    return refuse(C);
  Words Members;
  while (Constant *Member = C.getAggregateElement(Members.size()))
    Members.push_back(member(*Member));
  return declare(hasAddress(C) ? spv::OpSpecConstantComposite
                               : spv::OpConstantComposite,
                 Type, Members);
}

Id Declarations::constant(Constant &C) {
  if (Id Known = Translated.lookup(&C))
    return Known;
  Id New = newConstant(C);
  return Translated[&C] = New;
}

} // namespace oclgen::lowering::binary
