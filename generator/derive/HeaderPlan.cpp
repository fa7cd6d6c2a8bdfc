// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/HeaderPlan.h"
#include "derive/DeviceVersions.h"
#include "derive/GenericForm.h"
#include "derive/HeaderContents.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace oclgen;

Condition oclgen::usesBuiltinTable() {
  return !Condition::defined("_OPENCL_H_");
}

Condition oclgen::hasClangsHeaders() {
  return Condition::defined("_OPENCL_BASE_H_");
}

Condition oclgen::resolveForHeader(const Selection &S, Condition Guard) {
  if (!S.Device)
    return Guard;
  return Guard.resolve([&](Condition Atom) -> std::optional<bool> {
    StringRef Macro = Atom.macro();
    // A profile says what the device really has.
    if (Macro.consume_front(TruthPrefix))
      return Condition::defined(Macro).holds(S.Device->Language);
    if (Macro.empty() || S.M.findOption(Macro) ||
        Macro == "__EMBEDDED_PROFILE__" || Macro == "__IMAGE_SUPPORT__")
      return Atom.holds(S.Device->Language);
    return std::nullopt;
  });
}

std::string oclgen::statusMacro(const FallbackPart &Part) {
  return ("OPENCL_EXT_" + Part.Owner->Name).str();
}

std::string oclgen::includedMacro(const FallbackPart &Part) {
  std::string Macro = "__OCLEXT_HAS_";
  for (char C : Part.Owner->Name)
    Macro += isAlnum(C) ? C : '_';
  return Macro;
}

MissingTypes oclgen::missingTypes(const Selection &S,
                                  const FallbackPart &Part) {
  MissingTypes Missing;
  auto Add = [&](const auto &Item, auto &Copies) {
    if (Item.Owner != Part.Owner || !Part.Owner->isExtension())
      return;
    Condition Guard = resolveForHeader(
        S, S.M.Fallbacks->corrected(asSpecified(Part.granted(Item.Guard))) &
               !Item.Guard);
    if (!Guard.isNever())
      Copies.emplace_back(Item).Guard = Guard;
  };
  for (const Type *Ty : S.M.Types)
    if (isDeclaredByItsUnit(*Ty))
      Add(*Ty, Missing.Types);
  for (const Macro &M : S.M.Macros)
    Add(M, Missing.Macros);
  return Missing;
}

Overload oclgen::asDeclaredNatively(const Model &M, const Overload &O) {
  Overload Copy = O;
  Copy.Guard = M.Fallbacks->corrected(O.Guard.resolve([](Condition Atom) {
    return Atom.macro() == StrictMacro ? std::optional(false) : std::nullopt;
  }));
  return Copy;
}

static bool emulates(const FallbackFunction &F) {
  return F.Emulates && !F.Guard.isNever();
}

namespace {

using Functions = ArrayRef<const FallbackFunction *>;

class Planner {
public:
  explicit Planner(const Selection &S) : S(S), Fallbacks(*S.M.Fallbacks) {}

  std::vector<PartPlan> plan() {
    // A part comes after the ones that it uses, so its users are done first.
    for (const FallbackPart *Part : reverse(Fallbacks.Parts))
      select(*Part);
    for (const FallbackPart *Part : Fallbacks.Parts)
      for (const FallbackFunction &F : Part->Functions)
        if (F.Emulates)
          Definers[F.Name].insert(Part);

    std::vector<PartPlan> All;
    for (const FallbackPart *Part : Fallbacks.Parts) {
      auto &[Plan, Kept] = Parts[Part];
      if (!Plan.Texts && !Plan.Status)
        continue;
      Plan.Part = Part;
      if (Plan.Status)
        planStatus(Plan);
      planNames(Plan, Kept);
      planReserved(Plan, Kept);
      planDeclarations(Plan, Kept);
      planClaimed(Plan, Kept);
      planOrder(Plan, Kept);
      All.push_back(std::move(Plan));
    }
    return All;
  }

private:
  void select(const FallbackPart &Part) {
    auto &[Plan, Kept] = Parts[&Part];
    if (S.includes(*Part.Owner))
      Plan.Requested = Plan.Requested | requested(Part);
    if (Plan.Requested.isNever())
      return;

    // A kernel's own function is no request for the header's.
    auto Named = [&](StringRef Name) {
      return Called.contains(Name) ||
             (S.mentions(Name) &&
              (Part.Requests.empty() || !S.OwnFunctions.contains(Name)));
    };
    for (size_t Known = -1; S.Used && Known != Called.size();) {
      Known = Called.size();
      for (const FallbackFunction &F : Part.Functions)
        if (Named(F.Name))
          Called.insert_range(F.Calls);
    }
    for (const FallbackFunction &F : Part.Functions)
      if (Named(F.Name) && !resolveForHeader(S, F.Guard).isNever())
        Kept.push_back(&F);
    Plan.Texts |= !Kept.empty() || any_of(Part.Defines, Named);
    Plan.Status = Part.Owner->isExtension() &&
                  any_of(Part.Functions, emulates) &&
                  (Plan.Texts || S.mentions(statusMacro(Part)));
    for (const FallbackPart *Used : Part.Uses) {
      PartPlan &Other = Parts[Used].first;
      Other.Requested = Other.Requested | Plan.Requested;
      // Its macros may decide this part's guards.
      Other.Texts |= (Plan.Texts || Plan.Status) && !Used->Texts.empty();
    }
  }

  /// Naming a part on the command line is request enough. --only cannot name a
  /// section, so one that takes builtins' names still waits for its macro.
  Condition requested(const FallbackPart &Part) const {
    if (Part.Requests.empty() || S.Used ||
        (S.Only &&
         (Part.Owner->isExtension() || none_of(Part.Functions, emulates))))
      return {};
    Condition Any = Condition::defined((RequestPrefix + "ALL").str());
    for (StringRef Name : Part.Requests)
      Any = Any | Condition::defined((RequestPrefix + Name).str());
    return Any;
  }

  void planStatus(PartPlan &Plan) const {
    SetVector<Condition> Guards;
    for (const FallbackFunction &F : Plan.Part->Functions)
      if (emulates(F))
        Guards.insert(F.Guard);
    for (Condition Guard : Guards) {
      auto Covers = [&](Condition Other) {
        return Other != Guard && all_of(Other.conjuncts(), [&](Condition Term) {
                 return is_contained(Guard.conjuncts(), Term);
               });
      };
      if (none_of(Guards, Covers))
        Plan.Emulated.push_back(Guard);
    }
    const Option &Extension = *Plan.Part->Owner->AsOption;
    Plan.Native = Fallbacks.corrected(Extension.Guard & Extension.Needs) &
                  !Condition::defined(statusMacro(*Plan.Part));
  }

  void planNames(PartPlan &Plan, Functions Kept) const {
    SetVector<StringRef> Names;
    for (const FallbackFunction *F : Kept)
      if (F->Emulates)
        Names.insert(F->Name);
    size_t Defined = Names.size();
    for (const FallbackFunction *F : Kept)
      for (StringRef Name : F->Calls)
        if (!Fallbacks.Overloads.at(Name).empty())
          Names.insert(Name);
    Plan.Defined = Names.getArrayRef().take_front(Defined);
    Plan.Called = Names.getArrayRef().drop_front(Defined);

    // Another part declares only what the device has.
    Plan.Unshared = Condition::defined(UsesTableMacro);
    if (const Option *Extension = Plan.Part->Owner->AsOption)
      Plan.Unshared = Plan.Unshared & !Fallbacks.corrected(Extension->Guard);
  }

  /// A kernel's function with one parameter has the prototype of an overload,
  /// and so clashes anyway. With several numbers, it may only resemble one.
  static void planReserved(PartPlan &Plan, Functions Kept) {
    MapVector<StringRef, Condition> Where;
    for (const FallbackFunction *F : Kept)
      if (F->Emulates && F->Emulates->Parameters.size() > 1 &&
          all_of(F->Emulates->Parameters, [](const Parameter &P) {
            return P.Ty->is(Type::Kind::Integer) && P.Ty->Bits == 32;
          })) {
        Condition &Guard = Where.try_emplace(F->Name, F->Guard).first->second;
        Guard = Guard | F->Guard;
      }
    for (auto [Name, Guard] : Where)
      Plan.Reserved.emplace_back(Guard, Name);
    stable_sort(Plan.Reserved, less_first());
  }

  /// Only a name of which the driver has no overload can be renamed. A kernel
  /// that asks for a part knows its names.
  void planClaimed(PartPlan &Plan, Functions Kept) {
    Condition Terse = Condition::never();
    for (const Driver &D : Fallbacks.Drivers)
      if (D.QuotesNoLines)
        Terse = Terse | Condition::defined(D.Macro);
    if (Terse.isNever() || !Plan.Part->Requests.empty() || S.Device)
      return;
    for (StringRef Name : Plan.Defined) {
      std::set<const Overload *> Emulated;
      for (const FallbackFunction *F : Kept)
        if (F->Emulates && F->Name == Name)
          Emulated.insert(F->Emulates);
      ArrayRef<const Overload *> All = Fallbacks.Overloads.at(Name);
      if (Emulated.size() != All.size())
        continue;
      Condition Exists = Condition::never();
      for (const Overload *O : All)
        if (!O->Guard.implies(Exists))
          Exists = Exists | O->Guard;
      Plan.Claimed.emplace_back(Terse & !Exists, Name);
    }
    stable_sort(Plan.Claimed, less_first());
  }

  /// What the guards of the callers of \p Name have in common.
  static Condition whereCalled(StringRef Name, Functions Kept) {
    SmallVector<PlannedFunction> Callers;
    for (const FallbackFunction *F : Kept)
      if (is_contained(F->Calls, Name))
        Callers.push_back({F, F->Guard});
    return sharedGuard(Callers);
  }

  /// With clang's table, one definition hides every builtin of its name, so the
  /// others are declared again. And an offline compiler takes an extension's
  /// macro from -D without knowing its functions.
  void planDeclarations(PartPlan &Plan, Functions Kept) {
    const FallbackPart &Part = *Plan.Part;
    DenseMap<const Overload *, Condition> Defined;
    DenseMap<StringRef, SmallSetVector<Condition, 4>> Hiding;
    for (const FallbackFunction *F : Kept) {
      if (!F->Emulates)
        continue;
      auto [Entry, New] = Defined.try_emplace(F->Emulates, F->Guard);
      if (!New)
        Entry->second = Entry->second | F->Guard;
      Hiding[F->Name].insert(F->Guard);
    }

    Condition Hidden = usesBuiltinTable();
    if (Part.Owner->isExtension())
      Hidden = Hidden & Condition::defined(statusMacro(Part));
    Condition Unknown = Condition::never();
    SetVector<StringRef> Names(from_range, Plan.Defined);
    if (Part.Owner->isExtension() &&
        (!Part.Requests.empty() || !Part.Owner->Bundled)) {
      Unknown = !Condition::defined("__OPENCL_VERSION__") |
                Condition::defined(DeviceMacro) |
                Condition::defined("OCLGEN_LOWERING");
      for (StringRef Name : Plan.Called)
        if (all_of(Fallbacks.Overloads.at(Name),
                   [](const Overload *O) {
                     return O->Owner->isExtension() && !O->Attrs.Unmangled &&
                            O->Family->Fallback.empty();
                   }) &&
            !Definers.contains(Name))
          Names.insert(Name);
    }
    Plan.Declare = Hidden | Unknown;

    for (StringRef Name : Names) {
      Condition Needed = Hiding.contains(Name)
                             ? Condition()
                             : Unknown & whereCalled(Name, Kept);
      Condition Hides =
          Condition::anyOf(to_vector(Hiding.lookup(Name))) | Unknown;
      for (const Overload *O : Fallbacks.Overloads.at(Name)) {
        Condition Here = Defined.lookup_or(O, Condition::never());
        auto [Entry, New] = Left.try_emplace({O->Guard, Here, Needed, Hides});
        if (New) {
          Condition Exists = asDeclaredNatively(S.M, *O).Guard;
          Condition Guard = Exists & (!Here).given(Exists) & Needed;
          // Where all of a name come and go together, none is ever hidden.
          Entry->second = Guard.overlaps(Hides) ? resolveForHeader(S, Guard)
                                                : Condition::never();
        }
        if (!Entry->second.isNever())
          Plan.Declarations.emplace_back(*O).Guard = Entry->second;
      }
    }
  }

  /// Every kernel pays for every definition. Where nothing else is declared, a
  /// generic form can take the calls of the named address spaces.
  PlannedFunction planFunction(const PartPlan &Plan, const FallbackFunction &F,
                               Functions Family) {
    PlannedFunction Planned{&F, F.Guard};
    if (!F.Emulates)
      return Planned;
    Planned.SharesName = Definers[F.Name].size() > 1;
    if (!Plan.Part->Owner->Bundled ||
        none_of(F.Emulates->Parameters,
                [](const Parameter &P) { return P.Ty->Space; }))
      return Planned;
    for (const FallbackFunction *Other : Family) {
      if (!isGenericForm(*Other->Emulates, *F.Emulates))
        continue;
      auto [Entry, New] = Narrowed.try_emplace({F.Guard, Other->Guard});
      if (New)
        Entry->second = F.Guard & !(Condition::defined(UsesTableMacro) &
                                    Other->Guard.given(F.Guard));
      Planned.Guard = Entry->second;
    }
    return Planned;
  }

  void planOrder(PartPlan &Plan, Functions Kept) {
    std::vector<PlannedFunction> All;
    while (!Kept.empty()) {
      Functions Family = Kept.take_while([&](const FallbackFunction *F) {
        return F->Family == Kept.front()->Family;
      });
      for (const FallbackFunction *F : Family)
        All.push_back(planFunction(Plan, *F, Family));
      Kept = Kept.drop_front(Family.size());
    }

    // By name, the guards of the functions so far that call it.
    DenseMap<StringRef, SmallSetVector<Condition, 4>> Callers;
    DenseSet<StringRef> Seen, CalledEarly;
    for (const PlannedFunction &Next : All) {
      const FallbackFunction &F = *Next.F;
      if ((F.Alternative || CalledEarly.contains(F.Name)) &&
          any_of(Callers[F.Name],
                 [&](Condition Caller) { return Caller.overlaps(Next.Guard); }))
        Plan.Early.push_back(Next);
      Seen.insert(F.Name);
      for (StringRef Name : F.Calls) {
        Callers[Name].insert(Next.Guard);
        if (!Seen.contains(Name))
          CalledEarly.insert(Name);
      }
    }

    // What waits for a request is printed a family at a time, to be shortened.
    for (ArrayRef Rest = All; !Rest.empty();) {
      DenseSet<StringRef> Names;
      ArrayRef Run = Rest.take_while([&](const PlannedFunction &Next) {
        if (!Plan.Part->Requests.empty())
          return Next.F->Family == Rest.front().F->Family;
        if (any_of(Next.F->Calls,
                   [&](StringRef Name) { return Names.contains(Name); }))
          return false;
        Names.insert(Next.F->Name);
        return true;
      });
      MapVector<Condition, std::vector<PlannedFunction>> Groups;
      for (const PlannedFunction &Next : Run)
        Groups[Next.Guard].push_back(Next);
      std::vector<PlannedFunction> &Sorted = Plan.Runs.emplace_back();
      for (const auto &Group : make_second_range(Groups))
        append_range(Sorted, Group);
      Rest = Rest.drop_front(Run.size());
    }
  }

  const Selection &S;
  const FallbackModel &Fallbacks;
  std::map<const FallbackPart *,
           std::pair<PartPlan, std::vector<const FallbackFunction *>>>
      Parts;
  /// With --used-by, what the kept functions call.
  DenseSet<StringRef> Called;
  DenseMap<StringRef, SmallSetVector<const FallbackPart *, 1>> Definers;
  /// Results that many overloads share.
  DenseMap<std::tuple<Condition, Condition, Condition, Condition>, Condition>
      Left;
  DenseMap<std::pair<Condition, Condition>, Condition> Narrowed;
};

} // namespace

std::vector<PartPlan> oclgen::planHeader(const Selection &S) {
  return Planner(S).plan();
}

Condition oclgen::sharedGuard(ArrayRef<PlannedFunction> Run) {
  SmallVector<Condition> Shared(Run.front().Guard.conjuncts());
  for (const PlannedFunction &Next : Run)
    erase_if(Shared, [&](Condition Term) {
      return !is_contained(Next.Guard.conjuncts(), Term);
    });
  return Condition::allOf(Shared);
}

Misreports oclgen::misreportsIn(const Selection &S,
                                ArrayRef<Condition> Guards) {
  DenseSet<Condition> Terms;
  for (Condition Guard : Guards)
    Terms.insert(Guard.conjuncts().begin(), Guard.conjuncts().end());
  Misreports Found;
  for (Condition Term : Terms)
    Found.Tested.merge(Term.macros());
  for (auto [Macro, Truth] : S.M.Fallbacks->Truth) {
    std::string Name = (TruthPrefix + Macro).str();
    if (S.Device || !Found.Tested.contains(Name))
      continue;
    Found.Truths.emplace_back(Name, Truth);
    Found.Tested.merge(Truth.macros());
  }
  return Found;
}

std::vector<Overload>
oclgen::calledBuiltins(const Model &M, const FallbackPart &Part,
                       const DenseSet<const FallbackFunction *> &Needed,
                       const DenseSet<const Overload *> &Defined) {
  SetVector<StringRef> Names;
  for (const FallbackFunction &F : Part.Functions)
    for (StringRef Name : F.Calls)
      if (Needed.contains(&F) &&
          any_of(M.Fallbacks->Overloads.at(Name), [&](const Overload *O) {
            return O->Family->Owner == Part.Owner || Defined.contains(O);
          }))
        Names.insert(Name);
  std::vector<Overload> Declared;
  for (StringRef Name : Names)
    for (const Overload *O : M.Fallbacks->Overloads.at(Name))
      Declared.push_back(asDeclaredNatively(M, *O));
  return Declared;
}

DenseSet<const FallbackFunction *>
oclgen::neededFunctions(const Model &M, ArrayRef<const Overload *> Overloads) {
  DenseSet<const Overload *> Wanted(from_range, Overloads);
  DenseSet<StringRef> Called;
  DenseSet<const FallbackFunction *> Needed;
  for (size_t Known = -1; Known != Called.size();) {
    Known = Called.size();
    for (const FallbackPart *Part : M.Fallbacks->Parts)
      for (const FallbackFunction &F : Part->Functions)
        if ((F.Emulates ? !F.Alternative && Wanted.contains(F.Emulates)
                        : Called.contains(F.Name)) &&
            Needed.insert(&F).second)
          Called.insert_range(F.Calls);
  }
  return Needed;
}
