// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each of LLVM's intrinsics stays, goes, becomes an OpenCL.std instruction, is
// rewritten, or is refused.

#include "legalize/Expand.h"
#include "legalize/Stages.h"
#include "support/Compat.h"
#include "support/Route.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

#include <spirv/unified1/OpenCL.std.h>

using namespace llvm;

namespace oclgen::lowering {
namespace {

/// An instruction that does what an intrinsic does with its first arguments.
struct Equivalent {
  Intrinsic::ID ID;
  OpenCLLIB::Entrypoints Number;
  const char *Name;
  unsigned Arguments = 1;
};

} // namespace

static constexpr Equivalent Equivalents[] = {
    {Intrinsic::abs, OpenCLLIB::SAbs, "s_abs"},
    {Intrinsic::acos, OpenCLLIB::Acos, "acos"},
    {Intrinsic::asin, OpenCLLIB::Asin, "asin"},
    {Intrinsic::atan, OpenCLLIB::Atan, "atan"},
    {Intrinsic::atan2, OpenCLLIB::Atan2, "atan2", 2},
    {Intrinsic::ceil, OpenCLLIB::Ceil, "ceil"},
    {Intrinsic::copysign, OpenCLLIB::Copysign, "copysign", 2},
    {Intrinsic::cos, OpenCLLIB::Cos, "cos"},
    {Intrinsic::cosh, OpenCLLIB::Cosh, "cosh"},
    {Intrinsic::ctlz, OpenCLLIB::Clz, "clz"},
    {Intrinsic::cttz, OpenCLLIB::Ctz, "ctz"},
    {Intrinsic::exp, OpenCLLIB::Exp, "exp"},
    {Intrinsic::exp10, OpenCLLIB::Exp10, "exp10"},
    {Intrinsic::exp2, OpenCLLIB::Exp2, "exp2"},
    {Intrinsic::fabs, OpenCLLIB::Fabs, "fabs"},
    {Intrinsic::floor, OpenCLLIB::Floor, "floor"},
    {Intrinsic::fma, OpenCLLIB::Fma, "fma", 3},
    {Intrinsic::frexp, OpenCLLIB::Frexp, "frexp"},
    {Intrinsic::fshl, OpenCLLIB::Rotate, "rotate", 3},
    {Intrinsic::ldexp, OpenCLLIB::Ldexp, "ldexp", 2},
    {Intrinsic::log, OpenCLLIB::Log, "log"},
    {Intrinsic::log10, OpenCLLIB::Log10, "log10"},
    {Intrinsic::log2, OpenCLLIB::Log2, "log2"},
    {Intrinsic::maxnum, OpenCLLIB::Fmax, "fmax", 2},
    {Intrinsic::minnum, OpenCLLIB::Fmin, "fmin", 2},
    {Intrinsic::modf, OpenCLLIB::Modf, "modf"},
    {Intrinsic::nearbyint, OpenCLLIB::Rint, "rint"},
    {Intrinsic::pow, OpenCLLIB::Pow, "pow", 2},
    {Intrinsic::powi, OpenCLLIB::Pown, "pown", 2},
    {Intrinsic::rint, OpenCLLIB::Rint, "rint"},
    {Intrinsic::round, OpenCLLIB::Round, "round"},
    {Intrinsic::roundeven, OpenCLLIB::Rint, "rint"},
    {Intrinsic::sadd_sat, OpenCLLIB::SAdd_sat, "s_add_sat", 2},
    {Intrinsic::sin, OpenCLLIB::Sin, "sin"},
    {Intrinsic::sinh, OpenCLLIB::Sinh, "sinh"},
    {Intrinsic::smax, OpenCLLIB::SMax, "s_max", 2},
    {Intrinsic::smin, OpenCLLIB::SMin, "s_min", 2},
    {Intrinsic::sqrt, OpenCLLIB::Sqrt, "sqrt"},
    {Intrinsic::ssub_sat, OpenCLLIB::SSub_sat, "s_sub_sat", 2},
    {Intrinsic::tan, OpenCLLIB::Tan, "tan"},
    {Intrinsic::tanh, OpenCLLIB::Tanh, "tanh"},
    {Intrinsic::trunc, OpenCLLIB::Trunc, "trunc"},
    {Intrinsic::uadd_sat, OpenCLLIB::UAdd_sat, "u_add_sat", 2},
    {Intrinsic::umax, OpenCLLIB::UMax, "u_max", 2},
    {Intrinsic::umin, OpenCLLIB::UMin, "u_min", 2},
    {Intrinsic::usub_sat, OpenCLLIB::USub_sat, "u_sub_sat", 2}};

/// Calls the intrinsic for each lane. It gives a vector, or a pair of them.
static Value *callForEachLane(IRBuilderBase &B, IntrinsicInst &Call) {
  auto *Pair = dyn_cast<StructType>(Call.getType());
  Type *Scalar = Call.getType()->getScalarType();
  if (Pair)
    Scalar = StructType::get(Pair->getElementType(0)->getScalarType(),
                             Pair->getElementType(1)->getScalarType());
  SmallVector<Value *> First, Second;
  for (unsigned Index = 0; Index < laneCount(*Call.getArgOperand(0)->getType());
       ++Index) {
    Value *Result = B.CreateIntrinsic(Scalar, Call.getIntrinsicID(),
                                      map_to_vector(Call.args(), [&](Value *V) {
                                        return lane(B, V, Index);
                                      }));
    First.push_back(Pair ? B.CreateExtractValue(Result, 0) : Result);
    if (Pair)
      Second.push_back(B.CreateExtractValue(Result, 1));
  }
  if (!Pair)
    return gather(B, Call.getType(), First);
  Value *Firsts = gather(B, Pair->getElementType(0), First);
  return pairOf(B, Firsts, gather(B, Pair->getElementType(1), Second));
}

/// OpenCL.std takes an int for each lane. No exponent is larger than one.
static Value *exponentFor(IRBuilderBase &B, Value *Exponent, Type *Float) {
  Type *Ty = Exponent->getType();
  if (unsigned Bits = Ty->getScalarSizeInBits(); Bits > 32)
    Exponent = B.CreateBinaryIntrinsic(
        Intrinsic::smax, ConstantInt::getSigned(Ty, INT32_MIN),
        B.CreateBinaryIntrinsic(Intrinsic::smin, Exponent,
                                ConstantInt::getSigned(Ty, INT32_MAX)));
  Exponent = B.CreateSExtOrTrunc(Exponent, Ty->getWithNewBitWidth(32));
  return Float->isVectorTy() && !Ty->isVectorTy()
             ? B.CreateVectorSplat(laneCount(*Float), Exponent)
             : Exponent;
}

static Value *writeEquivalent(IRBuilderBase &B, IntrinsicInst &Call,
                              const Equivalent &Entry, Route &Out) {
  spirv::Step S{spirv::Step::Extended, Entry.Number, Entry.Name};
  Type *Ty = Call.getArgOperand(0)->getType();
  SmallVector<Typed> Operands;
  for (unsigned Index = 0; Index < Entry.Arguments; ++Index)
    Operands.push_back(number(Call.getArgOperand(Index)));
  if (Entry.ID == Intrinsic::fshl)
    Operands.erase(Operands.begin());
  if (Entry.ID == Intrinsic::ldexp || Entry.ID == Intrinsic::powi)
    Operands.back() = number(exponentFor(B, Operands.back().V, Ty));
  if (!Call.getType()->isStructTy())
    return Out.writeStep(B, S, Ty, Operands);

  // The second result comes through a pointer.
  Type *Wanted = Call.getType()->getStructElementType(1);
  Type *Second = Wanted == Ty ? Ty : Wanted->getWithNewBitWidth(32);
  Operands.push_back(pointerTo(*Second, temporary(B, Second)));
  Value *First = Out.writeStep(B, S, Ty, Operands);
  Value *Stored = B.CreateLoad(Second, Operands.back().V);
  return pairOf(B, First,
                Wanted == Second ? Stored
                                 : B.CreateSExtOrTrunc(Stored, Wanted));
}

static Value *combine(IRBuilderBase &B, Intrinsic::ID Reduction, Value *X,
                      Value *Y) {
  switch (Reduction) {
  case Intrinsic::vector_reduce_add:
    return B.CreateAdd(X, Y);
  case Intrinsic::vector_reduce_mul:
    return B.CreateMul(X, Y);
  case Intrinsic::vector_reduce_and:
    return B.CreateAnd(X, Y);
  case Intrinsic::vector_reduce_or:
    return B.CreateOr(X, Y);
  case Intrinsic::vector_reduce_xor:
    return B.CreateXor(X, Y);
  case Intrinsic::vector_reduce_fadd:
    return B.CreateFAdd(X, Y);
  case Intrinsic::vector_reduce_fmul:
    return B.CreateFMul(X, Y);
  case Intrinsic::vector_reduce_smax:
    return B.CreateBinaryIntrinsic(Intrinsic::smax, X, Y);
  case Intrinsic::vector_reduce_smin:
    return B.CreateBinaryIntrinsic(Intrinsic::smin, X, Y);
  case Intrinsic::vector_reduce_umax:
    return B.CreateBinaryIntrinsic(Intrinsic::umax, X, Y);
  case Intrinsic::vector_reduce_umin:
    return B.CreateBinaryIntrinsic(Intrinsic::umin, X, Y);
  case Intrinsic::vector_reduce_fmax:
    return B.CreateMaxNum(X, Y);
  case Intrinsic::vector_reduce_fmin:
    return B.CreateMinNum(X, Y);
  case Intrinsic::vector_reduce_fmaximum:
    return B.CreateMaximum(X, Y);
  case Intrinsic::vector_reduce_fminimum:
    return B.CreateMinimum(X, Y);
  default:
    return nullptr;
  }
}

/// In the order of the lanes, from the first argument if there are two.
static Expansion reduce(IRBuilderBase &B, IntrinsicInst &Call) {
  Value *Vector = Call.getArgOperand(Call.arg_size() - 1);
  Value *Result = lane(B, Call.getArgOperand(0), 0);
  for (unsigned Index = Call.arg_size() == 1;
       Result && Index < laneCount(*Vector->getType()); ++Index)
    Result = combine(B, Call.getIntrinsicID(), Result, lane(B, Vector, Index));
  return Result ? Expansion(Result) : std::nullopt;
}

/// Loads or stores each lane that the mask has, under a branch of its own.
static Value *accessMasked(IRBuilderBase &B, IntrinsicInst &Call) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  bool Loads = !Call.getType()->isVoidTy();
  bool Packs = ID == Intrinsic::masked_expandload ||
               ID == Intrinsic::masked_compressstore;
  Value *Data = Loads ? *(Call.arg_end() - 1) : *Call.arg_begin();
  Value *Mask = Call.getArgOperand(Call.arg_size() - 1 - Loads);
  Value *Base = Call.getArgOperand(!Loads);
  Type *Element = Data->getType()->getScalarType();
  Value *Position = B.getInt32(0);
  SmallVector<Value *> Lanes;
  for (unsigned Index = 0; Index < laneCount(*Data->getType()); ++Index) {
    Value *Active = lane(B, Mask, Index), *Lane = lane(B, Data, Index);
    Value *Address = Base->getType()->isVectorTy()
                         ? lane(B, Base, Index)
                         : B.CreateGEP(Element, Base, Position);
    Position = B.CreateAdd(
        Position, Packs ? B.CreateZExt(Active, B.getInt32Ty()) : B.getInt32(1));
    BasicBlock *Head = Call.getParent();
    Instruction *Then = SplitBlockAndInsertIfThen(Active, Call.getIterator(),
                                                  /*Unreachable=*/false);
    B.SetInsertPoint(Then);
    Value *Loaded = Loads
                        ? B.CreateAlignedLoad(Element, Address, Align(1))
                        : (B.CreateAlignedStore(Lane, Address, Align(1)), Lane);
    B.SetInsertPoint(&Call);
    if (Loads) {
      PHINode *Chosen = B.CreatePHI(Element, 2);
      Chosen->addIncoming(Loaded, Then->getParent());
      Chosen->addIncoming(Lane, Head);
      Lanes.push_back(Chosen);
    }
  }
  return Loads ? gather(B, Call.getType(), Lanes) : nullptr;
}

static Value *maskPointer(IRBuilderBase &B, Value *Pointer, Value *Mask) {
  Value *Address = B.CreatePtrToInt(Pointer, Mask->getType());
  return B.CreatePtrAdd(Pointer,
                        B.CreateSub(B.CreateAnd(Address, Mask), Address));
}

static Expansion expandOther(IRBuilderBase &B, IntrinsicInst &Call) {
  switch (Call.getIntrinsicID()) {
  // These change no result. The source's own hints have another form by now.
  case Intrinsic::assume:
  case Intrinsic::codeview_annotation:
  case Intrinsic::donothing:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::invariant_end:
  case Intrinsic::lifetime_end:
  case Intrinsic::lifetime_start:
  case Intrinsic::prefetch:
  case Intrinsic::pseudoprobe:
  case Intrinsic::sideeffect:
  case Intrinsic::stackrestore:
  case Intrinsic::var_annotation:
  case Intrinsic::fake_use:
    return nullptr;
  case Intrinsic::invariant_start:
  case Intrinsic::stacksave:
    return PoisonValue::get(Call.getType());
  case Intrinsic::annotation:
  case Intrinsic::arithmetic_fence:
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::ptr_annotation:
  case Intrinsic::strip_invariant_group:
    return Call.getArgOperand(0);
  case Intrinsic::is_constant:
    return B.getInt1(isa<ConstantData>(Call.getArgOperand(0)));
  case Intrinsic::objectsize:
    return lowerObjectSizeCall(&Call, Call.getDataLayout(), nullptr,
                               /*MustSucceed=*/true);
  case Intrinsic::ptrmask:
    return maskPointer(B, Call.getArgOperand(0), Call.getArgOperand(1));
  case Intrinsic::masked_compressstore:
  case Intrinsic::masked_expandload:
  case Intrinsic::masked_gather:
  case Intrinsic::masked_load:
  case Intrinsic::masked_scatter:
  case Intrinsic::masked_store:
    return accessMasked(B, Call);
  default:
    if (Call.getCalledFunction()->getName().starts_with("llvm.vector.reduce."))
      return reduce(B, Call);
    if (Expansion New = expandIntegerIntrinsic(B, Call))
      return New;
    return expandFloatIntrinsic(B, Call);
  }
}

Expansion expandIntrinsic(IRBuilderBase &B, IntrinsicInst &Call, Route &Out) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  if (Call.getCalledFunction()->getName().starts_with("llvm.spv.") ||
      isa<DbgInfoIntrinsic>(Call))
    return std::nullopt;

  const Equivalent *Entry =
      find_if(Equivalents, [&](const Equivalent &Row) { return Row.ID == ID; });
  bool Stays = ID == Intrinsic::ctpop || ID == Intrinsic::fmuladd;
  // A funnel shift of one value is a rotation.
  if (Stays || (Entry != std::end(Equivalents) &&
                (ID != Intrinsic::fshl ||
                 Call.getArgOperand(0) == Call.getArgOperand(1)))) {
    Type *Ty = Call.getArgOperand(0)->getType();
    if (isLegalInMemory(*Ty))
      return Stays ? Expansion() : writeEquivalent(B, Call, *Entry, Out);
    if (isLegalInMemory(*Ty->getScalarType()))
      return callForEachLane(B, Call);
  }

  if (Expansion New = expandOther(B, Call))
    return New;
  reportUnsupported(Call);
  return Call.getType()->isVoidTy() ? nullptr
                                    : PoisonValue::get(Call.getType());
}

} // namespace oclgen::lowering
