// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads sections, extensions and features.

#include "model/Spelling.h"
#include "sema/Context.h"
#include "syntax/Prototype.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static void readDependencies(Context &C, const Record &Def, Option &O) {
  for (StringRef Name : Def.getValueAsListOfStrings("Depends")) {
    if (const Option *Other = C.M.findOption(Name))
      O.Depends.push_back(Other);
    else
      C.reportUnknownOption(Def, Name);
  }
}

static void findCycles(Context &C, const Option &O,
                       std::vector<const Option *> &Path,
                       std::set<const Option *> &Done) {
  if (Done.contains(&O))
    return;
  if (auto Start = find(Path, &O); Start != Path.end()) {
    std::string Cycle;
    for (const Option *Step : make_range(Start, Path.end()))
      Cycle += (Step->Name + " -> ").str();
    C.Diags.error(
        {C.Records.getDef(Path.back()->Name), ("\"" + O.Name + "\"").str(), 1},
        "dependency cycle: " + Cycle + O.Name);
    return;
  }
  Path.push_back(&O);
  for (const Option *Next : O.Depends)
    findCycles(C, *Next, Path, Done);
  Path.pop_back();
  Done.insert(&O);
}

static DenseMap<const Record *, Option *> readOptions(Context &C) {
  std::vector<const Record *> Defs = C.definitions("Option");
  DenseMap<const Record *, Option *> Options;
  for (const Record *Def : Defs) {
    Option &O = *(Options[Def] = &C.Store.make<Option>());
    O.Name = Def->getName();
    if (Def->isAnonymous() || !isIdentifier(O.Name))
      C.Diags.error({Def}, "an extension or feature is named after its macro");
    if (Def->getValue("Summary"))
      O.Summary = Def->getValueAsString("Summary");
    O.Where = C.locationOf(*Def);
    C.M.Options.push_back(&O);
    C.M.OptionsByName[O.Name] = &O;
  }
  for (const Record *Def : Defs) {
    Option &O = *Options[Def];
    O.Guard = C.condition(*Def, *Def);
    O.Implied = C.condition(*Def->getValueAsDef("ImpliedWhen"), *Def);
    O.Needs = C.condition(*Def->getValueAsDef("Needs"), *Def);
    readDependencies(C, *Def, O);
  }
  std::vector<const Option *> Path;
  std::set<const Option *> Done;
  for (const Option *O : C.M.Options)
    findCycles(C, *O, Path, Done);
  return Options;
}

static void readQueries(Context &C) {
  DenseMap<const Record *, size_t> Places;
  for (const Record *Def : C.definitions("DeviceQuery")) {
    Places[Def] = C.M.Queries.size();
    abi::FeatureQuery &Query = C.M.Queries.emplace_back();
    Query.Number = Def->getValueAsInt("Number");
    if (!isUInt<32>(Query.Number))
      C.Diags.error({Def}, "a query's number has at most 32 bits");
    for (StringRef Name : Def->getValueAsListOfStrings("Extensions")) {
      if (!C.M.findOption(Name))
        C.reportUnknownOption(*Def, Name);
      Query.Extensions.push_back(Name.str());
    }
  }
  for (const Record *Def : C.definitions("QueriedFeature")) {
    int64_t Position = Def->getValueAsInt("Position");
    if (!abi::FeatureQuery::hasBit(Position))
      C.Diags.error({Def}, "a query's bits are 0 to 63");
    C.M.Queries[Places.at(Def->getValueAsDef("Query"))]
        .Features[Def->getName().str()] = Position;
  }
}

static void readExtension(Context &C, const Record &Def, Unit &U) {
  U.K = StringSwitch<Unit::Kind>(Def.getValueAsDef("Kind")->getName())
            .Case("MacrosOnly", Unit::Kind::MacrosOnly)
            .Case("SPIRVOnly", Unit::Kind::SPIRVOnly)
            .Default(Unit::Kind::OpenCLC);
  U.Version = Def.getValueAsString("Version");
  U.Spelling = Def.getValueAsString("Spelling");
  U.NoSpelling = Def.getValueAsString("NoSpelling");
  U.CoreIn = Def.getValueAsInt("CoreIn");
  U.NeedsPragma = Def.getValueAsBit("NeedsPragma");
  if (U.K == Unit::Kind::SPIRVOnly &&
      U.Spelling.empty() == U.NoSpelling.empty())
    C.Diags.error({&Def}, "a SPIR-V-only extension gives either its OpenCL C "
                          "Spelling or, as NoSpelling, why none can exist");
  if (!C.canHold(Condition::defined(U.Name)))
    C.Diags.error({&Def}, "no device can have '" + U.Name +
                              "': what it needs can never hold");
}

static void readContinuations(Context &C) {
  for (const Record *Def : C.definitions("PartOf")) {
    const Unit *Continued = C.ownerOf(*Def->getValueAsDef("Continued"));
    SMLoc Start = Def->getLoc().back();
    auto &Starts = C.UnitStarts[C.Diags.bufferOf(Start)];
    Starts.emplace_back(Start.getPointer(), Continued);
    stable_sort(Starts, less_first());
  }
}

void oclgen::readUnits(Context &C) {
  DenseMap<const Record *, Option *> Options = readOptions(C);
  readQueries(C);
  for (const Record *Def : C.definitions("Unit")) {
    Unit &U = C.Store.make<Unit>();
    U.Name = Def->isSubClassOf("Section") ? Def->getValueAsString("Title")
                                          : Def->getName();
    U.Summary = Def->getValueAsString("Summary");
    U.Source = Def->getValueAsString("Source");
    U.Where = C.locationOf(*Def);
    if (Def->isSubClassOf("Extension")) {
      U.AsOption = Options[Def];
      Options[Def]->Extension = &U;
      readExtension(C, *Def, U);
    }
    SMLoc Start = Def->getLoc().back();
    unsigned Buffer = C.Diags.bufferOf(Start);
    U.Bundled = C.Diags.sources()
                    .getMemoryBuffer(Buffer)
                    ->getBufferIdentifier()
                    .starts_with(C.BundledRoot);
    C.UnitStarts[Buffer].emplace_back(Start.getPointer(), &U);
    C.M.Units.push_back(&U);
  }
  readContinuations(C);
}
