// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces each call of a builtin with the steps of its lowering.

#include "Device.h"
#include "Instructions.h"
#include "Lookup.h"
#include "Passes.h"
#include "Scopes.h"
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
  Interpreter(const Builtin &Overload, CallInst &Call)
      : Overload(Overload), Arrays(*Overload.Arrays), Call(Call),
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

  /// Why the call cannot be lowered; empty if it can.
  std::string obstacle() const;
  Type *irType(const spirv::Type &Ty) const;
  Typed evaluate(const Operand &Value);
  Value *run(const Step &S);

  const Builtin &Overload;
  const Pool &Arrays;
  CallInst &Call;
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

/// Before this version the lane of a broadcast has to be a constant.
static constexpr unsigned DynamicBroadcastVersion = 150;

std::string Interpreter::obstacle() const {
  if (Overload.Lowering->K == spirv::Lowering::None)
    return Overload.Lowering->Reason;
  if (Overload.Lowering->K == spirv::Lowering::Fallback)
    return "its fallback body was not linked";
  if (const spirv::Need *Unmet = Overload.unmetNeed(D))
    return *Unmet->Extension
               ? std::string("the device does not take ") + Unmet->Extension
               : "it needs " + versionText(Unmet->Version) +
                     ", and the target is " + versionText(D.spirvVersion());

  auto NotConstant = [](unsigned Index) {
    return "argument " + std::to_string(Index + 1) + " must be a constant";
  };
  for (unsigned Index = 0; Index < Overload.parameterCount(); ++Index)
    if (Index < 64 && Overload.Signature->Constants >> Index & 1 &&
        !isa<Constant>(argument(Index)))
      return NotConstant(Index);

  for (const Step &S : steps()) {
    std::span<const Operand> Operands = slice(Arrays.Operands, S.Operands);
    if (!irType(type(S.TypeIndex)))
      return std::string("it makes a ") + type(S.TypeIndex).Name +
             ", which LLVM has no type for";
    if (S.K == Step::Core && S.Number == spirv::OpGroupNonUniformBroadcast &&
        D.spirvVersion() < DynamicBroadcastVersion &&
        Operands.back().K == Operand::Parameter &&
        !isa<Constant>(argument(Operands.back().Value)))
      return NotConstant(Operands.back().Value) + " before " +
             versionText(DynamicBroadcastVersion);
  }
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
    return Found;
  auto *Image = dyn_cast_if_present<TargetExtType>(Found);
  if (!Image || Ty.Shape != spirv::Type::SampledImage)
    return nullptr;
  return TargetExtType::get(M.getContext(), "spirv.SampledImage",
                            Image->type_params(), Image->int_params());
}

Typed Interpreter::evaluate(const Operand &Value) {
  switch (Value.K) {
  case Operand::Parameter:
  case Operand::LiteralParameter:
    return {argument(Value.Value), Overload.parameter(Value.Value)};
  case Operand::Step:
    return Results[Value.Value];
  case Operand::Literal:
    return word(B, Value.Value);
  case Operand::DefaultScope:
    return word(B, defaultScope(Value.Value, D));
  case Operand::Constant:
    break;
  }
  const spirv::Type &Ty = type(Value.TypeIndex);
  Type *Plain = irType(Ty);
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
    return emitInstruction(B, S, Ty, Result, Operands);
  case Step::Extended:
    return callOverloadable(B, Twine("__spirv_ocl_") + S.Name, Result, Operands,
                            Further);
  case Step::Variable:
    for (Typed &Component : Operands)
      Component.Ty = numberType(*Component.V->getType());
    return callOverloadable(B, Twine("__spirv_BuiltIn") + S.Name, Result,
                            Operands);
  case Step::Call:
    return callOverloadable(B, S.Name, Result, Operands, Further,
                            Ty.ScalarKind == spirv::Type::Struct ? Returned
                                                                 : nullptr);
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
  if (std::string Why = obstacle(); !Why.empty())
    return refuse(Call,
                  "cannot lower " + Overload.quoted() + " to SPIR-V: " + Why);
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

void lowerBuiltins(Module &M) {
  // Gathered first, because a lowering may itself call a builtin's name.
  SmallVector<std::tuple<Function *, Builtin, SmallVector<CallInst *>>, 0> Work;
  for (Function &F : M)
    if (std::optional<Builtin> Overload = findBuiltin(F))
      Work.emplace_back(&F, *Overload, callsOf(F));
    else if (F.getName().starts_with("_Z") && findNamesake(F))
      refuseNamesake(F);
  for (const auto &[F, Overload, Calls] : Work) {
    for (CallInst *Call : Calls)
      Interpreter(Overload, *Call).lower();
    if (F->use_empty())
      F->eraseFromParent();
  }
}

} // namespace oclgen::lowering
