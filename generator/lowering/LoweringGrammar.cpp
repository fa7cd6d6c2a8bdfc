// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "lowering/LoweringGrammar.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

static void readEntry(const Record &Def, GrammarEntry &Entry) {
  auto Words = [&](StringRef Field, SmallVectorImpl<StringRef> &Out) {
    Def.getValueAsString(Field).split(Out, ' ', -1, /*KeepEmpty=*/false);
  };
  Entry.Value = Def.getValueAsInt("Value");
  Words("OperandKinds", Entry.OperandKinds);
  if (Def.isSubClassOf("ExtInstruction"))
    return;
  Words("Capabilities", Entry.Capabilities);
  Words("Extensions", Entry.Extensions);
  Entry.Version = Def.getValueAsInt("SpirvVersion");
}

Grammar::Grammar(Context &C) : C(C) {
  const Record &Traits = *C.Records.getDef("InstructionTraits");
  for (auto [Field, Kind] : {std::pair("Comparisons", Typing::Comparison),
                             std::pair("OnIntegers", Typing::Integers),
                             std::pair("OnFloats", Typing::Floats),
                             std::pair("OnBools", Typing::Bools)})
    for (const Record *Def : Traits.getValueAsListOfDefs(Field))
      Typings[instruction(*Def)] = Kind;
  for (const Record *Def : Traits.getValueAsListOfDefs("Hints"))
    if (instruction(*Def))
      Instructions[Def]->Hint = true;
}

const Instruction *Grammar::instruction(const Record &Def) {
  auto [Known, IsNew] = Instructions.try_emplace(&Def);
  if (!IsNew)
    return Known->second;
  bool Extended = Def.isSubClassOf("ExtInstruction");
  if (!Extended && !Def.isSubClassOf("Instruction"))
    return nullptr;
  auto &Op = C.Store.make<Instruction>();
  readEntry(Def, Op);
  Op.Extended = Extended;
  Op.Name = Extended ? Def.getValueAsString("Name") : Def.getName();
  Op.HasResult = Extended || Def.getValueAsBit("HasResult");
  Op.HasResultType = Def.getValue("HasResultType")
                         ? Def.getValueAsBit("HasResultType") && Op.HasResult
                         : Op.HasResult;
  return Known->second = &Op;
}

const Enumerant *Grammar::enumerant(const Record &Def) {
  auto [Known, IsNew] = Enumerants.try_emplace(&Def);
  if (!IsNew || !Def.isSubClassOf("Enumerant"))
    return Known->second;
  auto &Entry = C.Store.make<Enumerant>();
  readEntry(Def, Entry);
  std::tie(Entry.Kind, Entry.Name) = Def.getValueAsString("Name").split('.');
  const Record *Kind = C.Records.getDef(Entry.Kind);
  Entry.IsMaskBit = Kind && Kind->isSubClassOf("MaskKind");
  return Known->second = &Entry;
}

const Instruction &Grammar::instruction(StringRef Name) {
  const Instruction *&Known = InstructionsByName[Name];
  if (!Known)
    Known = instruction(*C.Records.getDef(Name));
  return *Known;
}

const Enumerant &Grammar::enumerant(StringRef Kind, StringRef Name) {
  return *enumerant(*C.Records.getDef(Kind)->getValueAsDef(Name));
}

const Enumerant *Grammar::findCapability(StringRef Name) {
  auto [Known, IsNew] = Capabilities.try_emplace(Name);
  if (!IsNew)
    return Known->second;
  if (C.Records.getDef("Capability")->getValue(Name))
    return Known->second = &enumerant("Capability", Name);
  // A spec's own instruction may name a capability that the grammar lacks.
  auto &Unknown = C.Store.make<Enumerant>();
  Unknown.Name = Name;
  return Known->second = &Unknown;
}

/// Of several, the one that an operand names too or that is named after the
/// result's type; else the first that core SPIR-V has; else the first.
const Enumerant *Grammar::chooseCapability(const GrammarEntry &Entry,
                                           const Step &S) {
  if (Entry.Capabilities.empty())
    return nullptr;
  if (Entry.Capabilities.size() > 1) {
    std::string TypeName = "Float" + utostr(S.Ty.Base->Bits);
    for (StringRef Name : Entry.Capabilities) {
      auto NamesIt = [&](const Operand &Value) {
        return Value.Named && Value.Named != &Entry &&
               is_contained(Value.Named->Capabilities, Name);
      };
      if (Name.contains(TypeName) || any_of(S.Operands, NamesIt))
        return findCapability(Name);
    }
    for (StringRef Name : Entry.Capabilities)
      if (findCapability(Name)->Version)
        return findCapability(Name);
  }
  return findCapability(Entry.Capabilities.front());
}

void Grammar::addNeeds(const Step &S, SmallVectorImpl<Need> &Needs) {
  auto Add = [&](StringRef Capability, const GrammarEntry &Source) {
    bool AlwaysCore = Source.Version == 100 || Source.Extensions.empty();
    Need N{Capability, AlwaysCore ? "" : Source.Extensions[0], Source.Version,
           S.Op && S.Op->Hint};
    if (!is_contained(Needs, N))
      Needs.push_back(N);
  };
  auto AddEntry = [&](const GrammarEntry &Entry) {
    const Enumerant *Capability = chooseCapability(Entry, S);
    if (Capability)
      Add(Capability->Name, *Capability);
    bool Covered =
        Capability && Capability->Version == Entry.Version &&
        (Entry.Version || Entry.Extensions == Capability->Extensions);
    bool Restricted =
        Entry.Version ? Entry.Version > 100 : !Entry.Extensions.empty();
    if (Restricted && !Covered)
      Add("", Entry);
  };
  if (S.Op)
    AddEntry(*S.Op);
  for (const Operand &Value : S.Operands)
    if (Value.Named)
      AddEntry(*Value.Named);
}

void Grammar::list(SpirvModel &Spirv) {
  for (const Record *Def : C.definitions("Instruction"))
    Spirv.Instructions.push_back(instruction(*Def));
  std::vector<const Record *> Defs =
      C.Records.getAllDerivedDefinitions("Enumerant");
  sort(Defs, LessRecordByID());
  for (const Record *Def : Defs)
    Spirv.Enumerants.push_back(enumerant(*Def));

  // A copy of an earlier release's schema has neither class.
  for (const Record *Def :
       C.Records.getAllDerivedDefinitionsIfDefined("ModuleInstruction")) {
    auto &Op = C.Store.make<Instruction>();
    readEntry(*Def, Op);
    Op.Name = Def->getValueAsString("Name");
    Op.HasResult = Def->getValueAsInt("Results") > 0;
    Op.HasResultType = Def->getValueAsInt("Results") > 1;
    Spirv.ModuleInstructions.push_back(&Op);
  }
  for (const Record *Def :
       C.Records.getAllDerivedDefinitionsIfDefined("ModuleEnumerant")) {
    auto &Entry = C.Store.make<Enumerant>();
    readEntry(*Def, Entry);
    std::tie(Entry.Kind, Entry.Name) = Def->getValueAsString("Name").split('.');
    Entry.IsMaskBit = Def->getValueAsBit("IsMaskBit");
    Spirv.ModuleEnumerants.push_back(&Entry);
  }
}

} // namespace oclgen
