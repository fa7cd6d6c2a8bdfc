// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The records of defs/spirv as model entries, each read on first use.

#ifndef OCLGEN_LOWERING_LOWERINGGRAMMAR_H
#define OCLGEN_LOWERING_LOWERINGGRAMMAR_H

#include "model/Lowering.h"
#include "sema/Context.h"

namespace oclgen {

class Grammar {
public:
  /// How an instruction's types relate; see InstructionTraits in the schema.
  enum class Typing : uint8_t { Other, Comparison, Integers, Floats, Bools };

  explicit Grammar(Context &C);

  /// Null for a record of another class.
  const Instruction *instruction(const llvm::Record &Def);
  const Enumerant *enumerant(const llvm::Record &Def);
  /// By name, for entries that the grammar is known to have.
  const Instruction &instruction(llvm::StringRef Name);
  const Enumerant &enumerant(llvm::StringRef Kind, llvm::StringRef Name);

  Typing typing(const Instruction &Op) const { return Typings.lookup(&Op); }
  /// Adds what \p S needs, unless \p Needs has it.
  void addNeeds(const Step &S, llvm::SmallVectorImpl<Need> &Needs);
  void setNamesResult(const Instruction &Op);
  /// Lists every core instruction and enumerant.
  void list(SpirvModel &Spirv);

private:
  const Enumerant *findCapability(llvm::StringRef Name);
  const Enumerant *chooseCapability(const GrammarEntry &Entry, const Step &S);
  bool needsAll(const GrammarEntry &Entry, const Step &S);

  Context &C;
  llvm::DenseMap<const llvm::Record *, Instruction *> Instructions;
  llvm::DenseMap<const llvm::Record *, const Enumerant *> Enumerants;
  llvm::DenseMap<llvm::StringRef, const Instruction *> InstructionsByName;
  llvm::DenseMap<llvm::StringRef, const Enumerant *> Capabilities;
  llvm::DenseMap<const Instruction *, Typing> Typings;
};

/// Fills in the tables of defs/schema/scopes.td.
void readScopes(Context &C, Grammar &G, SpirvModel &Spirv);
/// Fills in Spirv.Admitted, once every overload has its lowering.
void readAdmittedExtensions(Context &C, SpirvModel &Spirv);

} // namespace oclgen

#endif
