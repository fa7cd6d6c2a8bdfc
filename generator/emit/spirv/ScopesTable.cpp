// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Scopes.inc: scopes, orders and kinds of memory in each frontend's words.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/spirv/Rows.h"
#include "model/Lowering.h"
#include "model/Selection.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral ScopeDeclarations =
#include "embedded/ScopesFormat.h.inc"
    ;

static raw_ostream &addTranslation(Rows &Table, const NamedValue &From,
                                   const Enumerant &To) {
  return Table.add() << '{' << quote(From.Name) << ", " << From.Value << ", "
                     << quote(To.Name) << ", " << To.Value;
}

static Error emitScopes(const Selection &S, raw_ostream &OS) {
  const SpirvModel &Spirv = *S.M.Spirv;
  Rows Scopes("Scope", "Scopes"), Aliases("ScopeAlias", "ScopeAliases"),
      OpenCL("Translation", "MemoryScopes"),
      Orders("Translation", "MemoryOrders"),
      BarrierOrders("BarrierOrder", "BarrierOrders"),
      Fences("Translation", "MemoryFences"),
      Languages("SourceLanguage", "SourceLanguages");

  for (const MemoryScope &Row : Spirv.Scopes) {
    const Enumerant &Scope = *Row.Scope;
    raw_ostream &Text = Scopes.add();
    Text << '{' << quote(Scope.Name) << ", " << Scope.Value;
    for (StringRef Word :
         {Row.Llvm[0], Row.Hip, Row.Clang, Row.Sycl, Row.Feature})
      Text << ", " << quote(Word);
    Text << ", " << (Row.Otherwise ? *Row.Otherwise : Scope).Value << '}';
    for (StringRef Alias : drop_begin(Row.Llvm))
      Aliases.add() << '{' << quote(Alias) << ", " << Scope.Value << '}';
    for (const NamedValue &Name : Row.OpenCL)
      addTranslation(OpenCL, Name, Scope) << '}';
  }
  for (const MemoryOrder &Row : Spirv.Orders) {
    addTranslation(Orders, Row.OpenCL, *Row.Semantics)
        << ", " << quote(Row.Llvm) << '}';
    BarrierOrders.add() << '{' << Row.Semantics->Value << ", "
                        << Row.Before20->Value << ", " << quote(Row.Feature)
                        << ", " << Row.Otherwise->Value << '}';
  }
  for (const MemoryFence &Row : Spirv.Fences) {
    unsigned Spaces = 0;
    for (const AddressSpace *Space : Row.Spaces)
      Spaces |= 1U << Space->Number;
    addTranslation(Fences, Row.OpenCL, *Row.Semantics)
        << ", \"\", " << Spaces << '}';
  }
  for (const SourceLanguage &Row : Spirv.Languages)
    Languages.add() << '{' << quote(Row.Name) << ", " << Row.Number->Value
                    << '}';

  printBanner(OS, S, "scopes",
              "SPIR-V's scopes and memory semantics in each frontend's words.");
  OS << ScopeDeclarations
     << "\n#ifndef OCLGEN_SPIRV_SCOPES_INC\n#define OCLGEN_SPIRV_SCOPES_INC\n"
        "\nnamespace oclgen::spirv {\n";
  for (const Rows *Table : {&Scopes, &Aliases, &OpenCL, &Orders, &BarrierOrders,
                            &Fences, &Languages})
    Table->print(OS);
  OS << "\n} // namespace oclgen::spirv\n\n#endif\n";
  return Error::success();
}

static const RegisterOutput
    Registered({"scopes", "spirv/Scopes.inc",
                "scopes and memory orders, as C++ tables", emitScopes});

} // namespace oclgen
