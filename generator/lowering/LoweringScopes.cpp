// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the tables of scopes, orders and kinds of memory.

#include "lowering/LoweringGrammar.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

/// The enumerator or integer macro of that name.
static std::optional<NamedValue> findValue(const Model &M, StringRef Name) {
  for (const Type *T : M.Types)
    for (const Enumerator &E : T->Enumerators)
      if (E.Name == Name)
        return NamedValue{Name, E.Value};
  int64_t Value = 0;
  for (const Macro &Defined : M.Macros)
    if (Defined.Name == Name && !Defined.Body.getAsInteger(0, Value))
      return NamedValue{Name, Value};
  return std::nullopt;
}

void readScopes(Context &C, Grammar &G, SpirvModel &Spirv) {
  auto ValueOf = [&](const Record *Def, StringRef Field = "Value") {
    const Record *Value = Def->getValueAsOptionalDef(Field);
    return Value ? G.enumerant(*Value) : nullptr;
  };

  for (const Record *Def : C.definitions("MemoryScope")) {
    MemoryScope Scope{ValueOf(Def),
                      Def->getValueAsListOfStrings("Llvm"),
                      {},
                      Def->getValueAsString("Hip"),
                      Def->getValueAsString("Clang"),
                      Def->getValueAsString("Sycl"),
                      Def->getValueAsString("Feature"),
                      ValueOf(Def, "Otherwise")};
    for (StringRef Name : Def->getValueAsListOfStrings("OpenCL"))
      if (std::optional<NamedValue> Value = findValue(C.M, Name))
        Scope.OpenCL.push_back(*Value);
    Spirv.Scopes.push_back(std::move(Scope));
  }

  for (const Record *Def : C.definitions("MemoryOrder")) {
    auto Value = findValue(C.M, Def->getValueAsString("OpenCL"));
    if (!Value)
      continue;
    MemoryOrder Order{ValueOf(Def), *Value, Def->getValueAsString("Llvm"),
                      ValueOf(Def), "",     ValueOf(Def)};
    // A copy of an earlier release's schema lacks these fields.
    if (Def->getValue("Before20")) {
      Order.Before20 = G.enumerant(*Def->getValueAsDef("Before20"));
      Order.Feature = Def->getValueAsString("Feature");
      Order.Otherwise = G.enumerant(*Def->getValueAsDef("Otherwise"));
    }
    Spirv.Orders.push_back(Order);
  }

  for (const Record *Def : C.definitions("MemoryFence")) {
    auto Value = findValue(C.M, Def->getValueAsString("OpenCL"));
    if (!Value)
      continue;
    MemoryFence Fence{ValueOf(Def), *Value};
    for (const Record *Listed : Def->getValueAsListOfDefs("Spaces"))
      for (const AddressSpace *Space : C.M.AddressSpaces)
        if (Space->Name == Listed->getValueAsString("Name"))
          Fence.Spaces.push_back(Space);
    Spirv.Fences.push_back(std::move(Fence));
  }

  for (const Record *Def : C.definitions("Frontend"))
    Spirv.Languages.push_back({Def->getValueAsString("Name"), ValueOf(Def)});
}

} // namespace oclgen
