// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/SpirvFunctions.h"

#include "model/Selection.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace oclgen {

/// A frontend reaches the instruction through its own operators and
/// intrinsics. The grammar numbers these in runs.
static bool isPlainIR(const Instruction &Op, const SpirvModel &Spirv) {
  static constexpr std::pair<StringLiteral, StringLiteral> Runs[] = {
      {"OpLoad", "OpPtrAccessChain"},
      {"OpInBoundsPtrAccessChain", "OpCopyObject"},
      {"OpConvertPtrToU", "OpConvertPtrToU"},
      {"OpConvertUToPtr", "OpVectorTimesScalar"},
      {"OpOrdered", "OpNot"}};
  const auto Opcode = [&](StringRef Name) {
    auto Found = find_if(Spirv.Instructions,
                         [&](const Instruction *I) { return I->Name == Name; });
    return Found == Spirv.Instructions.end() ? 0 : (*Found)->Value;
  };
  return Op.Hint || (!Op.Extended && any_of(Runs, [&](const auto &Run) {
           return Op.Value >= Opcode(Run.first) &&
                  Op.Value <= Opcode(Run.second);
         }));
}

static bool cxxCanName(const ValueType &T) {
  if (T.F != ValueType::Form::Plain && T.F != ValueType::Form::Pointer)
    return false;
  if (T.Base->is(Type::Kind::Struct))
    return false;
  // A vector of bools has no ABI, and one of size_t no name.
  return T.Width == 1 || (!T.Base->is(Type::Kind::Bool) && T.Base->Bits != 0);
}

namespace {

/// Few guards recur often, so they are cached.
class GuardFinder {
public:
  void fillIn(SpirvFunction &F) {
    SmallVector<Condition, 4> Parts;
    const auto Note = [&](const ValueType &T) {
      F.OnlyOpenCL |=
          T.Base->is(Type::Kind::Image) || T.Base->is(Type::Kind::Opaque);
      for (const Condition C :
           {T.Base->Guard, T.Space ? T.Space->Guard : Always})
        if (C != Always && !is_contained(Parts, C))
          Parts.push_back(C);
    };
    Note(F.Model->Ty);
    for (const SpirvParameter &P : F.Parameters)
      Note(P.Ty);
    // Not every device has every access to such a type.
    F.Guard = F.OnlyOpenCL ? F.Source->Guard : allOf(Parts);
  }

private:
  Condition allOf(const SmallVector<Condition, 4> &Parts) {
    for (const auto &[Known, Guard] : Cache)
      if (Known == Parts)
        return Guard;
    return Cache.emplace_back(Parts, Condition::allOf(Parts)).second;
  }

  const Condition Always;
  std::vector<std::pair<SmallVector<Condition, 4>, Condition>> Cache;
};

class Collector {
public:
  explicit Collector(const Selection &Wanted)
      : Wanted(Wanted), Int{Wanted.M.findType("int")} {}

  void add(const Overload &O, const Lowering &L, bool OnTarget) {
    for (const Step &S : L.Steps)
      if (S.K == Step::Kind::Variable ||
          (S.K == Step::Kind::Instruction && !isPlain(*S.Op)))
        add(O, S, OnTarget);
  }

  std::vector<SpirvFunction> finish() &&;

private:
  bool isPlain(const Instruction &Op) {
    const auto [It, New] = Plain.try_emplace(&Op);
    if (New)
      It->second = isPlainIR(Op, *Wanted.M.Spirv);
    return It->second;
  }
  SpirvParameter parameter(const Overload &O, const Step &S, size_t I) const;
  void add(const Overload &O, const Step &S, bool OnTarget);

  const Selection &Wanted;
  const ValueType Int;
  std::vector<SpirvFunction> Functions;
  DenseMap<const Instruction *, bool> Plain;
  /// The functions with one hash of instruction, decorations and parameters.
  DenseMap<hash_code, SmallVector<unsigned, 2>> Similar;
};

} // namespace

/// Scopes, semantics and constant operands are always int, so that a call with
/// an enumerant has one overload to choose.
SpirvParameter Collector::parameter(const Overload &O, const Step &S,
                                    size_t I) const {
  const Operand &Value = S.Operands[I];
  const bool IsWord = S.K == Step::Kind::Variable ||
                      Value.K == Operand::Kind::Literal ||
                      Value.K == Operand::Kind::LiteralParameter ||
                      Value.Ty.is(Type::Kind::Enum) ||
                      (Value.K == Operand::Kind::Parameter &&
                       O.Parameters[Value.Value].Constant) ||
                      (I < S.Op->OperandKinds.size() &&
                       !S.Op->OperandKinds[I].starts_with("IdRef"));
  if (IsWord)
    return {.Ty = Int, .Word = true};
  ValueType Ty = Value.Ty;
  Ty.Atomic = false;
  return {Ty, Value.K == Operand::Kind::Parameter &&
                  O.Parameters[Value.Value].Ty->Const};
}

/// What a step computes: its instruction, or its built-in variable.
static const GrammarEntry *subject(const Step &S) {
  if (S.K == Step::Kind::Variable)
    return S.Operands[0].Named;
  return S.Op;
}

void Collector::add(const Overload &O, const Step &S, bool OnTarget) {
  SpirvFunction F{&S, &O};
  size_t Hash = reinterpret_cast<uintptr_t>(subject(S)) +
                reinterpret_cast<uintptr_t>(S.Rounding) * 7 + S.Saturated;
  for (size_t I = S.K == Step::Kind::Variable; I < S.Operands.size(); ++I) {
    const ValueType T = F.Parameters.emplace_back(parameter(O, S, I)).Ty;
    // A pointer to size_t would make the calls on uint or ulong ambiguous.
    if (!cxxCanName(T) ||
        (T.Space && T.Base->is(Type::Kind::Integer) && T.Base->Bits == 0))
      return;
    Hash = Hash * 31 + reinterpret_cast<uintptr_t>(T.Base) + T.Width +
           reinterpret_cast<uintptr_t>(T.Space) * 3;
  }
  if (!cxxCanName(S.Ty))
    return;

  SmallVector<unsigned, 2> &Candidates = Similar[hash_value(Hash)];
  SpirvFunction *Found = nullptr;
  for (const unsigned Index : Candidates) {
    SpirvFunction &Old = Functions[Index];
    const Step &Other = *Old.Model;
    if (subject(Other) != subject(S) || Other.Rounding != S.Rounding ||
        Other.Saturated != S.Saturated ||
        !equal(Old.Parameters, F.Parameters,
               [](const SpirvParameter &A, const SpirvParameter &B) {
                 return A.Ty == B.Ty;
               }))
      continue;
    if (Other.Ty == S.Ty) {
      Found = &Old;
      break;
    }
  }
  if (!Found) {
    Candidates.push_back(Functions.size());
    Found = &Functions.emplace_back(std::move(F));
  }
  Found->Const &= O.Attrs.Const || S.K == Step::Kind::Variable;
  // Given both suffixes in one name, LLVM's backend drops both decorations.
  Found->OnTarget |= OnTarget && !(S.Saturated && S.Rounding);
  Found->Selected |= Wanted.isWhole() || Wanted.includes(O);
}

std::vector<SpirvFunction> Collector::finish() && {
  erase_if(Functions, [](const SpirvFunction &F) { return !F.Selected; });
  GuardFinder Guards;
  for (SpirvFunction &F : Functions)
    Guards.fillIn(F);
  return std::move(Functions);
}

std::vector<SpirvFunction> collectSpirvFunctions(const Selection &S) {
  // Names depend on all the specs, so that a selection renames nothing.
  Collector All(S);
  for (const Builtin *Family : S.M.Builtins)
    for (const Overload &O : Family->Overloads) {
      if (!O.Lowered || O.Variadic || O.isClangOnly())
        continue;
      All.add(O, *O.Lowered, !O.Lowered->onTarget());
      if (const Lowering *Instead = O.Lowered->onTarget())
        All.add(O, *Instead, true);
    }
  return std::move(All).finish();
}

} // namespace oclgen
