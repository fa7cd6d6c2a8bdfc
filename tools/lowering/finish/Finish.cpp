// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "finish/Finish.h"

#include "finish/Declarations.h"
#include "finish/Placeholders.h"
#include "finish/Stages.h"
#include "support/Device.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;

namespace oclgen::lowering {

static cl::opt<bool>
    Validate("oclgen-validate", cl::init(true),
             cl::desc("Fail the compile if the SPIR-V module is invalid"));

static DebugLoc placeOf(const binary::Instruction &Line,
                        const Placeholders &Table,
                        binary::Declarations &Known) {
  for (const auto &[Words, Place] : Table.Places)
    if (Words[1] == Line.Operands[1] && Words[2] == Line.Operands[2] &&
        Known.string(Table.text(Words[0])) == Line.Operands[0])
      return Place;
  return {};
}

static Error complete(binary::Module &Out, const Module &M,
                      const Placeholders &Table) {
  binary::Declarations Known(Out, M);
  for (GlobalVariable *Variable : Table.Variables)
    Known.constant(*Variable);
  rewriteFunctions(Out, Table, Known);
  describeArguments(Out, M, Known);
  if (hasErrors(M))
    return Error::success();
  sweep(Out);
  declareCapabilities(Out, Table);

  std::optional<binary::Fault> Fault = Validate ? validate(Out) : std::nullopt;
  if (!Fault)
    return Error::success();
  std::string Message = "the SPIR-V module would be invalid: " + Fault->Message;
  const Function *F = M.getFunction(functionNames(Out)[Fault->Function]);
  if (!F)
    return createStringError(Message);
  report(*F, Message,
         Fault->Line ? placeOf(*Fault->Line, Table, Known) : DebugLoc());
  return Error::success();
}

static Error produce(Module &M, const Placeholders &Table, Producer Produce,
                     bool AsText, raw_ostream &OS) {
  Expected<std::string> Bytes = Produce(M);
  if (!Bytes || hasErrors(M))
    return Bytes.takeError();
  Expected<binary::Module> Out = binary::read(*Bytes);
  if (!Out)
    return Out.takeError();
  if (Error E = complete(*Out, M, Table); E || hasErrors(M))
    return E;

  if (AsText) {
    Expected<std::string> Text = disassemble(*Out);
    if (Text)
      OS << *Text;
    return Text.takeError();
  }
  Expected<std::vector<uint32_t>> Words = write(*Out);
  if (Words)
    support::endian::write_array<uint32_t>(OS, *Words, endianness::little);
  return Words.takeError();
}

void finish(Module &M, Placeholders &Table, Producer Produce, bool AsText,
            raw_ostream &OS) {
  hide(M, Table);
  if (Error E = produce(M, Table, Produce, AsText, OS))
    M.getContext().emitError(toString(std::move(E)));
  // The module owns them.
  for (GlobalVariable *Variable : Table.Variables)
    M.insertGlobalVariable(Variable);
}

} // namespace oclgen::lowering
