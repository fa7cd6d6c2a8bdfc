// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns the tree of one overload's lowering into steps.

#ifndef OCLGEN_LOWERING_LOWERINGBUILDER_H
#define OCLGEN_LOWERING_LOWERINGBUILDER_H

#include "lowering/LoweringGrammar.h"

namespace llvm {
class DagInit;
} // namespace llvm

namespace oclgen {

/// After an error, every function returns a placeholder and finish() gives a
/// lowering of kind None.
class LoweringBuilder {
public:
  LoweringBuilder(Context &C, Grammar &G, const SpirvModel &Spirv);

  /// Forgets all steps.
  void start(const Overload &O);
  /// Adds the steps of \p Tree, which \p Def holds. \p Bound are the names that
  /// it can use, besides those of \p Variables and the overload's parameters.
  using Name = std::pair<llvm::StringRef, Operand>;
  Operand evaluate(const llvm::Record &Def, const llvm::DagInit &Tree,
                   ValueType Result, const Row *Variables,
                   llvm::ArrayRef<Name> Bound = {});
  /// Adds a step that is already checked.
  Operand add(Step S, llvm::ArrayRef<Operand> Operands);
  Lowering &finish(const Operand &Result);

  /// The step whose needs a (call) takes over.
  const Step *Replaced = nullptr;
  /// Set by (fallback) and (unlowered).
  Lowering::Kind Outcome = Lowering::Kind::Steps;
  llvm::StringRef Reason;
  /// Which of its trees (ifconstant) takes, and what it says about the second.
  bool ForRunTime = false;
  RunTimeForm AtRunTime;

private:
  using Node = llvm::DagInit;
  using Wanted = std::optional<ValueType>;
  using Operands = llvm::SmallVector<Operand, 6>;
  struct Operator;

  Operand fail(llvm::StringRef Near, const llvm::Twine &Message);

  // Operands.
  const llvm::Init *written(const Node &N, unsigned Index) const;
  Operand operand(const Node &N, unsigned Index, Wanted Ty = std::nullopt);
  Operand named(llvm::StringRef Name);
  Operands operands(const Node &N, unsigned First = 0);
  /// An operand that is an id; a number becomes a constant of type \p Like.
  Operand value(const Node &N, unsigned Index, Wanted Like = std::nullopt);
  std::optional<llvm::StringRef> text(const Node &N, unsigned Index);
  Wanted typeAt(const Node &N, unsigned Index);
  static Operand constant(ValueType Ty, int64_t Value);

  // Instructions.
  Operand node(const Node &N, Wanted Ty);
  Operand apply(const llvm::Init *Op, const Node &N, unsigned First, Wanted Ty);
  const Instruction *select(const llvm::Record &Op, const Operands &Values);
  Operand emit(const Instruction &Op, Wanted Ty, Operands Values);
  Operand emit(llvm::StringRef Op, Wanted Ty, Operands Values);
  void markDeviceChoices(const Instruction &Op, Operands &Values);
  bool fitGrammar(const Instruction &Op, Operands &Values);
  ValueType defaultType(const Instruction &Op, const Operands &Values);
  void checkTypes(const Instruction &Op, ValueType Ty, const Operands &Values);

  // The operators of defs/schema/lowering.td.
  static const Operator *findOperator(llvm::StringRef Name);
  std::optional<Operand> builtInOperator(const llvm::Record &Op, const Node &N,
                                         Wanted Ty);
  Operand onApply(const Node &N, Wanted Ty);
  Operand onArray(const Node &N, Wanted Ty);
  Operand onBlock(const Node &N, Wanted Ty);
  Operand onCall(const Node &N, Wanted Ty);
  Operand onCompare(const Node &N, Wanted Ty);
  Operand onCompareExchange(const Node &N, Wanted Ty);
  Operand onConstant(const Node &N, Wanted Ty);
  Operand onConvert(const Node &N, Wanted Ty);
  Operand onDimension(const Node &N, Wanted Ty);
  Operand onEachComponent(const Node &N, Wanted Ty);
  Operand onFallback(const Node &N, Wanted Ty);
  Operand onIfConstant(const Node &N, Wanted Ty);
  Operand onImageLayers(const Node &N, Wanted Ty);
  Operand onImageSize(const Node &N, Wanted Ty);
  Operand onLiteral(const Node &N, Wanted Ty);
  Operand onNonZero(const Node &N, Wanted Ty);
  Operand onNothing(const Node &N, Wanted Ty);
  Operand onPointer(const Node &N, Wanted Ty);
  Operand onScope(const Node &N, Wanted Ty);
  Operand onSemantics(const Node &N, Wanted Ty);
  Operand onSplat(const Node &N, Wanted Ty);
  Operand onTruth(const Node &N, Wanted Ty);
  Operand onTyped(const Node &N, Wanted Ty);
  Operand onUnlowered(const Node &N, Wanted Ty);
  Operand onVariable(const Node &N, Wanted Ty);
  Operand imageExtent(const Node &N, std::optional<unsigned> Dimension);
  Operand translate(Step::Kind Table, const Operand &Value);
  Operand variable(const Node &N, ValueType Ty, std::optional<Operand> Index);
  Operand bitcast(const Operand &Value, ValueType Ty);

  Context &C;
  Grammar &G;
  const SpirvModel &Spirv;
  const ValueType Void, Bool, Int, UInt, Size;
  llvm::DenseMap<const llvm::Record *, const Operator *> Operators;

  const Overload *O = nullptr;
  const llvm::Record *Def = nullptr;
  const Row *Variables = nullptr;
  ValueType Result;
  bool Failed = false;
  llvm::SmallVector<Name> Names;
  llvm::SmallVector<Step, 8> Steps;
  llvm::SmallVector<Need> Needs;
};

} // namespace oclgen

#endif
