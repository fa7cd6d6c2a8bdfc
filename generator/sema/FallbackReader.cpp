// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads what opencl_ext.h is made of, and decides where each piece applies.

#include "model/Fallback.h"
#include "model/Spelling.h"
#include "sema/Context.h"
#include "syntax/FallbackSource.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

namespace {

class FallbackReader {
public:
  FallbackReader(Context &C, FallbackModel &Out) : C(C), Out(Out) {}

  void read() {
    const Record &Force = *C.Records.getDef("Forced");
    Out.Forced = C.condition(Force, Force);
    for (const Record *Def : C.definitions("Driver"))
      readDriver(*Def);

    // Helpers and fallbacks keep the order of the spec, as C needs them to.
    std::map<unsigned, std::pair<const Record *, const Builtin *>> Functions;
    for (const ExpandedBuiltin &B : C.Expanded)
      if (!B.Family->Fallback.trim().empty())
        Functions[B.Def->getID()] = {B.Def, B.Family};
    for (const Record *Def : C.definitions("HeaderFunction"))
      Functions[Def->getID()] = {Def, nullptr};
    for (auto [Def, Family] : make_second_range(Functions))
      Family ? readFallback(*Def, *Family) : readFunction(*Def);
    for (const Record *Def : C.definitions("HeaderText"))
      readText(*Def);
    for (const Record *Def : C.definitions("OnRequest"))
      readRequest(*Def);

    indexOverloads();
    findOverloadedHelpers();
    linkParts();
  }

private:
  struct Placed {
    FallbackPart *Part = nullptr;
    /// Its first record, for errors.
    const Record *Def = nullptr;
  };

  FallbackPart &partOf(const Record &Def) {
    const Unit *Owner = C.ownerOf(Def);
    Placed &Entry = Parts[Owner];
    if (!Entry.Part) {
      Entry = {&C.Store.make<FallbackPart>(), &Def};
      Entry.Part->Owner = Owner;
      for (const Option *O : C.M.Options)
        if (Owner->isExtension() &&
            (O->Extension ? O->Extension == Owner
                          : O->Where.File == Owner->Where.File))
          Entry.Part->OwnMacros.insert(O->Name);
    }
    return *Entry.Part;
  }

  void readDriver(const Record &Def) {
    Condition On = C.condition(Def, Def);
    Out.Drivers.push_back({Def.getValueAsString("Macro"),
                           Def.getValueAsString("Summary"),
                           C.condition(*Def.getValueAsDef("Signs"), Def)});
    for (StringRef Field : {"Lacks", "Provides"}) {
      for (StringRef Name : Def.getValueAsListOfStrings(Field)) {
        if (!C.M.findOption(Name))
          C.Diags.error(
              {&Def, Name},
              "unknown extension or feature '" + Name + "'" +
                  Suggestion(Name)
                      .considerAll(make_first_range(C.M.OptionsByName))
                      .hint());
        Condition &Truth =
            Out.Truth.try_emplace(Name, Condition::defined(Name)).first->second;
        Truth = Field == "Lacks" ? Truth & !On : Truth | On;
      }
    }
  }

  void setBody(FallbackFunction &F, StringRef Code, ArrayRef<Binding> Values) {
    F.Body = C.M.substitute(Code, Values);
    F.Calls.clear();
    forEachCallee(F.Body, [&](StringRef Name) {
      if (!is_contained(F.Calls, Name))
        F.Calls.push_back(C.Store.save(Name));
    });
  }

  ArrayRef<StringRef> localsOf(const Twine &Code) {
    SmallSetVector<StringRef, 16> Names;
    forEachLocal(Code.str(), C.M,
                 [&](StringRef Name) { Names.insert(C.Store.save(Name)); });
    return C.Store.copy(Names.getArrayRef());
  }

  /// Splits an overload's guard into what the extension gives, which the body
  /// replaces, and what the body needs just as well.
  void setGuards(FallbackFunction &F, const FallbackPart &Part) {
    const Overload &O = *F.Emulates;
    SmallVector<Condition> Own;
    for (Condition Term : asSpecified(O.Guard).conjuncts())
      if (Part.granted(Term) != Term)
        Own.push_back(Term);
    for (Condition &Term : Own)
      if (Condition Last = std::exchange(Term, {});
          !Condition::allOf(Own).implies(Last))
        Term = Last;
    F.Native = Out.corrected(Condition::allOf(Own));
    F.Possible = Out.corrected(Part.granted(O.Guard) & O.Family->FallbackGuard);
    F.Guard = Part.Owner->isExtension()
                  ? asSpecified(F.Possible) & (Out.Forced | !F.Native)
                  : Condition::never();
  }

  void readFallback(const Record &Def, const Builtin &Family) {
    FallbackPart &Part = partOf(Def);
    std::string Code = reindent(Family.Fallback, 2);
    std::vector<FallbackFunction> Functions;
    for (const Overload &O : Family.Overloads) {
      if (O.Variadic)
        return C.Diags.error({&Def}, "a variadic builtin can have no Fallback, "
                                     "because OpenCL C cannot define one");
      FallbackFunction F;
      F.Name = O.Name;
      F.Summary = Family.Summary;
      F.Emulates = &O;
      setBody(F, Code, O.Bindings);
      F.Locals = Functions.empty() ? localsOf(O.prototype() + F.Body)
                                   : Functions.front().Locals;
      auto Twin = find_if(Functions, [&](const FallbackFunction &Other) {
        return Other.Emulates->Guard == O.Guard;
      });
      if (Twin == Functions.end())
        setGuards(F, Part);
      else
        std::tie(F.Possible, F.Native, F.Guard) =
            std::tie(Twin->Possible, Twin->Native, Twin->Guard);
      Functions.push_back(std::move(F));
    }
    addFamily(Part, Functions);
  }

  /// Functions with one guard go together.
  static void addFamily(FallbackPart &Part,
                        MutableArrayRef<FallbackFunction> Family) {
    MapVector<Condition, std::vector<FallbackFunction *>,
              std::map<Condition, unsigned>>
        Groups;
    for (FallbackFunction &F : Family) {
      F.Family = Part.Functions.size();
      Groups[F.Guard].push_back(&F);
    }
    for (const auto &Group : make_second_range(Groups))
      for (FallbackFunction *F : Group)
        Part.Functions.push_back(std::move(*F));
  }

  std::vector<Row> rowsOf(const Record &Def) {
    std::vector<Row> Rows = C.rows(Def, *Def.getValueInit("For"));
    C.checkVariablesAreUsed(Def, Rows);
    return Rows;
  }

  /// Where the driver has the overload that a HeaderFunction wraps.
  Condition whereNative(const Record &Def, const FallbackPart &Part,
                        const Row &R) {
    StringRef Wraps = Def.getValueAsString("Wraps");
    if (Wraps.empty())
      return Condition::never();
    std::string Signature = C.M.substitute(Wraps, R.Bindings);
    StringRef Name = StringRef(Signature).split('(').first;
    for (const FallbackFunction &F : Part.Functions)
      if (F.Emulates && F.Name == Name && F.Emulates->signature() == Signature)
        return Out.corrected(asSpecified(F.Emulates->Guard)) & !Out.Forced;
    C.Diags.error({&Def, Wraps},
                  "no builtin with a Fallback above is '" + Signature + "'");
    return Condition::never();
  }

  void readFunction(const Record &Def) {
    FallbackPart &Part = partOf(Def);
    StringRef Prototype = Def.getValueAsString("Prototype");
    std::string Code = reindent(Def.getValueAsString("Body"), 2);
    std::string NativeCode = reindent(Def.getValueAsString("NativeBody"), 2);
    Condition Required = C.conditions(Def, "Requires");
    std::vector<FallbackFunction> Plain, Wrappers;
    FallbackFunction F;
    F.Summary = Def.getValueAsString("Summary");
    for (const Row &R : rowsOf(Def)) {
      F.Head = C.M.substitute(Prototype, R.Bindings);
      F.Name = {};
      forEachCall(F.Head, [&](StringRef Name) { F.Name = C.Store.save(Name); });
      if (F.Name.empty())
        return C.Diags.error({&Def, Prototype},
                             "malformed prototype: expected a name and '('");
      Condition Types = R.Guard;
      forEachIdentifier(F.Head, [&](StringRef Name) {
        if (const Type *Ty = C.M.findType(Name))
          Types = Types & Ty->Guard;
      });
      F.Possible = Out.corrected(Required & Part.granted(Types));
      F.Native = whereNative(Def, Part, R);
      for (bool Native : {false, true}) {
        F.Guard = F.Possible & (Native ? F.Native : !F.Native);
        if (F.Guard.isNever())
          continue;
        setBody(F, Native ? NativeCode : Code, R.Bindings);
        if (Plain.empty() && Wrappers.empty())
          F.Locals = localsOf(F.Head + F.Body + NativeCode);
        (Native ? Wrappers : Plain).push_back(F);
      }
    }
    addFamily(Part, Plain);
    addFamily(Part, Wrappers);
  }

  void readText(const Record &Def) {
    FallbackPart &Part = partOf(Def);
    std::string Code = reindent(Def.getValueAsString("Text"), 0);
    Condition Required = Out.corrected(C.conditions(Def, "Requires"));
    for (const Row &R : rowsOf(Def)) {
      Part.Texts.push_back(
          {C.M.substitute(Code, R.Bindings), Required & R.Guard});
      forEachMacro(Part.Texts.back().Text, [&](StringRef Name) {
        if (!Name.starts_with("__OCLEXT_"))
          Part.Defines.push_back(C.Store.save(Name));
      });
    }
  }

  void readRequest(const Record &Def) {
    const Unit *Owner = C.ownerOf(Def);
    if (!Owner->isExtension() || !Parts.contains(Owner))
      return C.Diags.error({&Def}, "OnRequest belongs in an extension that has "
                                   "a Fallback");
    std::vector<StringRef> &Requests = Parts[Owner].Part->Requests;
    for (StringRef Name : {Owner->Name, Def.getValueAsString("Group")})
      if (!Name.empty())
        Requests.push_back(Name);
  }

  void indexOverloads() {
    for (const Placed &Entry : make_second_range(Parts)) {
      for (const FallbackFunction &F : Entry.Part->Functions) {
        Out.Overloads[F.Name];
        for (StringRef Name : F.Calls)
          Out.Overloads[Name];
      }
    }
    std::vector<const Overload *> *List = nullptr;
    StringRef Last;
    for (const Builtin *Family : C.M.Builtins) {
      for (const Overload &O : Family->Overloads) {
        if (std::exchange(Last, O.Name) != O.Name) {
          auto Found = Out.Overloads.find(O.Name);
          List = Found == Out.Overloads.end() ? nullptr : &Found->second;
        }
        if (List)
          List->push_back(&O);
      }
    }
  }

  void findOverloadedHelpers() {
    DenseMap<StringRef, std::vector<FallbackFunction *>> Helpers;
    for (const Placed &Entry : make_second_range(Parts))
      for (FallbackFunction &F : Entry.Part->Functions)
        if (!F.Emulates && F.Name.starts_with("__"))
          Helpers[F.Name].push_back(&F);
    for (const auto &Namesakes : make_second_range(Helpers))
      for (FallbackFunction *F : Namesakes)
        F->Overloaded = any_of(Namesakes, [&](const FallbackFunction *Other) {
          return Other != F && (F->Guard & Other->Guard).satisfiable();
        });
  }

  void linkParts() {
    DenseMap<StringRef, SmallSetVector<const FallbackPart *, 1>> Definers;
    for (const Placed &Entry : make_second_range(Parts))
      for (const FallbackFunction &F : Entry.Part->Functions)
        Definers[F.Name].insert(Entry.Part);
    for (const Placed &Entry : make_second_range(Parts)) {
      SmallSetVector<const FallbackPart *, 2> Uses;
      for (const FallbackFunction &F : Entry.Part->Functions)
        for (StringRef Name : F.Calls)
          if (const auto &Others = Definers[Name]; !Others.contains(Entry.Part))
            Uses.insert_range(Others);
      Entry.Part->Uses.assign(Uses.begin(), Uses.end());
    }
    for (const Unit *U : C.M.Units)
      if (const FallbackPart *Part = Parts.lookup(U).Part)
        place(*Part);
  }

  void place(const FallbackPart &Part) {
    if (Done.contains(&Part))
      return;
    if (!Path.insert(&Part))
      return C.Diags.error({Parts[Part.Owner].Def},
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
  FallbackModel &Out;
  MapVector<const Unit *, Placed> Parts;
  SetVector<const FallbackPart *> Path;
  DenseSet<const FallbackPart *> Done;
};

} // namespace

void oclgen::readFallbacks(Context &C) {
  auto Fallbacks = std::make_shared<FallbackModel>();
  FallbackReader(C, *Fallbacks).read();
  C.M.Fallbacks = std::move(Fallbacks);
}
