// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "lowering/LoweringGrammar.h"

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

void Grammar::setNamesResult(const Instruction &Op) {
  for (Instruction *Known : make_second_range(Instructions))
    if (Known == &Op)
      Known->NamesResult = true;
}

void Grammar::list(SpirvModel &Spirv) {
  for (const Record *Def : C.definitions("Instruction"))
    Spirv.Instructions.push_back(instruction(*Def));
  for (const Instruction *Op : Spirv.Instructions)
    if (Op->Hint && !Op->Extensions.empty() && Spirv.HintExtension.empty())
      Spirv.HintExtension = Op->Extensions.front();
  for (const Record *Def : C.definitions("Enumerant"))
    Spirv.Enumerants.push_back(enumerant(*Def));

  // A copy of an earlier release's schema has neither class.
  for (const Record *Def : C.definitions("ModuleInstruction")) {
    auto &Op = C.Store.make<Instruction>();
    readEntry(*Def, Op);
    Op.Name = Def->getValueAsString("Name");
    Op.HasResult = Def->getValueAsInt("Results") > 0;
    Op.HasResultType = Def->getValueAsInt("Results") > 1;
    Spirv.ModuleInstructions.push_back(&Op);
  }
  for (const Record *Def : C.definitions("ModuleEnumerant")) {
    auto &Entry = C.Store.make<Enumerant>();
    readEntry(*Def, Entry);
    std::tie(Entry.Kind, Entry.Name) = Def->getValueAsString("Name").split('.');
    Entry.IsMaskBit = Def->getValueAsBit("IsMaskBit");
    Spirv.ModuleEnumerants.push_back(&Entry);
  }
}

} // namespace oclgen
