// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/DirectLowerings.h"

#include "derive/GenericRows.h"
#include "model/Selection.h"

using namespace llvm;

namespace oclgen {

static const GrammarEntry &entryOf(const Step &S) {
  if (S.Op)
    return *S.Op;
  return *S.Operands[0].Named;
}

const GrammarEntry &DirectLowering::entry() const { return entryOf(*Main); }

static bool isConstant(const Operand &Value) {
  return Value.K == Operand::Kind::Constant;
}

/// Whether it only brings a value into the form that another step takes, or
/// that OpenCL C returns.
static bool adapts(const Step &S, const Lowering &L) {
  if (S.K != Step::Kind::Instruction)
    return S.K != Step::Kind::Variable;
  StringRef Name = S.Op->Name;
  if (Name == "OpBitwiseOr")
    return any_of(S.Operands, [&](const Operand &Value) {
      return Value.K == Operand::Kind::Step &&
             L.Steps[Value.Value].K != Step::Kind::Variable &&
             !L.Steps[Value.Value].Op;
    });
  if (Name == "OpCompositeConstruct")
    return all_of(S.Operands, [](const Operand &Value) {
      return Value.K == Operand::Kind::Parameter;
    });
  if (Name == "OpBitcast")
    return S.Ty.F == ValueType::Form::Pointer;
  // A dimension is tested before it picks a variable's component.
  if (any_of(L.Steps, [](const Step &Other) {
        return Other.K == Step::Kind::Variable && Other.Operands.size() > 1;
      }))
    return Name == "OpULessThan" || Name == "OpSelect";
  if (Name == "OpINotEqual")
    return isConstant(S.Operands[1]) && S.Operands[1].Value == 0;
  return Name == "OpSelect" && all_of(S.Operands.drop_front(), isConstant);
}

/// Null unless there is exactly one.
static const Step *mainStep(const Lowering &L) {
  if (L.K != Lowering::Kind::Steps)
    return nullptr;
  if (L.Steps.size() == 1)
    return L.Steps[0].Op || L.Steps[0].K == Step::Kind::Variable
               ? L.Steps.data()
               : nullptr;
  return find_singleton<const Step>(L.Steps, [&](const Step &S, bool) {
    return adapts(S, L) ? nullptr : &S;
  });
}

/// The operands are the arguments in their order, and then only literals.
static bool passesArguments(const Overload &O, const Step &Main) {
  for (auto [Index, Given] : enumerate(Main.Operands)) {
    ArrayRef<Operand> Sources = Given.K == Operand::Kind::Step
                                    ? O.Lowered->Steps[Given.Value].Operands
                                    : ArrayRef(Given);
    for (const Operand &Source : Sources)
      if (Index < O.Parameters.size()
              ? Source.K != Operand::Kind::Parameter ||
                    std::cmp_not_equal(Source.Value, Index)
              : Source.K != Operand::Kind::Literal)
        return false;
  }
  return Main.Operands.size() >= O.Parameters.size();
}

static FirstArgument firstArgument(const Overload &O) {
  if (O.Parameters.empty())
    return FirstArgument::Any;
  const Type &Scalar = *ValueType::of(*O.Parameters[0].Ty).Base;
  if (Scalar.is(Type::Kind::Integer))
    return Scalar.Signed ? FirstArgument::Signed : FirstArgument::Unsigned;
  return Scalar.is(Type::Kind::Float) ? FirstArgument::Float
                                      : FirstArgument::Any;
}

static std::optional<DirectLowering> direct(ArrayRef<const Overload *> All,
                                            FirstArgument First) {
  const Overload &Front = *All.front();
  DirectLowering Row{Front.Name, Front.Owner, First, mainStep(*Front.Lowered),
                     Front.Parameters.size()};
  for (const Overload *O : All) {
    const Step *Main = mainStep(*O->Lowered);
    if (!Main || !Row.Main || &entryOf(*Main) != &Row.entry() ||
        Main->Saturated || Main->Rounding)
      return std::nullopt;
    Row.LeastArguments = std::min(Row.LeastArguments, O->Parameters.size());
    Row.MostArguments = std::max(Row.MostArguments, O->Parameters.size());
    // Producers have no code that rearranges an extended instruction's
    // operands.
    if (Main->Op && Main->Op->Extended && !passesArguments(*O, *Main))
      return std::nullopt;
    Row.InCore &=
        all_of(O->Lowered->Needs, [](const Need &N) { return N.Version != 0; });
  }
  return Row;
}

/// Each overload is one of core SPIR-V's conversions, or changes no bit.
static bool isConversion(ArrayRef<const Overload *> All) {
  return All.size() > 1 && all_of(All, [](const Overload *O) {
           const Lowering &L = *O->Lowered;
           return L.K == Lowering::Kind::Steps && L.Result &&
                  O->Parameters.size() == 1 && L.Steps.size() <= 1 &&
                  all_of(L.Steps, [](const Step &S) {
                    return S.Op && S.Op->Version &&
                           S.Op->Name.contains("Convert");
                  });
         });
}

std::vector<DirectLowering> collectDirectLowerings(const Selection &S) {
  std::vector<DirectLowering> Rows;
  for (const auto &[Name, All] : groupByName(S.overloads())) {
    if (isConversion(All)) {
      Rows.push_back({Name, All[0]->Owner, FirstArgument::Any, nullptr, 1, 1});
    } else if (auto Row = direct(All, FirstArgument::Any)) {
      Rows.push_back(*Row);
    } else {
      std::map<FirstArgument, std::vector<const Overload *>> ByFirst;
      for (const Overload *O : All)
        ByFirst[firstArgument(*O)].push_back(O);
      ByFirst.erase(FirstArgument::Any);
      for (const auto &[First, Some] : ByFirst)
        if (auto Part = direct(Some, First))
          Rows.push_back(*Part);
    }
  }
  return Rows;
}

} // namespace oclgen
