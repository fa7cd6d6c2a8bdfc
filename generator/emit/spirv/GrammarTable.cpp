// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Grammar.inc: what a program needs to walk a module and to add to it.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/spirv/Rows.h"
#include "model/Lowering.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral GrammarDeclarations =
#include "embedded/GrammarFormat.h.inc"
    ;

namespace {

/// Ordered by value. Of two names for one value, the first stays.
template <typename Entry> using ByValue = std::map<unsigned, const Entry *>;

class GrammarPrinter {
public:
  explicit GrammarPrinter(const SpirvModel &Spirv) {
    for (const Instruction *Op : concat<const Instruction *const>(
             Spirv.Instructions, Spirv.ModuleInstructions))
      Instructions.try_emplace(Op->Value, Op);
    for (const Enumerant *Entry : concat<const Enumerant *const>(
             Spirv.Enumerants, Spirv.ModuleEnumerants))
      Kinds[Entry->Kind].try_emplace(Entry->Value, Entry);
  }

  void print(raw_ostream &OS);

private:
  void addOperand(StringRef Written);
  void printEntry(raw_ostream &OS, const GrammarEntry &Entry);

  ByValue<Instruction> Instructions;
  std::map<StringRef, ByValue<Enumerant>> Kinds;
  /// Where each list of kinds starts in Operands.
  std::map<std::string, unsigned> Lists;
  Rows Operands{"Operand", "Operands"};
};

} // namespace

void GrammarPrinter::addOperand(StringRef Written) {
  StringRef Kind = Written.rtrim("?*");
  auto Enumerated = Kinds.find(Kind);
  StringRef Layout = StringSwitch<StringRef>(Kind)
                         .Case("LiteralString", "String")
                         .Case("LiteralContextDependentNumber", "Number")
                         .Case("LiteralSpecConstantOpInteger", "Opcode")
                         .Case("PairLiteralIntegerIdRef", "NumberId")
                         .Case("PairIdRefLiteralInteger", "IdWord")
                         .Case("PairIdRefIdRef", "IdId")
                         .StartsWith("Id", "Id")
                         .Default("Word");
  if (Enumerated != Kinds.end())
    Layout = Enumerated->second.begin()->second->IsMaskBit ? "Mask" : "Value";
  raw_ostream &OS = Operands.add(/*Packed=*/true);
  OS << '{' << quote(Kind) << ", Operand::" << Layout;
  if (Written != Kind || Enumerated != Kinds.end())
    OS << ", Operand::"
       << (Written.ends_with("?")   ? "Optional"
           : Written.ends_with("*") ? "Any"
                                    : "One");
  if (Enumerated != Kinds.end())
    OS << ", kind::" << Kind;
  OS << '}';
}

/// The two fields that end an instruction's row and an enumerant's.
void GrammarPrinter::printEntry(raw_ostream &OS, const GrammarEntry &Entry) {
  auto [List, IsNew] =
      Lists.try_emplace(join(Entry.OperandKinds, " "), Operands.size());
  if (IsNew)
    for (StringRef Kind : Entry.OperandKinds)
      addOperand(Kind);
  OS << ", {" << List->second << ", " << Entry.OperandKinds.size() << "}, {"
     << quote(join(Entry.Capabilities, " ")) << ", " << Entry.Version << ", "
     << quote(join(Entry.Extensions, " ")) << "}}";
}

void GrammarPrinter::print(raw_ostream &OS) {
  Rows InstructionRows("Instruction", "Instructions"),
      EnumerantRows("Enumerant", "Enumerants");
  OS << "\nenum Opcode : uint32_t {\n";
  for (const auto &[Opcode, Op] : Instructions) {
    OS << "  " << Op->Name << " = " << Opcode << ",\n";
    printEntry(InstructionRows.add() << '{' << quote(Op->Name) << ", " << Opcode
                                     << ", " << toStringRef(Op->HasResultType)
                                     << ", " << toStringRef(Op->HasResult),
               *Op);
  }
  OS << "};\n\n/// Each kind's part of Enumerants.\nnamespace kind {\n";
  for (const auto &[Kind, Entries] : Kinds) {
    OS << "inline constexpr Range " << Kind << " = {" << EnumerantRows.size()
       << ", " << Entries.size() << "};\n";
    for (const auto &[Value, Entry] : Entries)
      printEntry(EnumerantRows.add()
                     << '{' << quote(Entry->Name) << ", " << Value,
                 *Entry);
  }
  OS << "} // namespace kind\n";
  for (const Rows *Table : {&Operands, &InstructionRows, &EnumerantRows})
    Table->print(OS);
}

static Error emitGrammar(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "spirv-grammar",
              "The SPIR-V grammar, as far as a module of kernels uses it.");
  OS << GrammarDeclarations
     << "\n#ifndef OCLGEN_SPIRV_GRAMMAR_INC\n#define OCLGEN_SPIRV_GRAMMAR_INC\n"
        "\nnamespace oclgen::spirv::grammar {\n";
  GrammarPrinter(*S.M.Spirv).print(OS);
  OS << "\n} // namespace oclgen::spirv::grammar\n\n#endif\n";
  return Error::success();
}

static const RegisterOutput Registered(
    {"spirv-grammar", "spirv/Grammar.inc",
     "SPIR-V's instructions and enumerants, as C++ tables", emitGrammar});

} // namespace oclgen
