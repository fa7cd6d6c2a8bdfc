// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The producer's declarations, and types.

#include "finish/Declarations.h"

#include "finish/Grammar.h"
#include "support/Device.h"
#include "support/Types.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace oclgen::lowering::binary {

DenseMap<Id, std::string> functionNames(const Module &M) {
  DenseMap<Id, std::string> Names;
  for (const Instructions &Function : M.Functions)
    Names[Function.front().Result];
  auto Note = [&](Id Target, ArrayRef<uint32_t> Name) {
    if (auto Found = Names.find(Target); Found != Names.end())
      Found->second = stringIn(Name);
  };
  for (const Instruction &I : M.Names)
    if (I.Opcode == spv::OpName)
      Note(I.Operands[0], ArrayRef(I.Operands).drop_front());
  for (const Instruction &I : M.Decorations)
    if (I.Opcode == spv::OpDecorate &&
        I.Operands[1] == spv::DecorationLinkageAttributes)
      Note(I.Operands[0], ArrayRef(I.Operands).drop_front(2));
  for (const Instruction &I : M.EntryPoints)
    Note(I.Operands[1], ArrayRef(I.Operands).drop_front(2));
  return Names;
}

static std::vector<uint32_t> keyOf(uint32_t Opcode, Id Type,
                                   ArrayRef<uint32_t> Operands) {
  std::vector<uint32_t> Key = {Opcode, Type};
  append_range(Key, Operands);
  return Key;
}

Declarations::Declarations(Module &M, const llvm::Module &Source)
    : M(M), Source(Source) {
  M.forEach([&](const Instruction &I) { typeOf(I.Result) = I.Type; });
  // The words of each scalar type.
  DenseMap<Id, unsigned> Sizes;
  for (Instruction &I : M.Globals) {
    if (I.Opcode == spv::OpTypeInt || I.Opcode == spv::OpTypeFloat)
      Sizes[I.Result] = divideCeil(I.Operands[0], 32);
    // Consumers take only an OpConstant as an index or a scope.
    if (I.Opcode == spv::OpConstantNull && Sizes.contains(I.Type)) {
      I.Opcode = spv::OpConstant;
      I.Operands.resize(Sizes[I.Type]);
    }
    if (I.Opcode == spv::OpConstant)
      Values[I.Result] = I.Operands[0];
    Declared.emplace(keyOf(I.Opcode, I.Type, I.Operands), I.Result);
    note(I);
  }
  for (const Instruction &I : M.Decorations)
    if (I.Opcode == spv::OpDecorate && I.Operands[1] == spv::DecorationBuiltIn)
      BuiltIns[I.Operands[2]] = I.Operands[0];
  // A producer may wrap a kernel in an entry point of the same name. A block is
  // then the function inside, which comes first.
  DenseMap<Id, std::string> Names = functionNames(M);
  for (const Instructions &Function : M.Functions)
    Functions.try_emplace(Names[Function.front().Result],
                          Function.front().Result);
}

Id &Declarations::typeOf(Id Value) {
  if (Value >= Types.size())
    Types.resize(Value + 1);
  return Types[Value];
}

void Declarations::note(const Instruction &I) {
  if (I.Opcode == spv::OpTypePointer)
    Pointers[I.Result] = {I.Operands[0], I.Operands[1]};
  typeOf(I.Result) = I.Type;
}

Id Declarations::add(uint32_t Opcode, Id Type, Words Operands) {
  M.Globals.push_back({Opcode, Type, M.newId(), std::move(Operands)});
  note(M.Globals.back());
  return M.Globals.back().Result;
}

Id Declarations::declare(uint32_t Opcode, Id Type, Words Operands) {
  Id &Found = Declared[keyOf(Opcode, Type, Operands)];
  if (!Found)
    Found = add(Opcode, Type, std::move(Operands));
  return Found;
}

Id Declarations::functionType(Id Result, ArrayRef<Id> Parameters) {
  Words Operands = {Result};
  append_range(Operands, Parameters);
  return declare(spv::OpTypeFunction, 0, Operands);
}

Id Declarations::pointerLike(Id Like, Id Pointee) {
  if (!Pointee)
    Pointee = type(Type::getInt8Ty(Source.getContext()));
  return declare(spv::OpTypePointer, 0, {Pointers.lookup(Like).first, Pointee});
}

static uint32_t storageClass(unsigned Space) {
  switch (Space) {
  case PrivateSpace:
    return spv::StorageClassFunction;
  case ConstantSpace:
    return spv::StorageClassUniformConstant;
  case LocalSpace:
    return spv::StorageClassWorkgroup;
  case GenericSpace:
    return spv::StorageClassGeneric;
  default:
    return spv::StorageClassCrossWorkgroup;
  }
}

/// "spirv.Name" is OpTypeName, with the same parameters.
Id Declarations::opaqueType(const TargetExtType &Ty) {
  StringRef Name = Ty.getName().substr(Ty.getName().find('.') + 1);
  const grammar::Instruction *Known = findInstruction(("OpType" + Name).str());
  if (!Known)
    return 0;
  Words Operands;
  for (Type *Parameter : Ty.type_params())
    Operands.push_back(type(Parameter));
  append_range(Operands, Ty.int_params());
  // Some are made of an image, whose parameters they have in IR.
  if (Known->Opcode != spv::OpTypeImage && Ty.getNumTypeParameters())
    Operands = {declare(spv::OpTypeImage, 0, Operands)};
  return declare(Known->Opcode, 0, Operands);
}

Id Declarations::newType(Type &Ty) {
  LLVMContext &Context = Ty.getContext();
  switch (Ty.getTypeID()) {
  case Type::VoidTyID:
    return declare(spv::OpTypeVoid, 0);
  case Type::HalfTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return declare(spv::OpTypeFloat, 0, {Ty.getScalarSizeInBits()});
  case Type::IntegerTyID:
    return Ty.isIntegerTy(1)
               ? declare(spv::OpTypeBool, 0)
               : declare(spv::OpTypeInt, 0, {Ty.getIntegerBitWidth(), 0});
  case Type::FixedVectorTyID:
    return declare(
        spv::OpTypeVector, 0,
        {type(Ty.getScalarType()), cast<FixedVectorType>(Ty).getNumElements()});
  case Type::ArrayTyID: {
    uint64_t Count = Ty.getArrayNumElements();
    Type *Length = Type::getIntNTy(Context, isUInt<31>(Count) ? 32 : 64);
    return declare(spv::OpTypeArray, 0,
                   {type(Ty.getArrayElementType()),
                    constant(*ConstantInt::get(Length, Count))});
  }
  case Type::StructTyID: {
    Words Members;
    for (Type *Member : Ty.subtypes())
      Members.push_back(type(Member));
    if (!cast<StructType>(Ty).isPacked())
      return declare(spv::OpTypeStruct, 0, Members);
    Id Packed = add(spv::OpTypeStruct, 0, Members);
    M.decorate(Packed, spv::DecorationCPacked);
    return Packed;
  }
  case Type::PointerTyID:
    return type(TypedPointerType::get(Type::getInt8Ty(Context),
                                      Ty.getPointerAddressSpace()));
  case Type::TypedPointerTyID: {
    auto &Pointer = cast<TypedPointerType>(Ty);
    return declare(spv::OpTypePointer, 0,
                   {storageClass(Pointer.getAddressSpace()),
                    type(Pointer.getElementType())});
  }
  case Type::TargetExtTyID:
    return opaqueType(cast<TargetExtType>(Ty));
  default:
    return 0;
  }
}

Id Declarations::type(Type *Ty) {
  if (Id Known = Translated.lookup(Ty))
    return Known;
  Id New = newType(*Ty);
  if (!New) {
    Ty->getContext().emitError("SPIR-V has no type " + quoted(*Ty));
    New = declare(spv::OpTypeVoid, 0);
  }
  return Translated[Ty] = New;
}

Id Declarations::string(StringRef Text) {
  Id &Found = Strings[Text];
  if (!Found) {
    Instruction String{spv::OpString, 0, Found = M.newId()};
    appendString(String.Operands, Text);
    M.Sources.insert(M.Sources.begin(), String);
  }
  return Found;
}

Id Declarations::openCLStd() {
  constexpr StringLiteral Name = "OpenCL.std";
  for (const Instruction &I : M.Imports)
    if (stringIn(I.Operands) == Name)
      return I.Result;
  M.Imports.push_back({spv::OpExtInstImport, 0, M.newId()});
  appendString(M.Imports.back().Operands, Name);
  return M.Imports.back().Result;
}

} // namespace oclgen::lowering::binary
