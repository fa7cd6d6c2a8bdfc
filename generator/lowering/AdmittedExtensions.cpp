// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads which SPIR-V extensions come with each OpenCL extension.

#include "lowering/LoweringGrammar.h"
#include "model/Spelling.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace oclgen {

/// Those of the grammar, and those that a target can write.
static std::set<StringRef> knownExtensions(const SpirvModel &Spirv) {
  std::set<StringRef> Names;
  for (const auto *List : {&Spirv.Instructions, &Spirv.ModuleInstructions})
    for (const Instruction *Op : *List)
      Names.insert(Op->Extensions.begin(), Op->Extensions.end());
  for (const auto *List : {&Spirv.Enumerants, &Spirv.ModuleEnumerants})
    for (const Enumerant *Entry : *List)
      Names.insert(Entry->Extensions.begin(), Entry->Extensions.end());
  for (const Target &Producer : Spirv.Targets)
    Names.insert(Producer.Extensions.begin(), Producer.Extensions.end());
  return Names;
}

/// Specs from before the field keep what their names gave them: the extension
/// that they are named after, and those of their author that they use.
static void migrate(const Model &M, const Unit &U,
                    const std::set<StringRef> &Known, SpirvModel &Spirv) {
  auto [Author, Rest] = U.Name.split('_').second.split('_');
  Rest.consume_front("spirv_");
  std::set<StringRef> Used;
  for (const Builtin *Family : M.Builtins)
    if (Family->Owner == &U)
      for (const Overload &O : Family->Overloads)
        for (const Need &N : O.Lowered->Needs)
          Used.insert(N.Extension);
  for (StringRef Name : Known)
    if (auto [By, What] = Name.split('_').second.split('_');
        By.equals_insensitive(Author) && (What == Rest || Used.contains(Name)))
      Spirv.Admitted.push_back({&U, Name});
}

void readAdmittedExtensions(Context &C, SpirvModel &Spirv) {
  std::set<StringRef> Known = knownExtensions(Spirv);
  for (const Unit *U : C.M.Units) {
    if (!U->isExtension())
      continue;
    const Record &Def = *C.Records.getDef(U->Name);
    if (!Def.getValue("SpirvExtensions") ||
        (!U->Bundled && Def.isValueUnset("SpirvExtensions"))) {
      migrate(C.M, *U, Known, Spirv);
      continue;
    }
    if (Def.isValueUnset("SpirvExtensions"))
      continue;
    for (StringRef Name : Def.getValueAsListOfStrings("SpirvExtensions"))
      if (Known.contains(Name))
        Spirv.Admitted.push_back({U, Name});
      else
        C.Diags.error({&Def, Name},
                      "the SPIR-V grammar has no extension '" + Name + "'" +
                          Suggestion(Name).considerAll(Known).hint());
  }
}

} // namespace oclgen
