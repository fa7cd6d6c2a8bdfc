// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "sema/FallbackParts.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace oclgen;

PlacedPart &oclgen::placeOf(Context &C, PlacedParts &Parts, const Record &Def,
                            const Unit *Owner) {
  if (!Owner)
    Owner = C.ownerOf(Def);
  PlacedPart &Entry = Parts[Owner];
  if (!Entry.Part) {
    Entry = {&C.Store.make<FallbackPart>(), &Def};
    Entry.Part->Owner = Owner;
    for (const Option *O : C.M.Options)
      if (Owner->isExtension() &&
          (O->Extension ? O->Extension == Owner
                        : O->Where.File == Owner->Where.File))
        Entry.Part->OwnMacros.insert(O->Name);
  }
  return Entry;
}

namespace {

class Linker {
public:
  Linker(Context &C, const PlacedParts &Parts, FallbackModel &Out)
      : C(C), Parts(Parts), Out(Out) {}

  void indexOverloads() {
    auto Add = [&](StringRef Name) {
      if (auto [Entry, New] = Out.Overloads.try_emplace(Name); New)
        Entry->second = C.M.findOverloads(Name);
    };
    for (const PlacedPart &Entry : make_second_range(Parts)) {
      for (const FallbackFunction &F : Entry.Part->Functions) {
        Add(F.Name);
        for_each(F.Calls, Add);
      }
    }
  }

  void findOverloadedHelpers() {
    DenseMap<StringRef, std::vector<FallbackFunction *>> Helpers;
    for (const PlacedPart &Entry : make_second_range(Parts))
      for (FallbackFunction &F : Entry.Part->Functions)
        if (!F.Emulates && F.Name.starts_with("__"))
          Helpers[F.Name].push_back(&F);
    for (const auto &Namesakes : make_second_range(Helpers))
      for (FallbackFunction *F : Namesakes)
        F->Overloaded = any_of(Namesakes, [&](const FallbackFunction *Other) {
          return Other != F && F->Guard.overlaps(Other->Guard);
        });
  }

  /// An Implementation that requires an extension calls the device's own
  /// functions of it, and so needs no fallback for them.
  void forgetNativeCalls() {
    for (const PlacedPart &Entry : make_second_range(Parts)) {
      for (FallbackFunction &F : Entry.Part->Functions) {
        if (!F.Alternative)
          continue;
        SmallVector<StringRef> Calls(F.Calls);
        erase_if(Calls, [&](StringRef Name) {
          const Unit *Owner = nullptr;
          return any_of(Out.Overloads.at(Name), [&](const Overload *O) {
            return std::exchange(Owner, O->Family->Owner) != O->Family->Owner &&
                   Owner->isExtension() && Owner != Entry.Part->Owner &&
                   is_contained(F.Possible.conjuncts(),
                                Out.corrected(Owner->AsOption->Guard));
          });
        });
        F.Calls = C.Store.copy(ArrayRef(Calls));
      }
    }
  }

  void findUses() {
    // By name, the parts that define it, and where.
    DenseMap<StringRef, SmallMapVector<const FallbackPart *, Guards, 1>>
        Definers;
    for (const PlacedPart &Entry : make_second_range(Parts)) {
      for (const FallbackFunction &F : Entry.Part->Functions)
        Definers[F.Name][Entry.Part].insert(F.Guard);
      for (StringRef Name : Entry.Switches)
        Definers[Name][Entry.Part].insert(Condition());
    }
    for (const PlacedPart &Entry : make_second_range(Parts)) {
      SmallSetVector<const FallbackPart *, 2> Uses;
      auto Use = [&](StringRef Name, Condition Where) {
        const auto &Others = Definers[Name];
        if (Others.contains(Entry.Part))
          return;
        for (const auto &[Other, Defined] : Others)
          if (!Uses.contains(Other) && mayMeet(Where, Defined))
            Uses.insert(Other);
      };
      Guards Tested;
      for (const FallbackFunction &F : Entry.Part->Functions) {
        for (StringRef Name : F.Calls)
          Use(Name, F.Possible);
        Tested.insert(F.Guard);
      }
      for (const FallbackText &T : Entry.Part->Texts)
        Tested.insert(T.Guard);
      for (Condition Guard : Tested)
        for (StringRef Macro : Guard.macros())
          Use(Macro, Condition());
      Entry.Part->Uses.assign(Uses.begin(), Uses.end());
    }
  }

  void order() {
    for (const Unit *U : C.M.Units)
      if (const FallbackPart *Part = Parts.lookup(U).Part)
        place(*Part);
  }

private:
  using Guards = SmallSetVector<Condition, 8>;

  static bool mayMeet(Condition Where, const Guards &Others) {
    return any_of(Others,
                  [&](Condition Other) { return Where.overlaps(Other); });
  }

  void place(const FallbackPart &Part) {
    if (Done.contains(&Part))
      return;
    if (!Path.insert(&Part))
      return C.Diags.error({Parts.lookup(Part.Owner).Def},
                           "the fallbacks of '" + Part.Owner->Name +
                               "' and of '" + Path.back()->Owner->Name +
                               "' call each other");
    for (const FallbackPart *Used : Part.Uses)
      place(*Used);
    Path.pop_back();
    Done.insert(&Part);
    Out.Parts.push_back(&Part);
  }

  Context &C;
  const PlacedParts &Parts;
  FallbackModel &Out;
  SetVector<const FallbackPart *> Path;
  DenseSet<const FallbackPart *> Done;
};

} // namespace

void oclgen::linkParts(Context &C, const PlacedParts &Parts,
                       FallbackModel &Out) {
  Linker Steps(C, Parts, Out);
  Steps.indexOverloads();
  Steps.findOverloadedHelpers();
  Steps.forgetNativeCalls();
  Steps.findUses();
  Steps.order();
}
