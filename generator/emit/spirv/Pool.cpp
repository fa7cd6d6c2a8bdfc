// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/spirv/Pool.h"

#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclgen {

static constexpr unsigned ResultType = ~0U;

std::vector<const Overload *> tableOrder(const Selection &S) {
  std::vector<const Overload *> All;
  for (const auto &Named : S.M.OverloadsByName)
    append_range(All, Named.second);
  if (!S.isWhole())
    erase_if(All, [&](const Overload *O) { return !S.includes(*O); });
  return All;
}

static StringRef kindName(const Type &Base) {
  switch (Base.K) {
  case Type::Kind::Void:
    return "Void";
  case Type::Kind::Bool:
    return "Bool";
  case Type::Kind::Enum:
    return "Signed";
  case Type::Kind::Integer:
    return Base.Signed ? "Signed" : "Unsigned";
  case Type::Kind::Float:
    return "Float";
  case Type::Kind::Struct:
    return "Struct";
  default:
    return "Opaque";
  }
}

unsigned Pool::add(const ValueType &Ty) {
  unsigned Space = Ty.Space ? Ty.Space->Number : 0;
  unsigned Shape =
      Space << 16 | unsigned(Ty.F) << 9 | unsigned(Ty.Atomic) << 8 | Ty.Width;
  auto [Known, IsNew] = KnownTypes.try_emplace({Ty.Base, Shape}, Types.size());
  if (!IsNew)
    return Known->second;

  static constexpr std::array Forms = {"Plain", "Pointer", "Array",
                                       "SampledImage", "VmeImage"};
  const Type &Base = *Ty.Base;
  bool IsEnum = Base.is(Type::Kind::Enum);
  std::string Mangling = Base.Mangling.str();
  if (IsEnum || Base.is(Type::Kind::Struct))
    Mangling = utostr(Base.Name.size()) + Base.Name.str();
  Types.add() << '{' << quote(Ty.name()) << ", " << quote(Mangling)
              << ", Type::" << kindName(Base) << ", "
              << (IsEnum ? 32 : Base.Bits) << ", " << unsigned(Ty.Width)
              << ", Type::" << Forms[unsigned(Ty.F)] << ", " << Space << ", "
              << toStringRef(Ty.Atomic) << '}';
  return Known->second;
}

unsigned Pool::relative(const ValueType &Ty) {
  return Ty == Result ? ResultType : add(Ty);
}

static std::string typeText(unsigned Index) {
  return Index == ResultType ? "ResultType" : utostr(Index);
}

void Pool::describe(const Operand &Value, Key &Words) {
  uint64_t Ty = Value.K == Operand::Kind::Constant ? relative(Value.Ty) : 0;
  Words.append({Ty << 8 | uint64_t(Value.K), uint64_t(Value.Value),
                uintptr_t(Value.Named)});
}

unsigned Pool::add(const Lowering &L, const Overload &O) {
  const RunTimeForm &Form = L.AtRunTime;
  unsigned AtRunTime = Form.Instead ? add(*Form.Instead, O) : 0;
  Result = ValueType::of(*O.Result);
  // Strings that the reader saved are unique, so their addresses compare.
  Key Words = {uint64_t(L.K), uintptr_t(L.Reason.data()), L.Steps.size()};
  for (const Step &S : L.Steps) {
    Words.append({uint64_t(relative(S.Ty)) << 32 | S.Operands.size() << 8 |
                      uint64_t(S.Saturated) << 7 | uint64_t(S.K),
                  S.Op ? uintptr_t(S.Op) : uintptr_t(S.Callee.data()),
                  uintptr_t(S.Rounding), S.Unless.value_or(~0U)});
    for (const Operand &Value : S.Operands)
      describe(Value, Words);
  }
  if (L.Result)
    describe(*L.Result, Words);
  for (const Need &N : L.Needs)
    Words.push_back(uintptr_t(N.Capability.data()) << 1 | N.Only64);
  if (Form.Instead)
    Words.append({Form.Before, Form.Argument, uintptr_t(Form.Extension.data()),
                  AtRunTime});

  auto [Index, IsNew] = KnownLowerings.intern(Words, Lowerings.size());
  if (IsNew)
    addRows(L, AtRunTime);
  return Index;
}

void Pool::printOperand(raw_ostream &OS, const Operand &Value) {
  static constexpr std::array Kinds = {"Parameter", "Step", "Constant",
                                       "Literal", "LiteralParameter"};
  OS << "{Operand::"
     << (Value.IsDefaultScope ? "DefaultScope" : Kinds[unsigned(Value.K)])
     << ", ";
  // The lowest number has no literal in C++.
  if (Value.Value == INT64_MIN)
    OS << "INT64_MIN";
  else
    OS << Decimal{Value.Value};
  if (Value.K == Operand::Kind::Constant)
    OS << ", " << typeText(relative(Value.Ty));
  if (Value.IsBarrierOrder)
    OS << ", true";
  OS << '}';
}

void Pool::addRow(const Step &S) {
  static constexpr std::array Kinds = {"Core",  "Variable", "Scope",
                                       "Order", "Fences",   "Call"};
  ArrayRef<Operand> Values = S.Operands;
  StringRef Name = S.Callee;
  unsigned Number = 0;
  const GrammarEntry *Entry = S.Op;
  if (S.K == Step::Kind::Variable)
    Entry = Values.consume_front().Named;
  if (Entry) {
    Name = Entry->Name;
    Number = Entry->Value;
  }

  raw_ostream &OS = Steps.add();
  OS << "{Step::"
     << (S.Op && S.Op->Extended ? "Extended" : Kinds[unsigned(S.K)]) << ", "
     << Decimal{Number} << ", " << quote(Name) << ", "
     << typeText(relative(S.Ty)) << ", {" << Decimal{Operands.size()} << ", "
     << Decimal{Values.size()} << '}';
  bool NamesResult = S.Op && S.Op->NamesResult;
  if (S.Saturated || S.Rounding || S.Unless || NamesResult)
    OS << ", " << toStringRef(S.Saturated) << ", "
       << (S.Rounding ? "Rounding::" + S.Rounding->Name.str()
                      : "Rounding::Default");
  if (S.Unless || NamesResult)
    OS << ", " << (S.Unless ? int(*S.Unless) : -1);
  if (NamesResult)
    OS << ", true";
  OS << '}';
  for (const Operand &Value : Values)
    printOperand(Operands.add(/*Packed=*/&Value != Values.begin()), Value);
}

void Pool::addRows(const Lowering &L, unsigned AtRunTime) {
  raw_ostream &OS = Lowerings.add();
  if (L.K == Lowering::Kind::Fallback) {
    OS << "{Lowering::Fallback}";
    return;
  }
  if (L.K == Lowering::Kind::None) {
    OS << "{Lowering::None, {}, {}, {}, " << quote(L.Reason) << '}';
    return;
  }
  OS << "{Lowering::Instructions, {" << Decimal{Steps.size()} << ", "
     << Decimal{L.Steps.size()} << "}, {" << Decimal{Needs.size()} << ", "
     << Decimal{L.Needs.size()} << '}';
  if (L.Result)
    printOperand(OS << ", ", *L.Result);
  if (const RunTimeForm &Form = L.AtRunTime; Form.Instead)
    OS << (L.Result ? "" : ", {}") << ", \"\", {" << Form.Before << ", "
       << Form.Argument << ", " << quote(Form.Extension) << ", " << AtRunTime
       << '}';
  OS << '}';
  for (const Step &S : L.Steps)
    addRow(S);
  for (const Need &N : L.Needs)
    Needs.add() << '{' << quote(N.Capability) << ", " << quote(N.Extension)
                << ", " << Decimal{N.Version} << ", " << toStringRef(N.Optional)
                << (N.Only64 ? ", true}" : "}");
}

void Pool::print(raw_ostream &OS) const {
  for (const Rows *Array : {&Types, &Operands, &Steps, &Needs, &Lowerings})
    Array->print(OS);
}

} // namespace oclgen
