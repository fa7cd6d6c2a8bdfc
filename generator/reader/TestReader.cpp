// Reads the classes of schema/tests.td.

#include "model/Spelling.h"
#include "model/Tests.h"
#include "reader/Context.h"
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

static void readDomains(Context &C, TestModel &Tests) {
  for (const Record *Def : C.definitions("TestDomain")) {
    StringRef Name = Def->getValueAsString("Name");
    std::set<StringRef> Known;
    for (const Builtin *Family : C.M.Builtins)
      for (const Overload &O : Family->Overloads)
        Known.insert(O.Name);
    if (!Known.contains(Name))
      C.Diags.error({Def, Name},
                    "unknown builtin '" + Name + "'" +
                        Suggestion(Name).considerAll(Known).hint());
    else if (!Tests.Domains
                  .try_emplace(Name, Def->getValueAsString("Expression"))
                  .second)
      C.Diags.error({Def, Name}, "'" + Name + "' already has a TestDomain");
  }
}

void readTests(Context &C) {
  auto Tests = std::make_shared<TestModel>();
  for (const Record *Def : C.definitions("TestPrelude"))
    Tests->Prelude += Def->getValueAsString("Text").trim().str() + "\n";
  readByType(C, "TestValue", "Expression", Tests->Values);
  readByType(C, "TestCleanup", "Statement", Tests->Cleanups);
  readDomains(C, *Tests);
  C.M.Tests = std::move(Tests);
}

} // namespace oclgen
