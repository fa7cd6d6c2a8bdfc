// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the classes of schema/tests.td.

#include "model/Tests.h"
#include "sema/Context.h"
#include "syntax/NameGlob.h"
#include "llvm/Support/VersionTuple.h"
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
  if (!C.M.findOverloads(Name).empty())
    return Name;
  C.reportUnknownBuiltin(Def, Name);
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

/// Gives \p Value to each Overload and CompilerBuiltin that \p Def names.
template <typename T>
static void assignToOverloads(Context &C, const Record &Def,
                              DenseMap<const void *, T> &Into, T Value) {
  for (StringRef Pattern : Def.getValueAsListOfStrings("Overloads")) {
    Expected<NameGlob> Glob = NameGlob::create(Pattern);
    if (!Glob) {
      C.Diags.error({&Def, Pattern}, toString(Glob.takeError()));
      continue;
    }
    bool Whole = Pattern.contains('(');
    std::vector<const void *> Matched;
    Glob->forEachCandidate(C.M.OverloadsByName, [&](const auto &Named) {
      if (Whole || Glob->match(Named.first))
        for (const Overload *O : Named.second)
          if (!Whole || Glob->match(O->signature()))
            Matched.push_back(O);
    });
    for (const CompilerBuiltin &B : C.M.CompilerBuiltins)
      if (Glob->match(Whole ? B.Prototype : B.Name))
        Matched.push_back(&B);
    if (Matched.empty())
      C.Diags.error({&Def, Pattern}, "no overload matches '" + Pattern + "'");
    if (!all_of(Matched, [&](const void *Key) {
          return Into.try_emplace(Key, Value).first->second == Value;
        }))
      C.Diags.error({&Def, Pattern},
                    "an earlier record has an overload that '" + Pattern +
                        "' matches");
  }
}

static void readByOverload(Context &C, TestModel &Tests) {
  for (const Record *Def : C.definitions("AddedIn")) {
    StringRef Version = Def->getValueAsString("Version");
    if (VersionTuple().tryParse(Version))
      C.Diags.error({Def, Version}, "expected a version such as 1.1.0");
    const Unit *Owner = C.ownerOf(*Def);
    if (Owner && Owner->isExtension())
      assignToOverloads(C, *Def, Tests.AddedIn, {Owner->Name, Version});
    else
      C.Diags.error({Def}, "AddedIn must follow its extension");
  }
  for (const Record *Def : C.definitions("TestProgram")) {
    constexpr int64_t Most = 1024;
    TestProgram &Program = C.Store.make<TestProgram>();
    Program = {Def->getValueAsListOfStrings("Bodies"),
               Def->getValueAsListOfInts("Expected"),
               Def->getValueAsInt("Items"),
               Def->getValueAsInt("Packets"),
               Def->getValueAsBit("Enqueues"),
               C.conditions(*Def, "Requires")};
    if (Program.Bodies.empty() || Program.Expected.empty() ||
        Program.Items < 1 || Program.Items > Most || Program.Packets < 0 ||
        Program.Packets > Most)
      C.Diags.error({Def}, "a TestProgram needs a body, an expected value, 1 "
                           "to 1024 Items and at most 1024 Packets");
    assignToOverloads<const TestProgram *>(C, *Def, Tests.Programs, &Program);
  }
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
  readByOverload(C, *Tests);
  for (const Record *Def : C.definitions("TestGlue"))
    for (const Record *Op : Def->getValueAsListOfDefs("Instructions"))
      Tests->Glue.insert(Op->getName());
  C.M.Tests = std::move(Tests);
}

} // namespace oclgen
