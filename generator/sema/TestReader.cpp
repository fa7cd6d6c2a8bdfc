// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the classes of schema/tests.td.

#include "model/Spelling.h"
#include "model/Tests.h"
#include "sema/Context.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

static void readByType(Context &C, StringRef Class, StringRef Field,
                       DenseMap<const Type *, StringRef> &Texts) {
  for (const Record *Def : C.definitions(Class)) {
    StringRef Name = Def->getValueAsString("TypeName");
    const Type *Ty = C.type(*Def, Name);
    if (Ty && !Texts.try_emplace(Ty, Def->getValueAsString(Field)).second)
      C.Diags.error({Def, Name}, "'" + Name + "' already has a " + Class);
  }
}

/// The builtin's name in \p Def. Empty after an error.
static StringRef readName(Context &C, const Record &Def) {
  StringRef Name = Def.getValueAsString("Name");
  Suggestion Nearest(Name);
  for (const Builtin *Family : C.M.Builtins)
    if (is_contained(map_range(Family->Overloads, std::mem_fn(&Overload::Name)),
                     Name))
      return Name;
  for (const Builtin *Family : C.M.Builtins)
    for (const Overload &O : Family->Overloads)
      Nearest.consider(O.Name);
  C.Diags.error({&Def, Name},
                "unknown builtin '" + Name + "'" + Nearest.hint());
  return "";
}

static void readByName(Context &C, TestModel &Tests) {
  for (const Record *Def : C.definitions("TestDomain")) {
    StringRef Name = readName(C, *Def);
    StringRef Expression = Def->getValueAsString("Expression");
    if (!Name.empty() && !Tests.Domains.try_emplace(Name, Expression).second)
      C.Diags.error({Def, Name}, "'" + Name + "' already has a TestDomain");
  }
  for (const Record *Def : C.definitions("TestConstant"))
    Tests.Constants.insert(
        {readName(C, *Def), Def->getValueAsString("Parameter")});
}

void readTests(Context &C) {
  auto Tests = std::make_shared<TestModel>();
  for (const Record *Def : C.definitions("TestPrelude"))
    Tests->Prelude += Def->getValueAsString("Text").trim().str() + "\n";
  readByType(C, "TestValue", "Expression", Tests->Values);
  readByType(C, "TestCleanup", "Statement", Tests->Cleanups);
  for (const Record *Def : C.definitions("TestType"))
    if (const Type *Ty = C.type(*Def, Def->getValueAsString("TypeName")))
      Tests->Writable[Ty] = Tests->Writable[Ty] &
                            C.condition(*Def->getValueAsDef("Exists"), *Def);
  readByName(C, *Tests);
  for (const Record *Def : C.definitions("TestAnyValue"))
    Tests->AnyValue.insert_range(Def->getValueAsListOfStrings("Names"));
  for (const Record *Def : C.definitions("TestGlue"))
    for (const Record *Op : Def->getValueAsListOfDefs("Instructions"))
      Tests->Glue.insert(Op->getName());
  C.M.Tests = std::move(Tests);
}

} // namespace oclgen
