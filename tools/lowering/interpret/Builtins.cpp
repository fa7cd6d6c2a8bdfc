// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces each call of a builtin with the steps of its lowering.

#include "interpret/Instructions.h"
#include "interpret/Interpret.h"
#include "interpret/Scopes.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "support/Lookup.h"
#include "support/Route.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace oclgen::lowering {
namespace {

using spirv::Operand;
using spirv::Step;

class Interpreter {
public:
  Interpreter(const Builtin &Overload, CallInst &Call, Route &Out)
      : Overload(Overload), Arrays(*Overload.Arrays), Call(Call), Out(Out),
        M(*Call.getModule()), D(*Call.getFunction()),
        B(Call.getContext(), InstSimplifyFolder(M.getDataLayout())),
        Returned(Call.hasStructRetAttr() ? Call.getArgOperand(0) : nullptr) {}

  /// Erases the call.
  void lower();

private:
  Value *argument(unsigned Index) const {
    return Call.getArgOperand(Index + (Returned != nullptr));
  }
  const spirv::Type &type(uint32_t Index) const {
    return Index == spirv::ResultType ? Overload.result() : Arrays.Types[Index];
  }
  std::span<const Step> steps() const {
    return slice(Arrays.Steps, Overload.Lowering->Steps);
  }

  /// Settles on a lowering. Gives why the call can have none, or nothing.
  std::string choose();
  Type *irType(const spirv::Type &Ty) const;
  Typed evaluate(const Operand &Value);
  Value *run(const Step &S);

  Builtin Overload;
  const Pool &Arrays;
  CallInst &Call;
  Route &Out;
  const Module &M;
  Device D;
  IRBuilder<InstSimplifyFolder> B;
  /// Where a struct result goes.
  Value *Returned;
  SmallVector<Typed> Results;
};

} // namespace

static std::string versionText(unsigned Version) {
  return ("SPIR-V " + Twine(Version / 100) + "." + Twine(Version / 10 % 10))
      .str();
}

static std::string notConstant(unsigned Index) {
  return "argument " + std::to_string(Index + 1) + " must be a constant";
}

std::string Interpreter::choose() {
  const spirv::RunTimeForm &Other = Overload.Lowering->AtRunTime;
  if (D.spirvVersion() < Other.Before &&
      !isa<Constant>(argument(Other.Argument))) {
    if (!*Other.Extension || !D.has(Other.Extension))
      return notConstant(Other.Argument) + " before " +
             versionText(Other.Before);
    Overload.Lowering = &Arrays.Lowerings[Other.LoweringIndex];
  }

  if (Overload.Lowering->K == spirv::Lowering::None)
    return Overload.Lowering->Reason;
  if (Overload.Lowering->K == spirv::Lowering::Fallback)
    return "its fallback body was not linked";
  if (const spirv::Need *Unmet = Overload.unmetNeed(D))
    return *Unmet->Extension
               ? std::string("the device does not take ") + Unmet->Extension
               : "it needs " + versionText(Unmet->Version) +
                     ", and the target is " + versionText(D.spirvVersion());

  for (unsigned Index = 0; Index < Overload.parameterCount(); ++Index)
    if (Index < 64 && Overload.Signature->Constants >> Index & 1 &&
        !isa<Constant>(argument(Index)))
      return notConstant(Index);

  for (const Step &S : steps())
    if (!irType(type(S.TypeIndex)))
      return std::string("it makes a ") + type(S.TypeIndex).Name +
             ", which LLVM has no type for";
  return "";
}

/// A type that only the frontend can make is taken from the call.
Type *Interpreter::irType(const spirv::Type &Ty) const {
  if (Type *Plain = llvmType(Ty, M))
    return Plain;
  auto IsSame = [&](const spirv::Type &Other) {
    return Other.Shape == spirv::Type::Plain &&
           StringRef(Other.Mangling) == Ty.Mangling;
  };
  Type *Found = nullptr;
  if (IsSame(Overload.result()))
    Found = Returned ? Call.getParamStructRetType(0) : Call.getType();
  for (unsigned Index = 0; Index < Overload.parameterCount(); ++Index)
    if (!Found && IsSame(Overload.parameter(Index)))
      Found = argument(Index)->getType();
  if (Ty.Shape == spirv::Type::Plain)
    return Found ? Found : opaqueType(Ty.Mangling, M.getContext());
  auto *Image = dyn_cast_if_present<TargetExtType>(Found);
  if (!Image)
    return nullptr;
  return TargetExtType::get(M.getContext(),
                            Ty.Shape == spirv::Type::SampledImage
                                ? "spirv.SampledImage"
                                : "spirv.VmeImageINTEL",
                            Image->type_params(), Image->int_params());
}

Typed Interpreter::evaluate(const Operand &Value) {
  switch (Value.K) {
  case Operand::Parameter:
  case Operand::LiteralParameter:
    return {argument(Value.Value), Overload.parameter(Value.Value),
            Value.K == Operand::LiteralParameter};
  case Operand::Step:
    return Results[Value.Value];
  case Operand::Literal:
    return {B.getInt32(Value.Value), numberType(*B.getInt32Ty()), true};
  case Operand::DefaultScope:
    return word(B, defaultScope(Value.Value, D));
  case Operand::Constant:
    break;
  }
  const spirv::Type &Ty = type(Value.TypeIndex);
  Type *Plain = irType(Ty);
  if (Value.IsBarrierOrder)
    return {B.getInt32(barrierSemantics(Value.Value, D)), Ty};
  if (!Value.Value)
    return {Constant::getNullValue(Plain), Ty};
  if (Ty.ScalarKind == spirv::Type::Float)
    return {ConstantFP::get(Plain, double(Value.Value)), Ty};
  return {
      ConstantInt::get(
          Plain, APInt(64, Value.Value).trunc(Plain->getScalarSizeInBits())),
      Ty};
}

Value *Interpreter::run(const Step &S) {
  auto Operands =
      map_to_vector<8>(slice(Arrays.Operands, S.Operands),
                       [&](const Operand &Value) { return evaluate(Value); });
  const spirv::Type &Ty = type(S.TypeIndex);
  Type *Result = irType(Ty);
  SmallVector<Value *> Rest;
  std::optional<ArrayRef<Value *>> Further;
  if (Overload.Signature->Variadic && &S == &steps().back()) {
    append_range(Rest, drop_begin(Call.args(), Overload.parameterCount()));
    Further = Rest;
  }

  switch (S.K) {
  case Step::Core:
    if ((S.Number == spirv::OpExpectKHR ||
         S.Number == spirv::OpAssumeTrueKHR) &&
        Overload.unmetNeed(D, /*Optional=*/true))
      return Operands[0].V;
    // A finished module's arrays never reach the producer.
    if (Out.tables() == Tables::Target || !Result->isAggregateType())
      if (Value *Plain = emitPlain(B, S, Result, Operands))
        return Plain;
    [[fallthrough]];
  case Step::Extended:
  case Step::Variable:
  case Step::Call:
    return Out.write(B, {S, Ty, Result, Operands, Further,
                         Ty.ScalarKind == spirv::Type::Struct &&
                                 Ty.Shape == spirv::Type::Plain
                             ? Returned
                             : nullptr});
  case Step::Scope:
    return translateScope(B, Operands[0].V);
  case Step::Order:
    return translateOrder(B, Operands[0].V);
  case Step::Fences:
    return translateFences(B, Operands[0].V);
  }
  llvm_unreachable("a step of no kind");
}

void Interpreter::lower() {
  if (std::string Why = choose(); !Why.empty())
    return refuse(Call,
                  "cannot lower " + Overload.quoted() + " to SPIR-V: " + Why);
  for (const spirv::Need &N : slice(Arrays.Needs, Overload.Lowering->Needs))
    if (!N.Optional && (!N.Only64 || addressBits(M) == 64))
      Out.require(N);
  if (isa<FPMathOperator>(Call))
    B.setFastMathFlags(Call.getFastMathFlags());
  for (const Step &S : steps()) {
    B.SetInsertPoint(&Call);
    if (S.Unless >= 0)
      B.SetInsertPoint(SplitBlockAndInsertIfElse(
          Results[S.Unless].V, Call.getIterator(), /*Unreachable=*/false));
    Results.push_back({run(S), type(S.TypeIndex)});
  }
  if (!Call.getType()->isVoidTy())
    Call.replaceAllUsesWith(evaluate(Overload.Lowering->Result).V);
  Call.eraseFromParent();
}

/// The backend goes by the name alone, and would crash or emit the builtin.
static void refuseNamesake(Function &F) {
  for (CallInst *Call : callsOf(F))
    refuse(*Call, "cannot import '" + demangle(F.getName()) +
                      "': it is no builtin, but the SPIR-V backend takes it "
                      "for one; define it in this module or rename it");
}

void lowerBuiltins(Module &M, Route &Out) {
  // Gathered first, because a lowering may itself call a builtin's name.
  SmallVector<std::tuple<Function *, Builtin, SmallVector<CallInst *>>, 0> Work;
  for (Function &F : M)
    if (std::optional<Builtin> Overload = findBuiltin(F, Out.tables()))
      Work.emplace_back(&F, *Overload, callsOf(F));
    else if (F.getName().starts_with("_Z") && findNamesake(F))
      refuseNamesake(F);
  for (const auto &[F, Overload, Calls] : Work) {
    for (CallInst *Call : Calls)
      Interpreter(Overload, *Call, Out).lower();
    if (F->use_empty())
      F->eraseFromParent();
  }
}

} // namespace oclgen::lowering
