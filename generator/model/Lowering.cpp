// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Lowering.h"

#include "model/Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclgen {

ValueType ValueType::of(const Type &T) {
  ValueType Result;
  const Type *Base = T.Canonical;
  if (Base->is(Type::Kind::Pointer)) {
    Result.F = Form::Pointer;
    Result.Space = Base->Space;
    Base = Base->Element->Canonical;
  }
  if (Base->is(Type::Kind::Atomic)) {
    Result.Atomic = true;
    Base = Base->Element->Canonical;
  }
  Result.Width = Base->Width;
  Result.Base = Base->scalar().Canonical;
  return Result;
}

ValueType ValueType::pointee() const {
  return F == Form::Pointer ? ValueType{Base, nullptr, Width} : *this;
}

ValueType ValueType::withWidth(unsigned Components) const {
  ValueType Result = *this;
  Result.Width = Components;
  return Result;
}

bool ValueType::sameAs(const ValueType &Other) const {
  if (F != Other.F || Width != Other.Width || Space != Other.Space)
    return false;
  auto IntegerBits = [](const Type &T) -> std::optional<unsigned> {
    if (T.is(Type::Kind::Enum))
      return 32;
    return T.is(Type::Kind::Integer) ? std::optional(T.Bits) : std::nullopt;
  };
  return Base == Other.Base ||
         (IntegerBits(*Base) && IntegerBits(*Base) == IntegerBits(*Other.Base));
}

std::string ValueType::name() const {
  std::string Name = Base->Name.str();
  if (F == Form::Array)
    return Name + "[" + utostr(Width) + "]";
  if (Width > 1)
    Name += utostr(Width);
  if (F == Form::Pointer)
    return Space->Name.str() + (Atomic ? " atomic_" : " ") + Name + " *";
  if (F == Form::Plain)
    return Name;
  return (F == Form::SampledImage ? "sampled " : "VME ") + Name;
}

static std::string describe(const Operand &Value, const Overload &O) {
  switch (Value.K) {
  case Operand::Kind::Parameter:
  case Operand::Kind::LiteralParameter:
    return O.Parameters[Value.Value].Name.str();
  case Operand::Kind::Step:
    return "%" + itostr(Value.Value);
  case Operand::Kind::Constant:
  case Operand::Kind::Literal:
    break;
  }
  if (!Value.Named)
    return itostr(Value.Value);
  uint64_t OtherBits = Value.Value & ~uint64_t(Value.Named->Value);
  return Value.Named->Name.str() +
         (OtherBits ? "|0x" + utohexstr(OtherBits) : "");
}

static std::string operation(const Step &S) {
  switch (S.K) {
  case Step::Kind::Instruction:
    return (S.Op->Extended ? "OpExtInst " : "") + S.Op->Name.str();
  case Step::Kind::Variable:
    return "variable";
  case Step::Kind::Scopes:
    return "scope";
  case Step::Kind::Orders:
    return "order";
  case Step::Kind::Fences:
    return "fences";
  case Step::Kind::Call:
    return "call " + S.Callee.str();
  }
  llvm_unreachable("a step of no kind");
}

std::vector<std::string> Lowering::describe(const Overload &O) const {
  if (K == Kind::Fallback)
    return {"its fallback body"};
  if (K == Kind::None)
    return {"none: " + Reason.str()};

  std::vector<std::string> Lines;
  for (auto [Index, S] : enumerate(Steps)) {
    std::string Line = operation(S);
    if (!S.Ty.is(Type::Kind::Void))
      Line =
          ("%" + Twine(Index) + " = " + Line + " <" + S.Ty.name() + ">").str();
    for (const Operand &Value : S.Operands)
      Line += " " + oclgen::describe(Value, O);
    if (S.Saturated)
      Line += ", SaturatedConversion";
    if (S.Rounding)
      Line += ", FPRoundingMode " + S.Rounding->Name.str();
    if (S.Unless)
      Line += ", unless %" + utostr(*S.Unless);
    Lines.push_back(std::move(Line));
  }
  bool LastIsResult = Result && Result->K == Operand::Kind::Step &&
                      size_t(Result->Value) + 1 == Steps.size();
  if (Result && !LastIsResult)
    Lines.push_back("result " + oclgen::describe(*Result, O));
  if (Lines.empty())
    Lines.emplace_back("no instruction");
  if (AtRunTime.Instead) {
    Lines.push_back(("before SPIR-V " + Twine(AtRunTime.Before / 100) + "." +
                     Twine(AtRunTime.Before / 10 % 10) + ", unless " +
                     O.Parameters[AtRunTime.Argument].Name +
                     " is a constant, with " + AtRunTime.Extension + ":")
                        .str());
    for (const std::string &Line : AtRunTime.Instead->describe(O))
      Lines.push_back("  " + Line);
  }
  return Lines;
}

static std::vector<StringRef> distinct(ArrayRef<Need> Needs,
                                       StringRef Need::*Field) {
  std::vector<StringRef> Names;
  for (const Need &N : Needs)
    if (!(N.*Field).empty() && !is_contained(Names, N.*Field))
      Names.push_back(N.*Field);
  return Names;
}

std::vector<StringRef> Lowering::capabilities() const {
  return distinct(Needs, &Need::Capability);
}

std::vector<StringRef> Lowering::extensions() const {
  return distinct(Needs, &Need::Extension);
}

} // namespace oclgen
