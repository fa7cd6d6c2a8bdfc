// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Condition.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/SaveAndRestore.h"

#include <unordered_set>

using namespace llvm;
using namespace oclgen;

Condition Condition::intern(Node Candidate) {
  auto Hash = [](const Node &Key) -> size_t {
    size_t Code = Key.K == Kind::Defined ? size_t(hash_value(Key.Macro))
                                         : Key.Version + size_t(Key.K);
    for (Condition Operand : Key.Operands)
      Code = Code * 1000003 + reinterpret_cast<uintptr_t>(Operand.N);
    return Code;
  };
  // Never destroyed, so conditions outlive every static that holds one.
  static auto &Nodes = *new std::unordered_set<Node, decltype(Hash)>();
  const Node &Stored = *Nodes.insert(std::move(Candidate)).first;
  if (Stored.Self.N)
    return Stored.Self;
  if (Stored.K == Kind::Since)
    Stored.Atoms = 1;
  else if (Stored.K == Kind::Defined)
    Stored.Atoms = uint64_t(2) << Nodes.size() % 63;
  for (Condition Operand : Stored.Operands)
    Stored.Atoms |= Operand.N->Atoms;
  return Stored.Self = Condition(&Stored);
}

Condition Condition::empty(Kind K) {
  return K == Kind::AllOf ? Condition() : never();
}

Condition::Condition() {
  static const Condition Always = intern({Kind::AllOf});
  N = Always.N;
}

Condition Condition::never() {
  static const Condition Never = intern({Kind::AnyOf});
  return Never;
}

Condition Condition::defined(StringRef Macro) {
  return intern({Kind::Defined, 0, Macro.str()});
}

Condition Condition::since(unsigned Version) {
  return Version <= LanguageVersions.front() ? Condition()
                                             : intern({Kind::Since, Version});
}

// Conjunctions sort like words, so guards with a common start are neighbours.
bool Condition::operator<(Condition Other) const {
  if (N == Other.N)
    return false;
  auto Less = [](ArrayRef<Condition> A, ArrayRef<Condition> B) {
    auto [InA, InB] = std::mismatch(A.begin(), A.end(), B.begin(), B.end());
    return InB != B.end() && (InA == A.end() || *InA < *InB);
  };
  if (kind() == Kind::AllOf || Other.kind() == Kind::AllOf)
    return Less(conjuncts(), Other.conjuncts());
  if (kind() != Other.kind())
    return kind() < Other.kind();
  if (kind() == Kind::Since)
    return version() < Other.version();
  if (kind() == Kind::Defined)
    return macro() < Other.macro();
  return Less(operands(), Other.operands());
}

static bool isLiteral(Condition C) { return C.kind() <= Condition::Kind::Not; }

/// What a true \p Literal says about \p Atom.
static std::optional<bool> decide(Condition Literal, Condition Atom) {
  bool Positive = Literal.kind() != Condition::Kind::Not;
  Condition Fact = Positive ? Literal : Literal.operands().front();
  if (Fact == Atom)
    return Positive;
  if (Fact.kind() == Condition::Kind::Since && Atom.kind() == Fact.kind() &&
      Positive == (Atom.version() < Fact.version()))
    return Positive;
  return std::nullopt;
}

Condition Condition::combine(Kind K, ArrayRef<Condition> Operands) {
  Condition Absorbing = !empty(K);
  SmallVector<Condition, 8> Flat;
  for (Condition Operand : Operands) {
    if (Operand == Absorbing)
      return Absorbing;
    if (Operand.kind() == K)
      append_range(Flat, Operand.operands());
    else
      Flat.push_back(Operand);
  }
  std::sort(Flat.begin(), Flat.end());
  Flat.erase(llvm::unique(Flat), Flat.end());

  // An operand matters only where its literal siblings have not yet decided
  // the result, so it may take their other outcome for granted.
  for (Condition Literal : make_filter_range(Flat, isLiteral)) {
    Condition Assumed = K == Kind::AllOf ? Literal : !Literal;
    bool Changed = false;
    for (Condition &Other : Flat) {
      if (Other == Literal || !(Other.N->Atoms & Literal.N->Atoms))
        continue;
      Condition Simpler =
          Other.resolve([&](Condition Atom) { return decide(Assumed, Atom); });
      Changed |= std::exchange(Other, Simpler) != Simpler;
    }
    if (Changed)
      return combine(K, Flat);
  }
  if (Flat.size() == 1)
    return Flat.front();
  return intern({K, 0, {}, {Flat.begin(), Flat.end()}});
}

Condition Condition::allOf(ArrayRef<Condition> Operands) {
  return combine(Kind::AllOf, Operands);
}

Condition Condition::anyOf(ArrayRef<Condition> Operands) {
  return combine(Kind::AnyOf, Operands);
}

Condition Condition::operator!() const {
  if (N->Negation)
    return Condition(N->Negation);
  Condition Result;
  if (kind() == Kind::Not) {
    Result = operands().front();
  } else if (isLiteral(*this)) {
    Result = intern({Kind::Not, 0, {}, {*this}});
  } else {
    // The dual of a simplified formula is simplified.
    Node Dual{kind() == Kind::AllOf ? Kind::AnyOf : Kind::AllOf};
    for (Condition Operand : operands())
      Dual.Operands.push_back(!Operand);
    std::sort(Dual.Operands.begin(), Dual.Operands.end());
    Result = intern(std::move(Dual));
  }
  N->Negation = Result.N;
  return Result;
}

// Every overload joins the guards of its types, and few pairs are new.
Condition Condition::conjoin(Condition Other) const {
  static DenseMap<std::pair<const Node *, const Node *>, Condition> Known;
  auto [Entry, New] = Known.try_emplace({N, Other.N});
  if (New)
    Entry->second = allOf({*this, Other});
  return Entry->second;
}

Condition Condition::operator|(Condition Other) const {
  return !(!*this & !Other);
}

std::set<StringRef> Condition::macros() const {
  if (kind() == Kind::Defined)
    return {macro()};
  std::set<StringRef> All;
  for (Condition Operand : operands())
    All.merge(Operand.macros());
  return All;
}

bool Condition::holds(const Configuration &Config) const {
  return abi::holds(*this, Config.Version, [&](std::string_view Macro) {
    return Config.Macros.contains(Macro);
  });
}

Condition
Condition::resolve(function_ref<std::optional<bool>(Condition)> Value) const {
  if (kind() == Kind::Not)
    return !operands().front().resolve(Value);
  if (isLiteral(*this)) {
    std::optional<bool> Answer = Value(*this);
    if (!Answer)
      return *this;
    return *Answer ? Condition() : never();
  }
  SmallVector<Condition, 8> Resolved;
  for (Condition Operand : operands())
    Resolved.push_back(Operand.resolve(Value));
  return operands() == ArrayRef(Resolved) ? *this : combine(kind(), Resolved);
}

Condition Condition::given(Condition Known) const {
  if (Known.implies(*this))
    return {};
  if (Known.implies(!*this))
    return never();
  if (isLiteral(*this))
    return *this;
  SmallVector<Condition, 8> Left;
  for (Condition Operand : operands())
    Left.push_back(Operand.given(Known));
  return combine(kind(), Left);
}

/// Tries both values of one undecided atom at a time.
class Condition::Solver {
public:
  /// Starts from the literals among \p Terms, which leave no choice.
  bool solveAll(ArrayRef<Condition> Terms, Condition Goal) {
    Terms = Terms.drop_until([&](Condition Term) {
      return isLiteral(Term) && !evaluateLiteral(Term);
    });
    if (Terms.empty())
      return solve(Goal);
    return assume(Terms.front(), [&] { return solveAll(Terms, Goal); });
  }

private:
  bool solve(Condition Goal) {
    if (std::optional<bool> Value = evaluate(Goal))
      return *Value;
    Condition Literal = Undecided;
    auto Rest = [&] { return solve(Goal); };
    return assume(Literal, Rest) || assume(!Literal, Rest);
  }

  bool assume(Condition Literal, function_ref<bool()> Rest) {
    bool Positive = Literal.kind() != Kind::Not;
    Condition Atom = Positive ? Literal : Literal.operands().front();
    if (Atom.kind() == Kind::Since) {
      SaveAndRestore Bound(Positive ? Least : Before, Atom.version());
      return Rest();
    }
    SaveAndRestore Choice(Atom.N->Assumed, std::optional(Positive));
    return Rest();
  }

  std::optional<bool> evaluateLiteral(Condition Literal) {
    bool Negated = Literal.kind() == Kind::Not;
    Condition Atom = Negated ? Literal.operands().front() : Literal;
    if (Atom.kind() == Kind::Defined) {
      if (std::optional<bool> Value = Atom.N->Assumed)
        return *Value != Negated;
    } else if (Atom.version() <= Least || Atom.version() >= Before) {
      return (Atom.version() <= Least) != Negated;
    }
    Undecided = Literal;
    return std::nullopt;
  }

  std::optional<bool> evaluate(Condition C) {
    if (isLiteral(C))
      return evaluateLiteral(C);
    bool Neutral = C.kind() == Kind::AllOf;
    std::optional<Condition> First;
    for (Condition Operand : C.operands()) {
      std::optional<bool> Value =
          isLiteral(Operand) ? evaluateLiteral(Operand) : evaluate(Operand);
      if (Value == !Neutral)
        return Value;
      if (!Value && !First)
        First = Undecided;
    }
    if (!First)
      return Neutral;
    Undecided = *First;
    return std::nullopt;
  }

  /// What is assumed of the version.
  unsigned Least = 0, Before = ~0U;
  /// A literal that kept the last evaluation from an answer.
  Condition Undecided;
};

bool Condition::satisfiable() const {
  if (!N->Satisfiable)
    N->Satisfiable = Solver().solveAll(conjuncts(), *this);
  return *N->Satisfiable;
}

bool Condition::overlaps(Condition Other) const {
  if (!(N->Atoms & Other.N->Atoms))
    return satisfiable() && Other.satisfiable();
  // Simplifying the conjunction would cost more than solving it.
  static DenseMap<std::pair<Condition, Condition>, bool> Known;
  auto [Entry, New] = Known.try_emplace({*this, Other});
  if (New) {
    Node Both{Kind::AllOf, 0, {}, Other.conjuncts()};
    append_range(Both.Operands, conjuncts());
    Entry->second = Solver().solveAll(Both.Operands, Condition(&Both));
  }
  return Entry->second;
}
