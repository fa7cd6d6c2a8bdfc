// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types, constants and variables of a module: those that the producer
// wrote, and those that are added when they are first asked for.

#ifndef OCLGEN_LOWERING_FINISH_DECLARATIONS_H
#define OCLGEN_LOWERING_FINISH_DECLARATIONS_H

#include "finish/Binary.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

#include <map>

namespace llvm {
class Constant;
class ConstantExpr;
class GlobalVariable;
class Module;
class TargetExtType;
class Type;
} // namespace llvm

namespace oclgen::lowering::binary {

/// The name that \p M gives each of its functions.
llvm::DenseMap<Id, std::string> functionNames(const Module &M);

class Declarations {
public:
  Declarations(Module &M, const llvm::Module &Source);

  Id type(llvm::Type *Ty);
  Id functionType(Id Result, llvm::ArrayRef<Id> Parameters);
  /// A pointer in the storage class of the pointer type \p Like: to \p Pointee,
  /// or without one to bytes.
  Id pointerLike(Id Like, Id Pointee = 0);
  /// 0 for any other type than a pointer.
  Id pointee(Id Type) const { return Pointers.lookup(Type).second; }

  /// Reports a constant that SPIR-V cannot say.
  Id constant(llvm::Constant &C);
  /// The word of one of the producer's constants.
  uint32_t valueOf(Id Constant) const { return Values.lookup(Constant); }
  Id builtIn(uint32_t Number, llvm::Type *Ty);
  Id string(llvm::StringRef Text);
  Id openCLStd();

  /// The type of any value in the module, which may be changed.
  Id &typeOf(Id Value);

private:
  /// Adds it unless there is an equal one.
  Id declare(uint32_t Opcode, Id Type, Words Operands = {});
  Id add(uint32_t Opcode, Id Type, Words Operands);
  void note(const Instruction &I);
  Id newType(llvm::Type &Ty);
  Id opaqueType(const llvm::TargetExtType &Ty);
  Id newConstant(llvm::Constant &C);
  Id member(llvm::Constant &C);
  Id expression(llvm::ConstantExpr &E);
  Id operation(uint32_t Opcode, Id Type, llvm::ArrayRef<Id> Operands);
  Id variable(llvm::GlobalVariable &Variable);
  void link(Id Target, llvm::StringRef Name, spv::LinkageType Kind);
  Id refuse(llvm::Constant &C);

  Module &M;
  const llvm::Module &Source;
  std::map<std::vector<uint32_t>, Id> Declared;
  llvm::DenseMap<const void *, Id> Translated;
  /// Each pointer type's storage class and pointee.
  llvm::DenseMap<Id, std::pair<uint32_t, Id>> Pointers;
  llvm::DenseMap<Id, uint32_t> Values;
  llvm::DenseMap<uint32_t, Id> BuiltIns;
  llvm::StringMap<Id> Strings, Functions;
  std::vector<Id> Types;
};

} // namespace oclgen::lowering::binary

#endif
