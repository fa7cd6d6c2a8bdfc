// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Gives every overload its lowering, and the target's where that differs.

#include "lowering/LoweringBuilder.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {
namespace {

/// Applies defs/targets to true lowerings.
class TargetRewriter {
public:
  TargetRewriter(Context &C, Grammar &G, SpirvModel &Spirv);

  /// Null if the target takes \p L as it is.
  const Lowering *rewrite(const Overload &O, const Lowering &L);

private:
  using Names = SmallVector<LoweringBuilder::Name>;

  bool matches(const DagInit &Pattern, ArrayRef<Operand> Values, Names &Bound);
  bool takes(const Step &S) const;
  /// Why the target cannot take \p L; empty if it can.
  std::string obstacle(const Lowering &L) const;
  Lowering &applyRewrites(const Overload &O, const Lowering &L);

  Context &C;
  Grammar &G;
  const Target &Producer;
  LoweringBuilder Builder;
  DenseSet<const Instruction *> Accepted;
  DenseMap<const Instruction *, std::vector<const Record *>> Rewrites;
};

} // namespace

TargetRewriter::TargetRewriter(Context &C, Grammar &G, SpirvModel &Spirv)
    : C(C), G(G), Producer(Spirv.Producer), Builder(C, G, Spirv) {
  for (const Record *Def : C.definitions("Target")) {
    if (!Producer.Name.empty())
      C.Diags.error({Def}, "the specs already have a Target, " + Producer.Name);
    Spirv.Producer = {Def->getName(), Def->getValueAsString("Title"),
                      Def->getValueAsListOfStrings("Extensions")};
    for (const Record *Op : Def->getValueAsListOfDefs("Instructions"))
      Accepted.insert(G.instruction(*Op));
  }
  for (const Record *Def : C.definitions("RuntimeCall"))
    Spirv.Producer.RuntimeCalls.push_back(
        {Def->getValueAsString("BuiltinName"), Def->getValueAsString("Symbol"),
         Def->getValueAsString("Callee"), Def->getValueAsString("Reason"),
         Def->getValueAsInt("Word")});
  for (const Record *Def : C.definitions("Rewrite")) {
    const auto *Op =
        dyn_cast<DefInit>(Def->getValueAsDag("Pattern")->getOperator());
    if (const Instruction *Matched =
            Op ? G.instruction(*Op->getDef()) : nullptr)
      Rewrites[Matched].push_back(Def);
    else
      C.Diags.error({Def}, "a pattern starts with an instruction");
  }
}

bool TargetRewriter::matches(const DagInit &Pattern, ArrayRef<Operand> Values,
                             Names &Bound) {
  if (Pattern.getNumArgs() != Values.size())
    return false;
  Bound.clear();
  for (auto [Index, Value] : enumerate(Values)) {
    const Init *Wanted = Pattern.getArg(Index);
    bool Known =
        Value.K == Operand::Kind::Literal || Value.K == Operand::Kind::Constant;
    if (const auto *Number = dyn_cast<IntInit>(Wanted);
        Number && (!Known || Value.Value != Number->getValue()))
      return false;
    if (const auto *Named = dyn_cast<DefInit>(Wanted);
        Named && Value.Named != G.enumerant(*Named->getDef()))
      return false;
    if (const auto *Suffix = dyn_cast<StringInit>(Wanted);
        Suffix && !StringRef(Value.Ty.name()).ends_with(Suffix->getValue()))
      return false;
    if (Pattern.getArgName(Index))
      Bound.emplace_back(Pattern.getArgNameStr(Index), Value);
  }
  return true;
}

bool TargetRewriter::takes(const Step &S) const {
  return !S.Op || S.Op->Extended || Accepted.contains(S.Op);
}

std::string TargetRewriter::obstacle(const Lowering &L) const {
  for (const Need &N : L.Needs)
    if (!N.Extension.empty() && !is_contained(Producer.Extensions, N.Extension))
      return (Producer.Title + " cannot write " + N.Extension).str();
  for (const Step &S : L.Steps)
    if (!takes(S))
      return (Producer.Title + " cannot write this " + S.Op->Name).str();
  return "";
}

Lowering &TargetRewriter::applyRewrites(const Overload &O, const Lowering &L) {
  Builder.start(O);
  SmallVector<Operand, 8> Results;
  auto Renumber = [&](Operand Value) {
    if (Value.K != Operand::Kind::Step)
      return Value;
    Operand New = Results[Value.Value];
    New.Ty = Value.Ty;
    return New;
  };
  for (Step S : L.Steps) {
    auto Values = map_to_vector<8>(S.Operands, Renumber);
    if (S.Unless)
      S.Unless = Results[*S.Unless].Value;
    Names Bound;
    const Record *Match = nullptr;
    if (auto Found = Rewrites.find(S.Op); Found != Rewrites.end())
      for (const Record *Def : Found->second)
        if (!Match && matches(*Def->getValueAsDag("Pattern"), Values, Bound))
          Match = Def;
    Builder.Replaced = &S;
    Results.push_back(
        Match ? Builder.evaluate(*Match, *Match->getValueAsDag("Replacement"),
                                 S.Ty, nullptr, Bound)
              : Builder.add(S, Values));
    if (Builder.Outcome != Lowering::Kind::Steps)
      return Builder.finish({});
  }
  return Builder.finish(L.Result ? Renumber(*L.Result) : Operand());
}

const Lowering *TargetRewriter::rewrite(const Overload &O, const Lowering &L) {
  if (L.K != Lowering::Kind::Steps || Producer.Name.empty())
    return nullptr;
  Names Bound;
  bool Rewritten = any_of(L.Steps, [&](const Step &S) {
    auto Found = Rewrites.find(S.Op);
    return Found != Rewrites.end() &&
           any_of(Found->second, [&](const Record *Def) {
             return matches(*Def->getValueAsDag("Pattern"), S.Operands, Bound);
           });
  });
  Lowering *Result = Rewritten ? &applyRewrites(O, L) : nullptr;
  if (std::string Why = obstacle(Result ? *Result : L); !Why.empty()) {
    Result = &C.Store.make<Lowering>();
    Result->Reason = C.Store.save(Why);
  }
  if (Result && Result->K == Lowering::Kind::None &&
      !O.Family->Fallback.empty())
    Result->K = Lowering::Kind::Fallback;
  return Result;
}

void readLowerings(Context &C) {
  auto Spirv = std::make_shared<SpirvModel>();
  C.M.Spirv = Spirv;
  Grammar G(C);
  G.list(*Spirv);
  readScopes(C, G, *Spirv);
  TargetRewriter Rewriter(C, G, *Spirv);
  LoweringBuilder Builder(C, G, *Spirv);

  for (const auto &[Def, Family, Rows] : C.Expanded) {
    const auto *Tree = dyn_cast<DagInit>(Def->getValueInit("Lowering"));
    if (!Tree) {
      auto &Missing = C.Store.make<Lowering>();
      Missing.Reason = "its spec gives no lowering";
      if (!Family->Fallback.empty())
        Missing.K = Lowering::Kind::Fallback;
      for (Overload &O : Family->Overloads)
        O.Lowered = &Missing;
      continue;
    }
    for (auto [O, Variables] : zip_equal(Family->Overloads, Rows)) {
      Builder.start(O);
      Lowering &L = Builder.finish(
          Builder.evaluate(*Def, *Tree, ValueType::of(*O.Result), &Variables));
      L.OnTarget = Rewriter.rewrite(O, L);
      O.Lowered = &L;
    }
  }
}

} // namespace oclgen
