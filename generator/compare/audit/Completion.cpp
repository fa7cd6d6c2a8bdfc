// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Completion.h"
#include "derive/GenericForm.h"
#include "model/Derivation.h"
#include "model/Fallback.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace oclgen;
using audit::Entry;

namespace {

class Completer {
public:
  explicit Completer(const audit::Audit &Library);

  void derive();
  void addFallbacks();
  Completion finish();

private:
  using Attempt = std::optional<DerivedOverload>;

  void markAvailable(const Entry &E);
  const Overload *available(StringRef Name,
                            function_ref<std::string(const Type &)> Change,
                            const Overload &Like) const;
  Attempt fromUniform(const Overload &O) const;
  Attempt byComponent(const Overload &O, const Derivation &Rule) const;
  Attempt stated(const Overload &O, const Derivation &Rule) const;
  Attempt fromGeneric(const Overload &O) const;
  Attempt attempt(const Overload &O) const;
  SetVector<StringRef> calledBy(const Overload &O) const;

  const audit::Audit &Library;
  const Model &M;
  /// By signature.
  StringMap<const Overload *> Available;
  std::vector<const Entry *> Missing;
  Completion Result;
};

} // namespace

Completer::Completer(const audit::Audit &Library)
    : Library(Library), M(Library.S.M) {
  // Nothing is built on a function with the wrong type.
  DenseSet<const Entry *> Wrong;
  for (const audit::Finding &F : Library.Findings)
    if (F.K == audit::Finding::WrongType)
      Wrong.insert(F.About);
  for (const Entry &E : Library.Entries) {
    if (E.Found && !Wrong.contains(&E))
      markAvailable(E);
    else if (!E.Found && E.Owed)
      Missing.push_back(&E);
  }
}

void Completer::markAvailable(const Entry &E) {
  for (const Overload *Form : E.Forms)
    Available.try_emplace(Form->signature(), Form);
}

/// The overload called \p Name whose parameters are those of \p Like, changed.
const Overload *
Completer::available(StringRef Name,
                     function_ref<std::string(const Type &)> Change,
                     const Overload &Like) const {
  auto Types = map_range(Like.Parameters,
                         [&](const Parameter &P) { return Change(*P.Ty); });
  return Available.lookup(Name.str() + "(" + join(Types, ", ") + ")");
}

static const Type *firstVector(const Overload &O) {
  for (const Parameter &P : O.Parameters)
    if (const Type *Ty = P.Ty->Space ? P.Ty->Element : P.Ty; Ty->Width > 1)
      return Ty;
  return O.Result->Width > 1 ? O.Result : nullptr;
}

Completer::Attempt Completer::fromUniform(const Overload &O) const {
  const Type *Vector = firstVector(O);
  auto Widen = [&](const Type &Ty) {
    return Ty.Name.str() +
           (Ty.Width == 1 && !Ty.Space ? utostr(Vector->Width) : "");
  };
  const Overload *Uniform = Vector ? available(O.Name, Widen, O) : nullptr;
  if (!Uniform || Uniform->Result != O.Result)
    return std::nullopt;
  return DerivedOverload{&O, DerivedOverload::Forwarded, nullptr, {Uniform}};
}

Completer::Attempt Completer::byComponent(const Overload &O,
                                          const Derivation &Rule) const {
  // A conversion has its result's type in its name.
  std::string Name = O.Name.str();
  if (size_t At = Name.find(O.Result->Name); At != std::string::npos)
    Name.replace(At, O.Result->Name.size(), O.Result->scalar().Name);
  for (const AddressSpace *Space : M.AddressSpaces) {
    if (Space->StorageClass != "Function" && Space->StorageClass != "Generic")
      continue;
    auto Narrow = [&](const Type &Ty) {
      return Ty.Space
                 ? (Space->Name + " " + Ty.Element->scalar().Name + " *").str()
                 : Ty.scalar().Name.str();
    };
    const Overload *Scalar = available(Name, Narrow, O);
    if (Scalar && !O.Result->is(Type::Kind::Void) &&
        (Rule.TrueIsAllOnes || Scalar->Result == &O.Result->scalar()))
      return DerivedOverload{&O, DerivedOverload::ByComponent, &Rule, {Scalar}};
  }
  return std::nullopt;
}

Completer::Attempt Completer::stated(const Overload &O,
                                     const Derivation &Rule) const {
  const Type *Vector = firstVector(O);
  if (Rule.ForScalars == bool(Vector))
    return std::nullopt;
  std::vector<Binding> Bindings = O.Bindings;
  std::string Width, Room;
  if (Vector) {
    Width = utostr(Vector->Width);
    Room = utostr(PowerOf2Ceil(Vector->Width));
    append_values(Bindings, Binding{"V", Vector->Name, Vector->Name, Vector},
                  Binding{"width", Width, Width}, Binding{"room", Room, Room});
  }
  DerivedOverload D{&O, DerivedOverload::Stated, &Rule};
  for (StringRef Need : Rule.Needs)
    if (!D.Callees.emplace_back(Available.lookup(M.substitute(Need, Bindings))))
      return std::nullopt;
  D.Body = M.substitute(Rule.Body, Bindings);
  return D;
}

/// One family is one function, whatever its pointers point into.
Completer::Attempt Completer::fromGeneric(const Overload &O) const {
  for (const Overload &Other : O.Family->Overloads)
    if (isGenericForm(Other, O) && Available.contains(Other.signature()))
      return DerivedOverload{&O, DerivedOverload::Forwarded, nullptr, {&Other}};
  return std::nullopt;
}

Completer::Attempt Completer::attempt(const Overload &O) const {
  for (const Derivation *Rule : M.Derivations) {
    if (!is_contained(Rule->Units, O.Family->Owner) &&
        none_of(Rule->Names,
                [&](const GlobPattern &Glob) { return Glob.match(O.Name); }))
      continue;
    Attempt D = Rule->Body.empty() ? fromUniform(O) : stated(O, *Rule);
    if (!D && Rule->Body.empty())
      D = byComponent(O, *Rule);
    if (D)
      return D;
  }
  return fromGeneric(O);
}

void Completer::derive() {
  for (size_t Before = 0;
       std::exchange(Before, Missing.size()) != Missing.size();) {
    std::vector<const Entry *> Left;
    for (const Entry *E : Missing) {
      if (Attempt D = attempt(E->overload())) {
        Result.Derived.push_back(std::move(*D));
        markAvailable(*E);
      } else {
        Left.push_back(E);
      }
    }
    Missing = std::move(Left);
  }
}

/// The names that the fallback of \p O calls, itself or through helpers.
SetVector<StringRef> Completer::calledBy(const Overload &O) const {
  SetVector<StringRef> Names;
  for (size_t Before = -1; std::exchange(Before, Names.size()) != Names.size();)
    for (const FallbackPart *Part : M.Fallbacks->Parts)
      for (const FallbackFunction &F : Part->Functions)
        if (F.Emulates ? F.Emulates == &O : Names.contains(F.Name))
          Names.insert_range(F.Calls);
  return Names;
}

// A fallback is known to call a name, not which overload. So it is taken only
// if the library has that name, and lacks no overload of it that stays missing.
void Completer::addFallbacks() {
  std::map<const Entry *, SetVector<StringRef>> Candidates;
  for (const Entry *E : Missing)
    if (const Builtin &Family = *E->overload().Family;
        !Family.Fallback.empty() &&
        asSpecified(Family.FallbackGuard).holds(Library.Language))
      Candidates[E] = calledBy(E->overload());
  DenseSet<StringRef> Builtins, Present;
  for (const Entry &E : Library.Entries)
    Builtins.insert(E.overload().Name);
  for (const auto &Had : Available)
    Present.insert(Had.second->Name);

  for (size_t Before = 0;
       std::exchange(Before, Candidates.size()) != Candidates.size();) {
    DenseSet<StringRef> Usable = Present;
    for (const auto &[E, Calls] : Candidates)
      Usable.insert(E->overload().Name);
    for (const Entry *E : Missing)
      if (!Candidates.contains(E))
        Usable.erase(E->overload().Name);
    std::erase_if(Candidates, [&](const auto &Candidate) {
      return any_of(Candidate.second, [&](StringRef Name) {
        return Builtins.contains(Name) && !Usable.contains(Name);
      });
    });
  }

  DenseSet<StringRef> Called;
  for (const auto &[E, Calls] : Candidates) {
    Result.Fallbacks.push_back(&E->overload());
    Called.insert_range(Calls);
    markAvailable(*E);
  }
  erase_if(Missing, [&](const Entry *E) { return Candidates.contains(E); });
  for (const Entry &E : Library.Entries)
    if (Called.contains(E.overload().Name) &&
        Available.contains(E.overload().signature()))
      Result.CalledByFallbacks.push_back(&E.overload());
}

Completion Completer::finish() {
  for (const Entry *E : Missing)
    Result.Rest.push_back(&E->overload());
  return std::move(Result);
}

Completion oclgen::complete(const audit::Audit &Library) {
  Completer C(Library);
  C.derive();
  C.addFallbacks();
  C.derive();
  return C.finish();
}
