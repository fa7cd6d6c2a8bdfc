// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/ExpectedSteps.h"
#include "model/Tests.h"

using namespace llvm;

namespace oclgen {

StringRef testedConstant(const Model &M, const Overload &O,
                         const Parameter &P) {
  if (M.Tests->Constants.contains({O.Name, P.Name}))
    return "1";
  return P.Ty->is(Type::Kind::Enum) ? M.Tests->Values.lookup(P.Ty) : "";
}

static bool truncates(const Step &Of) {
  return (Of.Op->Name == "OpSConvert" || Of.Op->Name == "OpUConvert") &&
         !Of.Saturated && Of.Ty.Base->Bits != 0 &&
         Of.Ty.Base->Bits < Of.Operands[0].Ty.Base->Bits;
}

/// A device may lack the scope that a builtin has by default.
static int64_t onDevice(const Selection &S, const Operand &Value) {
  for (const MemoryScope &Scope : S.M.Spirv->Scopes)
    if (Scope.Scope == Value.Named && Scope.Otherwise && S.Device &&
        S.Device->Language.Version >= 300 &&
        !S.Device->Language.Macros.contains(Scope.Feature))
      return Scope.Otherwise->Value;
  return Value.Value;
}

/// The Scope that \p Of translates a constant argument to, or null.
static const Enumerant *knownScope(const Model &M, const Step &Of,
                                   const Overload &O) {
  if (Of.K != Step::Kind::Scopes ||
      Of.Operands[0].K != Operand::Kind::Parameter)
    return nullptr;
  StringRef Given = testedConstant(M, O, O.Parameters[Of.Operands[0].Value]);
  for (const MemoryScope &Scope : M.Spirv->Scopes)
    for (const NamedValue &Alias : Scope.OpenCL)
      if (Alias.Name == Given)
        return Scope.Scope;
  return nullptr;
}

static ExpectedOperand expectedOperand(const Selection &S, const Overload &O,
                                       const Operand &Value) {
  using Given = Operand::Kind;
  using Expected = ExpectedOperand::Kind;
  if (Value.K == Given::Step)
    if (const Enumerant *Scope =
            knownScope(S.M, O.Lowered->Steps[Value.Value], O))
      return {Expected::Constant, Scope->Value};
  if (Value.K == Given::Literal && !Value.Named)
    return {Expected::Number, Value.Value};
  if (Value.K == Given::Literal && Value.Value == Value.Named->Value)
    return {Expected::Enumerant, Value.Value, Value.Named->Name};
  // Zero may be an OpConstantNull.
  if (Value.K == Given::Constant && Value.Named && Value.Value != 0)
    return {Expected::Constant, onDevice(S, Value)};
  return {};
}

std::vector<ExpectedStep> expectedSteps(const Selection &S, const Overload &O) {
  std::vector<ExpectedStep> Steps;
  for (const Step &Next : O.Lowered->Steps) {
    if (Next.K == Step::Kind::Variable)
      Steps.push_back({Next});
    if (Next.K != Step::Kind::Instruction || Next.Op->Hint ||
        S.M.Tests->Glue.contains(Next.Op->Name))
      continue;
    Steps.push_back({Next, truncates(Next)});
    for (const Operand &Value : Next.Operands)
      Steps.back().Operands.push_back(expectedOperand(S, O, Value));
  }
  return Steps;
}

} // namespace oclgen
