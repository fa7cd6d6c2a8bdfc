// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lowering.inc, the true lowerings, and the tables of what each producer gets
// instead.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/spirv/Format.h"
#include "emit/spirv/Pool.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclgen {
namespace {

class SignatureTable {
public:
  explicit SignatureTable(Pool &Entries) : Entries(Entries) {}

  unsigned add(const Overload &O);
  void print(raw_ostream &OS) const {
    Types.print(OS);
    Signatures.print(OS);
  }

private:
  unsigned typeIndex(const Type *Ty);

  Pool &Entries;
  DenseMap<const Type *, unsigned> TypeIndices;
  Interner<uint64_t> Known;
  Rows Types{"uint32_t", "SignatureTypes"},
      Signatures{"Signature", "Signatures"};
};

} // namespace

unsigned SignatureTable::typeIndex(const Type *Ty) {
  auto [Found, IsNew] = TypeIndices.try_emplace(Ty);
  if (IsNew)
    Found->second = Entries.add(ValueType::of(*Ty));
  return Found->second;
}

unsigned SignatureTable::add(const Overload &O) {
  SmallVector<uint64_t, 16> Words = {typeIndex(O.Result)};
  uint64_t Constants = 0;
  for (auto [Index, P] : enumerate(O.Parameters)) {
    Words.push_back(typeIndex(P.Ty));
    if (P.Constant && Index < 64)
      Constants |= uint64_t(1) << Index;
  }
  size_t Count = Words.size();
  Words.append({Constants, uint64_t(O.Variadic) << 1 | O.Attrs.Unmangled});
  auto [Index, IsNew] = Known.intern(Words, Signatures.size());
  if (!IsNew)
    return Index;

  raw_ostream &OS = Signatures.add(/*Packed=*/true);
  OS << "{{" << Decimal{Types.size()} << ", " << Decimal{Count} << '}';
  if (Constants || O.Variadic || O.Attrs.Unmangled)
    OS << ", " << Constants << ", " << toStringRef(O.Variadic) << ", "
       << toStringRef(O.Attrs.Unmangled);
  OS << '}';
  for (uint64_t Type : ArrayRef(Words).take_front(Count))
    Types.add(/*Packed=*/true) << Decimal{Type};
  return Index;
}

static Error emitLowerings(const Selection &S, raw_ostream &OS) {
  Pool Entries;
  SignatureTable Signatures(Entries);
  Rows Overloads("Overload", "Overloads"), Builtins("Builtin", "Builtins");
  std::vector<const Overload *> All = tableOrder(S);
  for (ArrayRef Rest = All; !Rest.empty();) {
    StringRef Name = Rest.front()->Name;
    ArrayRef Group =
        Rest.take_while([&](const Overload *O) { return O->Name == Name; });
    Rest = Rest.drop_front(Group.size());
    Builtins.add() << '{' << quote(Name) << ", {" << Overloads.size() << ", "
                   << Group.size() << "}}";
    for (const Overload *O : Group) {
      bool IsFirst = O == Group.front();
      raw_ostream &Row = Overloads.add(/*Packed=*/!IsFirst);
      if (IsFirst)
        Row << "/* " << Name << " */ ";
      Row << '{' << Decimal{Signatures.add(*O)} << ", "
          << Decimal{Entries.add(*O->Lowered, *O)} << '}';
    }
  }

  printBanner(OS, S, "lowering",
              "What each OpenCL C builtin is in SPIR-V. docs/spirv.md explains "
              "the format.");
  printLoweringFormat(*S.M.Spirv, OS);
  OS << "\n#ifndef OCLGEN_SPIRV_LOWERING_INC\n"
        "#define OCLGEN_SPIRV_LOWERING_INC\n\nnamespace oclgen::spirv {\n";
  Entries.print(OS);
  Signatures.print(OS);
  Overloads.print(OS);
  Builtins.print(OS);
  OS << "\n} // namespace oclgen::spirv\n\n#endif\n";
  return Error::success();
}

static void printTarget(const Selection &S, unsigned Number, raw_ostream &OS) {
  const Target &Producer = S.M.Spirv->Targets[Number];
  Pool Entries;
  Rows Overrides("Override", "Overrides");
  std::vector<const Overload *> All = tableOrder(S);
  for (auto [Index, O] : enumerate(All))
    if (const Lowering *Instead = O->Lowered->onTarget(Number))
      Overrides.add(/*Packed=*/true)
          << '{' << Decimal{Index} << ", " << Decimal{Entries.add(*Instead, *O)}
          << '}';

  printBanner(
      OS, S, Number ? "target-tables" : "target-lowering",
      "What " + Producer.Title.str() +
          " gets instead of a true lowering. Include Lowering.inc first.");
  std::string Name = Number ? "targets::" + Producer.Name.str() : "target";
  std::string Guard = "OCLGEN_SPIRV_TARGET" +
                      (Number ? "_" + Producer.Name.str() : "") + "_INC";
  OS << "#ifndef " << Guard << "\n#define " << Guard
     << "\n\nnamespace oclgen::spirv::" << Name << " {\n";
  Entries.print(OS);
  Overrides.print(OS);
  Rows Calls("RuntimeCall", "RuntimeCalls");
  for (const RuntimeCall &Call : Producer.RuntimeCalls)
    Calls.add() << '{' << quote(Call.Builtin) << ", " << quote(Call.Symbol)
                << ", " << quote(Call.Callee) << ", " << quote(Call.Reason)
                << ", " << Call.Word << '}';
  Calls.print(OS);
  Rows Extensions("const char *", "Extensions");
  for (StringRef Extension : Producer.Extensions)
    Extensions.add() << quote(Extension);
  Extensions.print(OS);
  OS << "\n} // namespace oclgen::spirv::" << Name << "\n\n#endif\n";
}

static Error emitTarget(const Selection &S, raw_ostream &OS) {
  printTarget(S, 0, OS);
  return Error::success();
}

static Error emitOtherTargets(const Selection &S, Folder &Files) {
  for (auto [Number, Producer] : drop_begin(enumerate(S.M.Spirv->Targets))) {
    raw_string_ostream OS(Files[Producer.Name.str() + ".inc"]);
    printTarget(S, Number, OS);
  }
  return Error::success();
}

static const RegisterOutput RegisteredLowerings(
    {"lowering", "spirv/Lowering.inc",
     "each overload's SPIR-V lowering, as C++ tables", emitLowerings});
static const RegisterOutput RegisteredTarget(
    {"target-lowering", "spirv/Target.inc",
     "what LLVM's backend gets instead of a true lowering", emitTarget});
static const RegisterOutput RegisteredOtherTargets(
    {"target-tables", "spirv/targets",
     "the same for each other producer (a folder)", emitOtherTargets});

} // namespace oclgen
