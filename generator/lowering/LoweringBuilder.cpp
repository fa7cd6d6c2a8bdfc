// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Operands and instructions. LoweringOperators.cpp has the other operators.

#include "lowering/LoweringBuilder.h"

#include "model/Spelling.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

static ValueType typeNamed(const Model &M, StringRef Name) {
  return ValueType::of(*M.findType(Name));
}

LoweringBuilder::LoweringBuilder(Context &C, Grammar &G,
                                 const SpirvModel &Spirv)
    : C(C), G(G), Spirv(Spirv), Void(typeNamed(C.M, "void")),
      Bool(typeNamed(C.M, "bool")), Int(typeNamed(C.M, "int")),
      UInt(typeNamed(C.M, "uint")), Size(typeNamed(C.M, "size_t")) {}

void LoweringBuilder::start(const Overload &Next) {
  O = &Next;
  Replaced = nullptr;
  Outcome = Lowering::Kind::Steps;
  Reason = "";
  AtRunTime = {};
  Failed = false;
  Steps.clear();
  Needs.clear();
}

Operand LoweringBuilder::evaluate(const Record &Holder, const DagInit &Tree,
                                  ValueType Ty, const Row *Bindings,
                                  ArrayRef<Name> Bound) {
  Def = &Holder;
  Variables = Bindings;
  Result = Ty;
  Names.assign(Bound.begin(), Bound.end());
  Operand Value = node(Tree, Ty);
  if (Outcome == Lowering::Kind::Steps && Ty != Void && !Value.Ty.sameAs(Ty))
    return fail("", "the lowering gives " + Value.Ty.name() + ", but '" +
                        O->Name + "' returns " + Ty.name());
  return Value;
}

Operand LoweringBuilder::add(Step S, ArrayRef<Operand> Values) {
  S.Operands = C.Store.copy(Values);
  G.addNeeds(S.K == Step::Kind::Call ? *Replaced : S, Needs);
  Steps.push_back(S);
  return {Operand::Kind::Step, S.Ty, int64_t(Steps.size() - 1)};
}

Lowering &LoweringBuilder::finish(const Operand &Value) {
  auto &L = C.Store.make<Lowering>();
  L.K = Failed ? Lowering::Kind::None : Outcome;
  L.Reason = Reason;
  if (L.K != Lowering::Kind::Steps)
    return L;
  L.Steps = C.Store.copy(ArrayRef(Steps));
  L.Needs = C.Store.copy(ArrayRef(Needs));
  if (!O->Result->is(Type::Kind::Void))
    L.Result = Value;
  return L;
}

Operand LoweringBuilder::fail(StringRef Near, const Twine &Message) {
  // Later errors in one tree follow from the first.
  if (!std::exchange(Failed, true))
    C.Diags.error({Def, Near}, Message);
  return constant(Int, 0);
}

//===-- Operands ----------------------------------------------------------===//

Operand LoweringBuilder::constant(ValueType Ty, int64_t Value) {
  return {Operand::Kind::Constant, Ty, Value};
}

/// An operand as the spec has it, with a family variable replaced. Null for
/// any other name.
const Init *LoweringBuilder::written(const Node &N, unsigned Index) const {
  const Init *Value = N.getArg(Index);
  if (!isa<UnsetInit>(Value) || !N.getArgName(Index))
    return Value;
  StringRef Name = N.getArgNameStr(Index);
  Value = Variables ? Variables->value(Name) : nullptr;
  if (!Value ||
      any_of(Names, [&](const auto &Bound) { return Bound.first == Name; }) ||
      any_of(O->Parameters, [&](const Parameter &P) { return P.Name == Name; }))
    return nullptr;
  return Value;
}

Operand LoweringBuilder::named(StringRef Wanted) {
  for (const auto &[Bound, Value] : reverse(Names))
    if (Bound == Wanted)
      return Value;
  for (auto [Index, P] : enumerate(O->Parameters))
    if (P.Name == Wanted)
      return {Operand::Kind::Parameter, ValueType::of(*P.Ty), int64_t(Index)};
  Suggestion Nearest(Wanted);
  for (const Parameter &P : O->Parameters)
    Nearest.consider(P.Name);
  return fail(C.Store.save(("$" + Wanted).str()),
              "'$" + Wanted + "' is not a parameter or a value" +
                  Nearest.hint());
}

Operand LoweringBuilder::operand(const Node &N, unsigned Index, Wanted Ty) {
  const Init *Value = written(N, Index);
  if (!Value)
    return named(N.getArgNameStr(Index));
  if (const auto *Inner = dyn_cast<DagInit>(Value))
    return node(*Inner, Ty);
  if (const auto *Number = dyn_cast<IntInit>(Value))
    return {Operand::Kind::Literal, Int, Number->getValue()};
  if (const auto *Record = dyn_cast<DefInit>(Value))
    if (const Enumerant *E = G.enumerant(*Record->getDef()))
      return {Operand::Kind::Literal, Int, E->Value, E};
  return fail("", Value->getAsString() + " cannot be an operand");
}

LoweringBuilder::Operands LoweringBuilder::operands(const Node &N,
                                                    unsigned First) {
  Operands Values;
  for (unsigned Index = First; Index < N.getNumArgs(); ++Index) {
    if (isa_and_present<UnsetInit>(written(N, Index)))
      continue;
    Operand Value = operand(N, Index);
    Operand *Last = Values.empty() ? nullptr : &Values.back();
    if (Value.Named && Value.Named->IsMaskBit && Last && Last->Named &&
        Last->Named->Kind == Value.Named->Kind &&
        Value.Named->Kind != "MemorySemantics")
      Last->Value |= Value.Value;
    else
      Values.push_back(Value);
  }
  return Values;
}

Operand LoweringBuilder::value(const Node &N, unsigned Index, Wanted Like) {
  Operand Value = operand(N, Index);
  if (Value.K == Operand::Kind::Literal) {
    Value.K = Operand::Kind::Constant;
    Value.Ty = Like.value_or(Int);
  }
  return Value;
}

std::optional<StringRef> LoweringBuilder::text(const Node &N, unsigned Index) {
  if (const auto *Text = dyn_cast_if_present<StringInit>(written(N, Index)))
    return Text->getValue();
  std::string Op = N.getOperator()->getAsString();
  fail(C.Store.save(Op), "'" + Op + "' takes a string first");
  return std::nullopt;
}

LoweringBuilder::Wanted LoweringBuilder::typeAt(const Node &N, unsigned Index) {
  std::optional<StringRef> Text = text(N, Index);
  if (!Text)
    return std::nullopt;
  if (const Type *Ty = C.type(*Def, *Text, O->Bindings))
    return ValueType::of(*Ty);
  Failed = true;
  return std::nullopt;
}

//===-- Instructions ------------------------------------------------------===//

Operand LoweringBuilder::node(const Node &N, Wanted Ty) {
  if (const auto *Op = dyn_cast<DefInit>(N.getOperator()))
    if (std::optional<Operand> Value = builtInOperator(*Op->getDef(), N, Ty))
      return *Value;
  return apply(N.getOperator(), N, 0, Ty);
}

/// Applies an instruction or a ByKind to the operands from \p First on.
Operand LoweringBuilder::apply(const Init *Op, const Node &N, unsigned First,
                               Wanted Ty) {
  const auto *Record = dyn_cast_if_present<DefInit>(Op);
  if (!Record)
    return fail("", "an instruction is missing here");
  Operands Values = operands(N, First);
  const Instruction *Chosen = select(*Record->getDef(), Values);
  return Chosen ? emit(*Chosen, Ty, std::move(Values)) : constant(Int, 0);
}

static const Operand *firstValue(ArrayRef<Operand> Values) {
  const auto *Found = find_if(Values, [](const Operand &Value) {
    return Value.K != Operand::Kind::Literal && !Value.Named;
  });
  return Found == Values.end() ? nullptr : Found;
}

const Instruction *LoweringBuilder::select(const Record &Op,
                                           const Operands &Values) {
  if (const Instruction *Plain = G.instruction(Op))
    return Plain;
  if (!Op.isSubClassOf("ByKind")) {
    fail(Op.getName(), "'" + Op.getName() + "' is not an instruction");
    return nullptr;
  }
  size_t Skipped = Op.getValueAsInt("Decider");
  const Operand *Decider =
      firstValue(ArrayRef(Values).drop_front(std::min(Skipped, Values.size())));
  if (!Decider) {
    fail("ByKind", "ByKind has no operand to decide by");
    return nullptr;
  }
  const Type &Scalar = *Decider->Ty.Base;
  StringRef Field = Scalar.is(Type::Kind::Float) ? "ForFloat"
                    : Scalar.Signed              ? "ForSigned"
                                                 : "ForUnsigned";
  const Record &Chosen = *Op.getValueAsDef(Field);
  if (Chosen.getName() != "Uncovered")
    return select(Chosen, Values);
  fail("ByKind", "ByKind has no instruction for " + Scalar.Name);
  return nullptr;
}

/// Checks \p Values against the grammar, and makes constants of the numbers
/// that stand where it wants an id.
bool LoweringBuilder::fitGrammar(const Instruction &Op, Operands &Values) {
  const Operand *First = firstValue(Values);
  ValueType Number =
      First && First->Ty.pointee().isNumber() ? First->Ty.pointee() : Int;
  SmallVector<StringRef, 8> Kinds(reverse(Op.OperandKinds));
  for (auto [Index, Value] : enumerate(Values)) {
    auto Reject = [&, Position = Index + 1](const Twine &Problem) {
      fail(Op.Name,
           "operand " + Twine(Position) + " of " + Op.Name + " " + Problem);
      return false;
    };
    if (Kinds.empty())
      return Reject("is one too many");
    StringRef Kind = Kinds.back();
    Kind = Kind.drop_back(Kind.ends_with('?') || Kind.ends_with('*'));
    if (!Kinds.back().ends_with("*"))
      Kinds.pop_back();

    bool IsWord = Value.K == Operand::Kind::Literal ||
                  Value.K == Operand::Kind::LiteralParameter;
    if (Kind == "IdRef") {
      if (Value.Named && IsWord)
        return Reject("must be a value, not a " + Value.Named->Kind);
      if (Value.K == Operand::Kind::LiteralParameter || Value.Ty == Void)
        return Reject("must be a value");
      if (IsWord)
        Value = constant(Number, Value.Value);
    } else if (Kind.consume_front("Id")) {
      bool Computed = Value.K == Operand::Kind::Step && Value.Ty.sameAs(Int);
      if (Value.Named ? Value.Named->Kind != Kind : !Computed)
        return Reject("must be a " + Kind);
      if (IsWord)
        Value.K = Operand::Kind::Constant;
    } else if (Kind.starts_with("Literal")) {
      if (!IsWord || Value.Named)
        return Reject("must be a literal");
    } else if (!Value.Named || Value.Named->Kind != Kind) {
      return Reject("must be a " + Kind);
    } else {
      append_range(Kinds, reverse(Value.Named->OperandKinds));
    }
  }
  if (Kinds.empty() || Kinds.back().ends_with("?") ||
      Kinds.back().ends_with("*"))
    return true;
  fail(Op.Name, Op.Name + " lacks operand " + Twine(Values.size() + 1) +
                    ", of kind " + Kinds.back());
  return false;
}

ValueType LoweringBuilder::defaultType(const Instruction &Op,
                                       const Operands &Values) {
  const Operand *First = firstValue(Values);
  if (!First)
    return Int;
  ValueType Ty = First->Ty;
  if (G.typing(Op) == Grammar::Typing::Comparison)
    return Bool.withWidth(Ty.Width);
  if (Op.Name == "OpAny" || Op.Name == "OpAll")
    return Bool;
  if (Op.Name == "OpSelect")
    return Values[1].Ty;
  if (Op.Name == "OpCompositeExtract" || Op.Name == "OpVectorExtractDynamic")
    return {Ty.Base};
  if (Op.Name == "OpCompositeConstruct")
    return Ty.withWidth(Values.size());
  if (Op.Name == "OpVectorShuffle")
    return Ty.withWidth(Values.size() - 2);
  if (Op.Name == "OpSampledImage")
    Ty.F = ValueType::Form::SampledImage;
  if (Op.Name == "OpVmeImageINTEL")
    Ty.F = ValueType::Form::VmeImage;
  return Op.Name.ends_with("AccessChain") ? Ty : Ty.pointee();
}

void LoweringBuilder::checkTypes(const Instruction &Op, ValueType Ty,
                                 const Operands &Values) {
  Grammar::Typing Typing = G.typing(Op);
  if (Typing == Grammar::Typing::Other)
    return;
  ValueType Common = Values[0].Ty;
  bool Compares = Typing == Grammar::Typing::Comparison;
  ValueType Gives = Compares ? Bool.withWidth(Common.Width) : Common;
  bool TakesIntegers = Typing == Grammar::Typing::Integers ||
                       (Compares && Op.OperandKinds.size() == 2 &&
                        !Op.Name.contains_insensitive("ord"));
  bool Fits = TakesIntegers                      ? Common.isInteger()
              : Typing == Grammar::Typing::Bools ? Common.is(Type::Kind::Bool)
                                                 : Common.is(Type::Kind::Float);
  if (!Fits)
    fail(Op.Name, Op.Name + " does not take " + Common.name());
  else if (!Values.back().Ty.sameAs(Common))
    fail(Op.Name, "the operands of " + Op.Name + " differ: " + Common.name() +
                      " and " + Values.back().Ty.name());
  else if (!Ty.sameAs(Gives))
    fail(Op.Name, Op.Name + " gives " + Gives.name() + ", not " + Ty.name());
}

/// Marks the scope and the order that the builtin's caller did not choose, and
/// that not every device takes.
void LoweringBuilder::markDeviceChoices(const Instruction &Op,
                                        Operands &Values) {
  // Only a memory scope narrows: a clock's scope, say, does not.
  if (!is_contained(Op.OperandKinds, "IdMemorySemantics"))
    return;
  for (Operand &Value : Values)
    Value.IsDefaultScope = any_of(Spirv.Scopes, [&](const MemoryScope &Scope) {
      return Scope.Otherwise && Scope.Scope == Value.Named;
    });
  if (Op.Name != "OpControlBarrier" && Op.Name != "OpMemoryBarrier")
    return;

  auto Mark = [&](Operand &Value) {
    Value.IsBarrierOrder = any_of(Spirv.Orders, [&](const MemoryOrder &Order) {
      return Order.Semantics == Value.Named;
    });
  };
  if (Values.back().K != Operand::Kind::Step)
    return Mark(Values.back());
  // (semantics) joins an order to flags that are known only at run time.
  Step &Join = Steps[Values.back().Value];
  Operands Parts(Join.Operands);
  for_each(Parts, Mark);
  Join.Operands = C.Store.copy(ArrayRef(Parts));
}

Operand LoweringBuilder::emit(const Instruction &Op, Wanted Ty,
                              Operands Values) {
  if (Failed || !fitGrammar(Op, Values))
    return constant(Int, 0);
  // An extended instruction has a result even where its type is void.
  if (!Op.HasResult)
    Ty = Void;
  else if (!Ty || (Ty == Void && !Op.Extended))
    Ty = defaultType(Op, Values);
  checkTypes(Op, *Ty, Values);
  markDeviceChoices(Op, Values);
  return add({Step::Kind::Instruction, &Op, "", *Ty}, Values);
}

Operand LoweringBuilder::emit(StringRef Op, Wanted Ty, Operands Values) {
  return emit(G.instruction(Op), Ty, std::move(Values));
}

} // namespace oclgen
