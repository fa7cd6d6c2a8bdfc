// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads what opencl_ext.h is made of, and decides where each piece applies.

#include "model/Fallback.h"
#include "model/Spelling.h"
#include "sema/FallbackParts.h"
#include "syntax/FallbackSource.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static bool samePrototype(const Overload &A, const Overload &B) {
  return A.Result == B.Result && A.Name == B.Name &&
         llvm::equal(A.Parameters, B.Parameters,
                     [](const Parameter &P, const Parameter &Q) {
                       return P.Ty == Q.Ty;
                     });
}

namespace {

class FallbackReader {
public:
  FallbackReader(Context &C, FallbackModel &Out) : C(C), Out(Out) {}

  void read() {
    const Record &Force = *C.Records.getDef("Forced");
    Out.Forced = C.condition(Force, Force);
    for (const Record *Def : C.definitions("Driver"))
      readDriver(*Def);

    for (const Record *Def : C.definitions("Implementation"))
      readImplementation(*Def);

    // Helpers and fallbacks keep the order of the spec, as C needs them to.
    std::map<unsigned, std::pair<const Record *, const Builtin *>> Functions;
    for (const ExpandedBuiltin &B : C.Expanded)
      if (!B.Family->Fallback.trim().empty())
        Functions[B.Def->getID()] = {B.Def, B.Family};
    for (StringRef Class : {"HeaderFunction", "Implementation"})
      for (const Record *Def : C.definitions(Class))
        Functions[Def->getID()] = {Def, nullptr};
    for (auto [Def, Family] : make_second_range(Functions)) {
      if (Family)
        readFallback(*Def, *Family);
      else if (Def->isSubClassOf("Implementation"))
        addImplementation(*Def);
      else
        readFunction(*Def);
    }
    readHeaderTexts(C, Parts, Out);
    for (const Record *Def : C.definitions("OnRequest"))
      readRequest(*Def);
    linkParts(C, Parts, Out);
  }

private:
  FallbackPart &partOf(const Record &Def, const Unit *Owner = nullptr) {
    return *placeOf(C, Parts, Def, Owner).Part;
  }

  void readDriver(const Record &Def) {
    Condition On = C.condition(Def, Def);
    Driver &Read = Out.Drivers.emplace_back();
    Read.Macro = Def.getValueAsString("Macro");
    Read.Summary = Def.getValueAsString("Summary");
    Read.Signs = C.condition(*Def.getValueAsDef("Signs"), Def);
    // An older copy of the schema has neither, nor NativeRequires.
    if (Def.getValue("RenamePrefix")) {
      Read.RenamePrefix = Def.getValueAsString("RenamePrefix");
      Read.QuotesNoLines = Def.getValueAsBit("QuotesNoLines");
    }
    for (StringRef Field : {"Lacks", "Provides"}) {
      for (StringRef Name : Def.getValueAsListOfStrings(Field)) {
        if (!C.M.findOption(Name))
          C.reportUnknownOption(Def, Name);
        Condition &Truth =
            Out.Truth.try_emplace(Name, Condition::defined(Name)).first->second;
        Truth = Field == "Lacks" ? Truth & !On : Truth | On;
      }
    }
  }

  void setBody(FallbackFunction &F, StringRef Code, ArrayRef<Binding> Values) {
    F.Body = C.M.substitute(Code, Values);
    SmallVector<StringRef, 8> Calls;
    forEachCallee(F.Body, [&](StringRef Name) {
      if (!is_contained(Calls, Name))
        Calls.push_back(C.Store.save(Name));
    });
    F.Calls = C.Store.copy(ArrayRef(Calls));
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

  /// \p Guard, less where an Implementation of \p O that was read so far holds.
  Condition unlessImplemented(Condition Guard, const Overload &O) {
    auto Named = Implemented.find(O.Name);
    if (Named == Implemented.end())
      return Guard;
    auto Taken = Named->second.find(O.signature());
    if (Taken == Named->second.end())
      return Guard;
    auto [Entry, New] = Differences.try_emplace({Guard, Taken->second});
    if (New)
      Entry->second = Guard & (!Taken->second).given(Guard);
    return Entry->second;
  }

  void readFallback(const Record &Def, const Builtin &Family) {
    FallbackPart &Part = partOf(Def);
    std::string Code = reindent(Family.Fallback, 2);
    std::vector<FallbackFunction> Functions;
    Functions.reserve(Family.Overloads.size());
    for (const Overload &O : Family.Overloads) {
      if (O.Variadic)
        return C.Diags.error({&Def}, "a variadic builtin can have no Fallback, "
                                     "because OpenCL C cannot define one");
      FallbackFunction F;
      F.Name = O.Name;
      F.Summary = Family.Summary;
      F.Emulates = F.Declared = &O;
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
    for (FallbackFunction &F : Functions)
      F.Guard = unlessImplemented(F.Guard, *F.Emulates);
    addFamily(Part, Functions);
  }

  /// Functions with one guard go together.
  static void addFamily(FallbackPart &Part,
                        MutableArrayRef<FallbackFunction> Family) {
    MapVector<Condition, std::vector<FallbackFunction *>> Groups;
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

  /// The builtin of that name which \p Matches, or null.
  const Overload *findBuiltin(StringRef Name,
                              function_ref<bool(const Overload &)> Matches) {
    for (const Overload *O : C.M.findOverloads(Name))
      if (Matches(*O))
        return O;
    return nullptr;
  }

  /// Where the driver has the overload that a HeaderFunction wraps.
  Condition whereNative(const Record &Def, const Row &R) {
    StringRef Wraps = Def.getValueAsString("Wraps");
    if (Wraps.empty())
      return Condition::never();
    std::string Signature = C.M.substitute(Wraps, R.Bindings);
    const Overload *Wrapped = findBuiltin(
        StringRef(Signature).split('(').first,
        [&](const Overload &O) { return O.hasSignature(Signature); });
    if (!Wrapped) {
      C.Diags.error({&Def, Wraps}, "no builtin is '" + Signature + "'");
      return Condition::never();
    }
    Condition Works = Def.getValue("NativeRequires")
                          ? C.conditions(Def, "NativeRequires")
                          : Condition();
    return Out.corrected(asSpecified(Wrapped->Guard) & Works) & !Out.Forced;
  }

  Builtin &makeFamily(const Record &Def) {
    Builtin &Family = C.Store.make<Builtin>();
    Family.Prototype = Def.getValueAsString("Prototype");
    Family.Summary = Def.getValueAsString("Summary");
    Family.Owner = C.ownerOf(Def);
    Family.Where = C.locationOf(Def);
    return Family;
  }

  /// A prototype may be any C that names a function. Gives its guard.
  Condition readHeadAsText(FallbackFunction &F, StringRef Prototype,
                           const Row &R) {
    F.Head = C.M.substitute(Prototype, R.Bindings);
    F.Name = {};
    forEachCall(F.Head, [&](StringRef Name) { F.Name = C.Store.save(Name); });
    Condition Types = R.Guard;
    forEachIdentifier(F.Head, [&](StringRef Name) {
      if (const Type *Ty = C.M.findType(Name))
        Types = Types & Ty->Guard;
    });
    return Types;
  }

  void readFunction(const Record &Def) {
    FallbackPart &Part = partOf(Def);
    Builtin &Family = makeFamily(Def);
    if (!Family.Prototype.contains('('))
      return C.Diags.error({&Def, Family.Prototype},
                           "malformed prototype: expected a name and '('");
    std::vector<Row> Rows = rowsOf(Def), Expanded = Rows;
    bool Parsed = C.Diags.leniently(
        [&] { return expandPrototype(C, Def, {}, Family, Expanded); });
    std::string Code = reindent(Def.getValueAsString("Body"), 2);
    std::string NativeCode = reindent(Def.getValueAsString("NativeBody"), 2);
    Condition Required = C.conditions(Def, "Requires");
    std::vector<FallbackFunction> Plain, Wrappers;
    FallbackFunction F;
    F.Summary = Family.Summary;
    for (auto [Index, R] : enumerate(Parsed ? Expanded : Rows)) {
      Condition Needed;
      if (Parsed) {
        Overload &O = Family.Overloads[Index];
        O.Owner = Family.Owner;
        Needed = O.Guard = Required & Part.granted(O.Guard);
        std::tie(F.Declared, F.Name, F.Head) =
            std::tuple(&O, O.Name, O.prototype());
      } else {
        Needed =
            Required & Part.granted(readHeadAsText(F, Family.Prototype, R));
      }
      F.Possible = Out.corrected(Needed);
      F.Native = whereNative(Def, R);
      for (bool Native : {false, true}) {
        F.Guard = F.Possible & (Native ? F.Native : !F.Native);
        if (Parsed)
          F.Guard = unlessImplemented(F.Guard, *F.Declared);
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
    if (Parsed && !F.Name.starts_with("__"))
      Part.OwnFunctions.push_back(&Family);
  }

  void readImplementation(const Record &Def) {
    Builtin &Family = makeFamily(Def);
    std::vector<Row> Rows = rowsOf(Def);
    if (!expandPrototype(C, Def, C.conditions(Def, "Requires"), Family, Rows))
      return;
    std::string Code = reindent(Def.getValueAsString("Body"), 2);
    Condition Replaces =
        Out.Forced |
        Out.corrected(C.condition(*Def.getValueAsDef("Replaces"), Def));
    std::vector<FallbackFunction> &Functions = Alternatives[&Def];
    // Few rows differ in their guards.
    DenseMap<std::pair<Condition, Condition>, std::array<Condition, 3>> Guards;
    for (const Overload &O : Family.Overloads) {
      FallbackFunction F;
      F.Name = O.Name;
      F.Summary = Family.Summary;
      F.Declared = &O;
      F.Alternative = true;
      F.Emulates = findBuiltin(O.Name, [&](const Overload &Other) {
        return samePrototype(O, Other);
      });
      if (!F.Emulates)
        F.Head = O.prototype();
      setBody(F, Code, O.Bindings);
      F.Locals = Functions.empty() ? localsOf(O.prototype() + F.Body)
                                   : Functions.front().Locals;
      Condition Exists = F.Emulates ? F.Emulates->Guard : Condition::never();
      auto [Entry, New] = Guards.try_emplace({Exists, O.Guard});
      auto &[Possible, Native, Applies] = Entry->second;
      if (New) {
        Possible = Out.corrected(asSpecified(O.Guard));
        Native = Out.corrected(asSpecified(Exists)).given(Possible);
        Applies = Possible & (Replaces | !Native).given(Possible);
      }
      F.Possible = Possible;
      F.Native = Native;
      F.Guard = unlessImplemented(Applies, O);
      Condition &Taken = Implemented[O.Name]
                             .try_emplace(O.signature(), Condition::never())
                             .first->second;
      Taken = Taken | Applies;
      Functions.push_back(std::move(F));
    }
  }

  /// The part that holds what \p F implements, or null.
  FallbackPart *homeOf(const Record &Def, FallbackFunction &F) {
    if (F.Emulates) {
      const Unit *Owner = F.Emulates->Family->Owner;
      return &partOf(Def, Owner->isExtension() ? Owner : nullptr);
    }
    for (const PlacedPart &Entry : make_second_range(Parts))
      for (const FallbackFunction &Other : Entry.Part->Functions)
        if (Other.Declared && samePrototype(*F.Declared, *Other.Declared))
          return Entry.Part;
    // Every body of a helper may be an Implementation.
    return F.Name.starts_with("__") ? &partOf(Def) : nullptr;
  }

  void addImplementation(const Record &Def) {
    MapVector<FallbackPart *, std::vector<FallbackFunction>> ByPart;
    for (FallbackFunction &F : Alternatives[&Def]) {
      FallbackPart *Part = homeOf(Def, F);
      if (!Part)
        return C.Diags.error({&Def, F.Declared->Family->Prototype},
                             "no builtin, and no HeaderFunction above, is '" +
                                 F.Declared->prototype() + "'");
      ByPart[Part].push_back(std::move(F));
    }
    for (auto &[Part, Functions] : ByPart)
      addFamily(*Part, Functions);
  }

  void readRequest(const Record &Def) {
    const Unit *Owner = C.ownerOf(Def);
    StringRef Group = Def.getValueAsString("Group");
    if (!Parts.contains(Owner) || (!Owner->isExtension() && Group.empty()))
      return C.Diags.error({&Def},
                           "OnRequest belongs in an extension that has "
                           "a Fallback, or with a name in such a section");
    std::vector<StringRef> &Requests = Parts[Owner].Part->Requests;
    for (StringRef Name : {Owner->isExtension() ? Owner->Name : "", Group})
      if (!Name.empty() && !is_contained(Requests, Name))
        Requests.push_back(Name);
  }

  Context &C;
  FallbackModel &Out;
  PlacedParts Parts;
  /// By record, since they are read before their turn.
  DenseMap<const Record *, std::vector<FallbackFunction>> Alternatives;
  /// By name and then signature: where an Implementation is used.
  StringMap<std::map<std::string, Condition>> Implemented;
  DenseMap<std::pair<Condition, Condition>, Condition> Differences;
};

} // namespace

void oclgen::readFallbacks(Context &C) {
  auto Fallbacks = std::make_shared<FallbackModel>();
  FallbackReader(C, *Fallbacks).read();
  C.M.Fallbacks = std::move(Fallbacks);
}
