// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads Condition records.

#include "model/Spelling.h"
#include "sema/Context.h"
#include "syntax/Prototype.h"
#include "tablegen/Precheck.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static Condition readSince(Context &C, const Record &Def, const Record &User) {
  int64_t Version = Def.getValueAsInt("Version");
  if (is_contained(LanguageVersions, Version))
    return Condition::since(Version);
  C.Diags.error({&User, std::to_string(Version)},
                Twine(Version) + " is not an OpenCL C version; write 100, 110, "
                                 "120, 200, 300 or 310");
  return Condition::defined("__unknown_version");
}

static Condition readHas(Context &C, const Record &Def, const Record &User) {
  StringRef Name = Def.getValueAsString("Name");
  const Record *Found = C.Records.getDef(Name);
  if (Found && Found->isSubClassOf("Option"))
    return C.condition(*Found, User);
  C.reportUnknownOption(User, Name);
  return Condition::defined(Name);
}

static Condition read(Context &C, const Record &Def, const Record &User) {
  if (Def.isSubClassOf("Option"))
    return Condition::defined(Def.getName()) |
           C.condition(*Def.getValueAsDef("AlsoWhen"), Def);
  if (Def.isSubClassOf("Has"))
    return readHas(C, Def, User);
  if (Def.isSubClassOf("Since"))
    return readSince(C, Def, User);
  if (Def.isSubClassOf("Not"))
    return !C.condition(*Def.getValueAsDef("Operand"), User);
  if (Def.isSubClassOf("Defined")) {
    StringRef Macro = Def.getValueAsString("Macro");
    if (!isIdentifier(Macro))
      C.Diags.error({&User, Macro}, "'" + Macro + "' is not a macro's name");
    return Condition::defined(Macro);
  }
  if (!Def.isSubClassOf("AllOf") && !Def.isSubClassOf("AnyOf")) {
    C.Diags.error({&User, Def.getName()},
                  "a condition is an AllOf, AnyOf, Not, Since, Defined, Has, "
                  "Extension or Feature");
    return {};
  }
  SmallVector<Condition> Operands;
  for (const Record *Operand : Def.getValueAsListOfDefs("Operands"))
    Operands.push_back(C.condition(*Operand, User));
  return Def.isSubClassOf("AllOf") ? Condition::allOf(Operands)
                                   : Condition::anyOf(Operands);
}

Condition Context::condition(const Record &Def, const Record &User) {
  if (auto Known = Conditions.find(&Def); Known != Conditions.end())
    return Known->second;
  auto Fail = [&](const Twine &Message) {
    Diags.error({&User, Def.getName()}, Message);
    return Condition::defined(Def.getName());
  };
  if (!Def.isAnonymous() && is_contained(OpenConditions, &Def))
    return Fail("dependency cycle: the condition of '" + Def.getName() +
                "' leads back to it");
  if (OpenConditions.size() == NestingLimit)
    return Fail("conditions are nested more than " + Twine(NestingLimit) +
                " deep");
  unsigned Errors = Diags.errorCount();
  OpenConditions.push_back(&Def);
  Condition Read = read(*this, Def, Def.isAnonymous() ? User : Def);
  OpenConditions.pop_back();
  // Equal anonymous records are one, and each of its users needs the error.
  if (!Def.isAnonymous() || Errors == Diags.errorCount())
    Conditions[&Def] = Read;
  return Read;
}

Condition Context::conditions(const Record &Def, StringRef Field) {
  Condition All;
  for (const Record *Operand : Def.getValueAsListOfDefs(Field))
    All = All & condition(*Operand, Def);
  return All;
}

Condition Context::guardOf(const Record &Def) {
  const Option *Extension = ownerOf(Def)->AsOption;
  Condition Own = conditions(Def, "Requires");
  return Extension ? Extension->Guard & Own : Own;
}

bool Context::canHold(Condition Guard) {
  if (!Guard.satisfiable())
    return false;
  // Only what the guard cannot do without is followed.
  Condition Device = Guard;
  std::set<const Option *> Seen;
  SmallVector<const Option *> Present;
  for (StringRef Macro : Guard.macros())
    if (const Option *O = M.findOption(Macro);
        O && Guard.implies(Condition::defined(Macro)))
      Present.push_back(O);
  while (!Present.empty()) {
    const Option *O = Present.pop_back_val();
    if (!Seen.insert(O).second)
      continue;
    Device = Device & O->Guard & O->Needs;
    append_range(Present, O->Depends);
  }
  return Device.satisfiable();
}
