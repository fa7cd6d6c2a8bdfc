// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Scopes.inc: scopes, orders and kinds of memory in each frontend's words.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/spirv/Rows.h"
#include "model/Lowering.h"
#include "model/Selection.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral Declarations =
    R"(#ifndef OCLGEN_SPIRV_SCOPES_FORMAT
#define OCLGEN_SPIRV_SCOPES_FORMAT 1

#include <array>
#include <cstdint>

namespace oclgen::spirv {

/// From the narrowest to the widest.
struct Scope {
  const char *Name;
  uint32_t Value;
  /// Its LLVM syncscope, and what HIP, clang and SYCL call it.
  const char *Llvm, *Hip, *Clang, *Sycl;
  /// As a builtin's default it becomes Otherwise, on a device with OpenCL C 3.0
  /// or later that lacks Feature.
  const char *Feature;
  uint32_t Otherwise;
};

/// Another syncscope name for the scope with that value.
struct ScopeAlias {
  const char *Llvm;
  uint32_t Value;
};

/// An OpenCL C constant and what SPIR-V has for it.
struct Translation {
  const char *OpenCLName;
  uint32_t OpenCLValue;
  const char *Name;
  uint32_t Value;
  /// For an order, its name in LLVM IR.
  const char *Llvm = "";
  /// For a kind of memory, bit N is set if a pointer in address space N may
  /// reach it.
  uint32_t AddressSpaces = 0;
};

/// What OpSource records. No lowering depends on it.
struct SourceLanguage {
  const char *Name;
  uint32_t Value;
};
)";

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
  for (const MemoryOrder &Row : Spirv.Orders)
    addTranslation(Orders, Row.OpenCL, *Row.Semantics)
        << ", " << quote(Row.Llvm) << '}';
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
  OS << Declarations;
  for (const Rows *Table :
       {&Scopes, &Aliases, &OpenCL, &Orders, &Fences, &Languages})
    Table->print(OS);
  OS << "\n} // namespace oclgen::spirv\n\n#endif\n";
  return Error::success();
}

static const RegisterOutput
    Registered({"scopes", "spirv/Scopes.inc",
                "scopes and memory orders, as C++ tables", emitScopes});

} // namespace oclgen
