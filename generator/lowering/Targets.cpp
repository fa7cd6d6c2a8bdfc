// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "lowering/Targets.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

/// The default comes first: the target that says so, or else the first.
static std::vector<const Record *> targetRecords(Context &C) {
  std::vector<const Record *> Defs = C.definitions("Target");
  // A copy of an earlier release's schema lacks the field.
  auto IsDefault = [](const Record *Def) {
    return Def->getValue("IsDefault") && Def->getValueAsBit("IsDefault");
  };
  if (auto Default = find_if(Defs, IsDefault); Default != Defs.end())
    std::rotate(Defs.begin(), Default, std::next(Default));
  for (const Record *Def : drop_begin(Defs, !Defs.empty()))
    if (IsDefault(Def))
      C.Diags.error({Def}, "the specs already have a default Target, " +
                               Defs[0]->getName());
    else if (Def->isAnonymous() || isDigit(Def->getName()[0]) ||
             !all_of(Def->getName(),
                     [](char L) { return isAlnum(L) || L == '_'; }))
      C.Diags.error({Def}, "a Target is named by an identifier, which its "
                           "table's file and namespace get");
  return Defs;
}

/// The index of the last target above \p Def in its file; else the default's.
static size_t ownerOf(Context &C, const Record &Def,
                      ArrayRef<const Record *> Targets) {
  SMLoc At = Def.getLoc().back();
  std::optional<size_t> Owner;
  for (auto [Index, Candidate] : enumerate(Targets))
    if (C.Diags.bufferOf(Candidate->getLoc().back()) == C.Diags.bufferOf(At) &&
        Candidate->getID() < Def.getID() &&
        (!Owner || Targets[*Owner]->getID() < Candidate->getID()))
      Owner = Index;
  return Owner.value_or(0);
}

std::deque<TargetRewriter> readTargets(Context &C, Grammar &G,
                                       SpirvModel &Spirv) {
  std::vector<const Record *> Defs = targetRecords(C);
  Spirv.Targets.resize(std::max<size_t>(Defs.size(), 1));
  std::deque<TargetRewriter> Rewriters;
  for (Target &Producer : Spirv.Targets)
    Rewriters.emplace_back(C, G, Spirv, Producer);
  for (auto [Def, Producer, Rewriter] : zip(Defs, Spirv.Targets, Rewriters)) {
    Producer = {Def->getName(), Def->getValueAsString("Title"),
                Def->getValueAsListOfStrings("Extensions")};
    for (const Record *Op : Def->getValueAsListOfDefs("Instructions"))
      Rewriter.accept(G.instruction(*Op));
  }
  for (const Record *Def : C.definitions("RuntimeCall"))
    Spirv.Targets[ownerOf(C, *Def, Defs)].RuntimeCalls.push_back(
        {Def->getValueAsString("BuiltinName"), Def->getValueAsString("Symbol"),
         Def->getValueAsString("Callee"), Def->getValueAsString("Reason"),
         Def->getValueAsInt("Word")});
  for (const Record *Def : C.definitions("Rewrite"))
    Rewriters[ownerOf(C, *Def, Defs)].addRewrite(*Def);
  return Rewriters;
}

void TargetRewriter::addRewrite(const Record &Def) {
  const auto *Op =
      dyn_cast<DefInit>(Def.getValueAsDag("Pattern")->getOperator());
  if (const Instruction *Matched = Op ? G.instruction(*Op->getDef()) : nullptr)
    Rewrites[Matched].push_back(&Def);
  else
    C.Diags.error({&Def}, "a pattern starts with an instruction");
}

const Record *TargetRewriter::findRewrite(const Instruction *Op,
                                          ArrayRef<Operand> Values,
                                          Names &Bound) {
  if (auto Found = Rewrites.find(Op); Found != Rewrites.end())
    for (const Record *Def : Found->second)
      if (matches(*Def->getValueAsDag("Pattern"), Values, Bound))
        return Def;
  return nullptr;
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
    const Record *Match = findRewrite(S.Op, Values, Bound);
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
    return findRewrite(S.Op, S.Operands, Bound);
  });
  Lowering *Result = Rewritten ? &applyRewrites(O, L) : nullptr;
  if (std::string Why = obstacle(Result ? *Result : L); !Why.empty()) {
    Result = &C.Store.make<Lowering>();
    Result->Reason = C.Store.save(Why);
  }
  if (Result && Result->K == Lowering::Kind::None &&
      !O.Family->Fallback.empty())
    Result->K = Lowering::Kind::Fallback;
  if (!L.AtRunTime.Instead || (Result && Result->K != Lowering::Kind::Steps))
    return Result;

  const Lowering *Instead = rewrite(O, *L.AtRunTime.Instead);
  if (!Result && Instead)
    Result = &(C.Store.make<Lowering>() = L);
  if (Result) {
    Result->AtRunTime = L.AtRunTime;
    Result->AtRunTime.Instead = Instead ? Instead : L.AtRunTime.Instead;
  }
  return Result;
}

} // namespace oclgen
