// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operators of defs/schema/lowering.td, each as the steps it stands for.

#include "lowering/LoweringBuilder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

struct LoweringBuilder::Operator {
  StringLiteral Name;
  unsigned Fewest, Most;
  Operand (LoweringBuilder::*Build)(const Node &, Wanted);
};

const LoweringBuilder::Operator *LoweringBuilder::findOperator(StringRef Name) {
  using B = LoweringBuilder;
  constexpr unsigned Any = ~0U;
  static constexpr Operator Table[] = {
      {"apply", 1, Any, &B::onApply},
      {"array", 2, 2, &B::onArray},
      {"block", 1, Any, &B::onBlock},
      {"call", 1, Any, &B::onCall},
      {"compare", 2, 3, &B::onCompare},
      {"compareexchange", 6, 6, &B::onCompareExchange},
      {"constant", 2, 2, &B::onConstant},
      {"convert", 1, 3, &B::onConvert},
      {"dimension", 3, 3, &B::onDimension},
      {"eachcomponent", 2, 2, &B::onEachComponent},
      {"fallback", 0, 0, &B::onFallback},
      {"ifconstant", 5, 5, &B::onIfConstant},
      {"imagelayers", 1, 1, &B::onImageLayers},
      {"imagesize", 2, 2, &B::onImageSize},
      {"literal", 1, 1, &B::onLiteral},
      {"nonzero", 1, 1, &B::onNonZero},
      {"nothing", 0, 0, &B::onNothing},
      {"pointer", 2, 2, &B::onPointer},
      {"scope", 1, 1, &B::onScope},
      {"semantics", 1, 2, &B::onSemantics},
      {"splat", 1, 1, &B::onSplat},
      {"truth", 1, 1, &B::onTruth},
      {"typed", 2, 2, &B::onTyped},
      {"unlowered", 1, 1, &B::onUnlowered},
      {"variable", 1, 1, &B::onVariable}};
  const auto *Found =
      find_if(Table, [&](const Operator &Op) { return Op.Name == Name; });
  return Found == std::end(Table) ? nullptr : Found;
}

std::optional<Operand>
LoweringBuilder::builtInOperator(const Record &Op, const Node &N, Wanted Ty) {
  auto [Known, IsNew] = Operators.try_emplace(&Op);
  if (IsNew)
    Known->second = findOperator(Op.getName());
  const Operator *Found = Known->second;
  if (!Found)
    return std::nullopt;
  if (N.getNumArgs() < Found->Fewest || N.getNumArgs() > Found->Most)
    return fail(Found->Name, "'" + Found->Name + "' does not take " +
                                 Twine(N.getNumArgs()) + " operands");
  return (this->*Found->Build)(N, Ty);
}

//===-- Structure ---------------------------------------------------------===//

Operand LoweringBuilder::onApply(const Node &N, Wanted Ty) {
  return apply(written(N, 0), N, 1, Ty);
}

Operand LoweringBuilder::onTyped(const Node &N, Wanted) {
  Wanted Ty = typeAt(N, 0);
  Operand Value = operand(N, 1, Ty);
  if (Failed)
    return Value;
  if (!Value.Ty.sameAs(*Ty))
    return fail("typed", "this is " + Value.Ty.name() + ", not " + Ty->name());
  Value.Ty = *Ty;
  return Value;
}

Operand LoweringBuilder::onBlock(const Node &N, Wanted Ty) {
  unsigned Last = N.getNumArgs() - 1;
  for (unsigned Index = 0; Index < Last; ++Index) {
    Operand Value = operand(N, Index);
    if (N.getArgName(Index))
      Names.emplace_back(N.getArgNameStr(Index), Value);
  }
  return operand(N, Last, Ty);
}

Operand LoweringBuilder::onEachComponent(const Node &N, Wanted Outer) {
  Operand Whole = value(N, 0);
  ValueType Ty = Outer.value_or(Whole.Ty);
  if (!N.getArgName(0) || !Whole.Ty.isNumber() || Ty.Width != Whole.Ty.Width)
    return fail("eachcomponent", "'eachcomponent' takes a named value with as "
                                 "many components as its result");
  if (Ty.Width == 1)
    return operand(N, 1, Ty);
  Operands Parts;
  for (int64_t Index = 0; Index < Ty.Width; ++Index) {
    size_t Outside = Names.size();
    Names.emplace_back(N.getArgNameStr(0),
                       emit("OpCompositeExtract", std::nullopt,
                            {Whole, {Operand::Kind::Literal, Int, Index}}));
    Parts.push_back(operand(N, 1, Ty.withWidth(1)));
    Names.truncate(Outside);
  }
  return emit("OpCompositeConstruct", Ty, Parts);
}

Operand LoweringBuilder::onIfConstant(const Node &N, Wanted Ty) {
  Operand Argument = operand(N, 0), Version = operand(N, 1);
  const auto *Extension = dyn_cast_if_present<StringInit>(written(N, 3));
  if (Argument.K != Operand::Kind::Parameter ||
      Version.K != Operand::Kind::Literal || Version.Value <= 100 ||
      Version.Value >= 1000 || !Extension)
    return fail("ifconstant",
                "'ifconstant' takes a parameter, a SPIR-V version such as 150, "
                "a node, an extension's name and a node");
  if (!C.M.findOption(Extension->getValue()))
    return fail(Extension->getValue(),
                "unknown extension or feature '" + Extension->getValue() + "'");
  if (AtRunTime.Before || Replaced)
    return fail("ifconstant", "a builtin has at most one 'ifconstant', and a "
                              "Rewrite none");
  AtRunTime = {unsigned(Version.Value), unsigned(Argument.Value),
               Extension->getValue()};
  return operand(N, ForRunTime ? 4 : 2, Ty);
}

Operand LoweringBuilder::onNothing(const Node &, Wanted) {
  return constant(Void, 0);
}

Operand LoweringBuilder::onFallback(const Node &, Wanted) {
  if (O->Family->Fallback.empty())
    return fail("fallback", "(fallback) needs a Fallback body");
  Outcome = Lowering::Kind::Fallback;
  return constant(Void, 0);
}

Operand LoweringBuilder::onUnlowered(const Node &N, Wanted) {
  Reason = text(N, 0).value_or("");
  if (Reason.empty())
    return fail("unlowered", "(unlowered) needs a reason");
  Outcome = Lowering::Kind::None;
  return constant(Void, 0);
}

Operand LoweringBuilder::onCall(const Node &N, Wanted Ty) {
  if (!Replaced)
    return fail("call", "only a target's Rewrite can use 'call'");
  std::string Callee = text(N, 0).value_or("").str();
  for (const auto &[Bound, Value] : Names) {
    std::string Hole = ("{" + Bound + "}").str();
    bool IsLiteral = Value.K == Operand::Kind::Literal;
    if (size_t At = Callee.find(Hole); At != std::string::npos)
      Callee.replace(At, Hole.size(),
                     itostr(IsLiteral ? Value.Value : Value.Ty.Width));
  }
  return add(
      {Step::Kind::Call, nullptr, C.Store.save(Callee), Ty.value_or(Result)},
      operands(N, 1));
}

//===-- Values ------------------------------------------------------------===//

Operand LoweringBuilder::onLiteral(const Node &N, Wanted) {
  Operand Value = operand(N, 0);
  if (Value.K == Operand::Kind::Parameter &&
      O->Parameters[Value.Value].Constant)
    Value.K = Operand::Kind::LiteralParameter;
  else if (Value.K != Operand::Kind::Literal)
    return fail("literal", "a literal is a number or a constexpr parameter");
  return Value;
}

Operand LoweringBuilder::onConstant(const Node &N, Wanted) {
  Wanted Ty = typeAt(N, 0);
  Operand Number = operand(N, 1);
  if (!Ty || Number.K != Operand::Kind::Literal)
    return fail("constant", "a constant's value is a number");
  if (!Ty->isNumber() && !Ty->is(Type::Kind::Bool) && Number.Value)
    return fail("constant", "the only constant " + Ty->name() + " is 0");
  return constant(*Ty, Number.Value);
}

Operand LoweringBuilder::onSplat(const Node &N, Wanted) {
  Operand Value = value(N, 0);
  if (Value.Ty.Width > 1 || Result.Width == 1)
    return Value;
  return emit("OpCompositeConstruct", std::nullopt,
              Operands(Result.Width, Value));
}

Operand LoweringBuilder::bitcast(const Operand &Value, ValueType Ty) {
  return Value.Ty.sameAs(Ty) ? Value : emit("OpBitcast", Ty, {Value});
}

Operand LoweringBuilder::onPointer(const Node &N, Wanted) {
  Wanted Ty = typeAt(N, 0);
  Operand Value = value(N, 1);
  if (!Ty || Value.Ty.F != ValueType::Form::Pointer)
    return fail("pointer", "'pointer' takes a type and a pointer");
  Ty->F = ValueType::Form::Pointer;
  Ty->Space = Value.Ty.Space;
  return bitcast(Value, *Ty);
}

Operand LoweringBuilder::onArray(const Node &N, Wanted) {
  Operand Source = value(N, 0, Size), Count = operand(N, 1);
  if (Count.K != Operand::Kind::Literal || Count.Value < 1 || Count.Value > 16)
    return fail("array", "an array has 1 to 16 elements");
  ValueType Ty{Source.Ty.Base, nullptr, uint8_t(Count.Value),
               ValueType::Form::Array};
  if (Source.K == Operand::Kind::Constant && !Source.Value)
    return constant(Ty, 0);
  if (Source.Ty.F != ValueType::Form::Pointer)
    return fail("array", "'array' takes a pointer or 0");
  Operands Elements;
  for (int64_t Index = 0; Index < Count.Value; ++Index)
    Elements.push_back(emit("OpLoad", std::nullopt,
                            {emit("OpInBoundsPtrAccessChain", std::nullopt,
                                  {Source, constant(Size, Index)})}));
  return emit("OpCompositeConstruct", Ty, Elements);
}

static StringRef conversion(const Type &From, const Type &To, bool Saturated) {
  if (From.is(Type::Kind::Float))
    return To.is(Type::Kind::Float) ? "OpFConvert"
           : To.Signed              ? "OpConvertFToS"
                                    : "OpConvertFToU";
  if (To.is(Type::Kind::Float))
    return From.Signed ? "OpConvertSToF" : "OpConvertUToF";
  if (Saturated && From.Signed != To.Signed)
    return From.Signed ? "OpSatConvertSToU" : "OpSatConvertUToS";
  return From.Signed ? "OpSConvert" : "OpUConvert";
}

Operand LoweringBuilder::onConvert(const Node &N, Wanted Ty) {
  Operand Value = value(N, 0);
  Step S{Step::Kind::Instruction, nullptr, "", Ty.value_or(Result)};
  if (!Value.Ty.isNumber() || !S.Ty.isNumber() || S.Ty.Width != Value.Ty.Width)
    return fail("convert",
                "cannot convert " + Value.Ty.name() + " to " + S.Ty.name());
  const Type &From = *Value.Ty.Base, &To = *S.Ty.Base;
  bool Saturate = false;
  for (const Operand &Mode : operands(N, 1)) {
    if (Mode.Named && Mode.Named->Kind == "FPRoundingMode")
      S.Rounding = Mode.Named;
    else if (Mode.Named && Mode.Named->Name == "SaturatedConversion")
      Saturate = S.Ty.isInteger();
    else
      return fail("convert", "'convert' takes a saturation and a rounding");
  }

  S.Op = &G.instruction(conversion(From, To, Saturate));
  bool OwnSaturation = S.Op->Name.starts_with("OpSat");
  if (!OwnSaturation && Value.Ty.sameAs(S.Ty)) {
    Value.Ty = S.Ty;
    return Value;
  }
  S.Saturated = Saturate && !OwnSaturation;
  if (Value.Ty.isInteger() && S.Ty.isInteger()) {
    S.Rounding = nullptr;
    S.Saturated &= !From.Bits || To.Bits < From.Bits;
  }
  return add(S, Value);
}

//===-- Bools -------------------------------------------------------------===//

Operand LoweringBuilder::onCompare(const Node &N, Wanted) {
  return apply(written(N, 0), N, 1, std::nullopt);
}

Operand LoweringBuilder::onNonZero(const Node &N, Wanted) {
  Operand Value = value(N, 0);
  if (Value.Ty.is(Type::Kind::Bool))
    return Value;
  return emit("OpINotEqual", std::nullopt, {Value, constant(Value.Ty, 0)});
}

Operand LoweringBuilder::onTruth(const Node &N, Wanted Outer) {
  ValueType Ty = Outer.value_or(Result);
  Operand Holds = operand(N, 0, Bool.withWidth(Ty.Width));
  if (Holds.Ty != Bool.withWidth(Ty.Width))
    return fail("truth", "'truth' takes " + Bool.withWidth(Ty.Width).name() +
                             ", not " + Holds.Ty.name());
  if (Ty == Holds.Ty)
    return Holds;
  return emit("OpSelect", Ty,
              {Holds, constant(Ty, Ty.Width > 1 ? -1 : 1), constant(Ty, 0)});
}

//===-- Built-in variables and images -------------------------------------===//

Operand LoweringBuilder::variable(const Node &N, ValueType Ty,
                                  std::optional<Operand> Index) {
  Operands Values = {operand(N, 0)};
  if (!Values[0].Named || Values[0].Named->Kind != "BuiltIn")
    return fail("", "a built-in variable is named by a BuiltIn enumerant");
  if (Index)
    Values.push_back(*Index);
  return add({Step::Kind::Variable, nullptr, "", Ty}, Values);
}

Operand LoweringBuilder::onVariable(const Node &N, Wanted Ty) {
  return variable(N, Ty.value_or(Result), std::nullopt);
}

Operand LoweringBuilder::onDimension(const Node &N, Wanted) {
  Operand Index = value(N, 1, UInt);
  Operand InRange =
      emit("OpULessThan", std::nullopt, {Index, constant(Index.Ty, 3)});
  // Reading past a vector's end is undefined even if the value goes unused.
  Operand Safe =
      emit("OpSelect", std::nullopt, {InRange, Index, constant(Index.Ty, 0)});
  return emit("OpSelect", Size,
              {InRange, variable(N, Size, Safe), value(N, 2, Size)});
}

/// One of an image's dimensions, or without one its number of layers.
Operand LoweringBuilder::imageExtent(const Node &N,
                                     std::optional<unsigned> Dimension) {
  Operand Image = value(N, 0);
  if (!Image.Ty.is(Type::Kind::Image))
    return fail("", Image.Ty.name() + " is not an image");
  const ImageShape &Shape = Image.Ty.Base->Shape;
  bool IsBuffer = Shape.Dimension == "Buffer";
  unsigned Dimensions = IsBuffer ? 1 : Shape.Dimension.front() - '0';
  if (Dimension ? *Dimension >= Dimensions : !Shape.Arrayed)
    return fail("", Image.Ty.name() + " has no such size");

  // One query serves all the sizes that a lowering asks for.
  ValueType Ty = Int.withWidth(Dimensions + Shape.Arrayed);
  const Instruction &Query =
      G.instruction(IsBuffer || Shape.Multisampled ? "OpImageQuerySize"
                                                   : "OpImageQuerySizeLod");
  const auto *Earlier = find_if(Steps, [&](const Step &S) {
    return S.Op == &Query && S.Operands[0].K == Image.K &&
           S.Operands[0].Value == Image.Value;
  });
  Operands Values = {Image, constant(Int, 0)};
  Values.resize(Query.OperandKinds.size());
  Operand Sizes = Earlier == Steps.end() ? emit(Query, Ty, Values)
                                         : Operand{Operand::Kind::Step, Ty,
                                                   Earlier - Steps.begin()};
  if (Ty.Width == 1)
    return Sizes;
  return emit(
      "OpCompositeExtract", Int,
      {Sizes, {Operand::Kind::Literal, Int, Dimension.value_or(Dimensions)}});
}

Operand LoweringBuilder::onImageSize(const Node &N, Wanted) {
  Operand Dimension = operand(N, 1);
  if (Dimension.K != Operand::Kind::Literal)
    return fail("imagesize", "an image's dimension is 0, 1 or 2");
  return imageExtent(N, Dimension.Value);
}

Operand LoweringBuilder::onImageLayers(const Node &N, Wanted) {
  return imageExtent(N, std::nullopt);
}

//===-- Atomics -----------------------------------------------------------===//

Operand LoweringBuilder::translate(Step::Kind Table, const Operand &Value) {
  if (!Value.Ty.sameAs(Int) || Value.Named)
    return fail("", "a scope, an order or a set of flags is a 32-bit value");
  return add({Table, nullptr, "", Int}, Value);
}

Operand LoweringBuilder::onScope(const Node &N, Wanted) {
  Operand Scope = value(N, 0);
  return Scope.Named ? Scope : translate(Step::Kind::Scopes, Scope);
}

Operand LoweringBuilder::onSemantics(const Node &N, Wanted) {
  Operand Order = value(N, 0);
  if (!Order.Named)
    Order = translate(Step::Kind::Orders, Order);
  if (N.getNumArgs() == 1)
    return Order;

  Operand Storage = value(N, 1);
  if (Storage.Ty.F == ValueType::Form::Pointer) {
    // A relaxed access orders no memory, and the 1.2 environment wants zero.
    if (Order.Named && !Order.Value)
      return Order;
    const AddressSpace *Space = Storage.Ty.Space;
    Storage = constant(Int, 0);
    for (const MemoryFence &Fence : Spirv.Fences)
      if (is_contained(Fence.Spaces, Space))
        Storage.Value |= Fence.Semantics->Value;
  } else if (!Storage.Named) {
    Storage = translate(Step::Kind::Fences, Storage);
  }
  if (Storage.K == Operand::Kind::Constant && !Storage.Value)
    return Order;
  if (Order.K != Operand::Kind::Constant ||
      Storage.K != Operand::Kind::Constant)
    return emit("OpBitwiseOr", Int, {Order, Storage});
  Order.Value |= Storage.Value;
  return Order;
}

Operand LoweringBuilder::onCompareExchange(const Node &N, Wanted) {
  Operand Object = value(N, 0), Expected = value(N, 1), Desired = value(N, 2);
  ValueType Ty = Desired.Ty;
  if (Object.Ty.F != ValueType::Form::Pointer || !Ty.isNumber() ||
      Expected.Ty.F != ValueType::Form::Pointer)
    return fail("compareexchange",
                "'compareexchange' takes two pointers and a number first");

  // The instruction takes only integers, and C11 compares bits anyway.
  ValueType Bits = Ty;
  if (!Ty.isInteger()) {
    auto Found = find_if(C.M.Types, [&](const Type *T) {
      return T->is(Type::Kind::Integer) && T->Bits == Ty.Base->Bits;
    });
    if (Found == C.M.Types.end())
      return fail("compareexchange", "no integer is as wide as " + Ty.name());
    Bits.Base = *Found;
  }
  ValueType BitsPointer = Object.Ty;
  BitsPointer.Base = Bits.Base;

  Operand Guess = bitcast(emit("OpLoad", Ty, {Expected}), Bits);
  Operand Old =
      emit("OpAtomicCompareExchange", Bits,
           {bitcast(Object, BitsPointer), operand(N, 3), operand(N, 4),
            operand(N, 5), bitcast(Desired, Bits), Guess});
  Operand Equal = emit("OpIEqual", Bool, {Old, Guess});
  emit("OpStore", Void, {Expected, bitcast(Old, Ty)});
  // After a success, another work-item may already own *expected.
  if (!Failed)
    Steps.back().Unless = Equal.Value;
  return Equal;
}

} // namespace oclgen
