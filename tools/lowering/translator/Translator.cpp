// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs the translator on a module of placeholders.

#include "translator/Translator.h"

#include "Lower.h"
#include "finish/Binary.h"
#include "finish/Finish.h"
#include "finish/Placeholders.h"
#include "support/Device.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace oclgen::lowering {
namespace {

/// A file that goes when this does, or when a signal ends the compile.
class Scratch {
public:
  ~Scratch() {
    if (File)
      consumeError(File->discard());
  }

  Error create() {
    SmallString<128> Model;
    sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Model);
    sys::path::append(Model, "oclgen-%%%%%%%%");
    if (Error E = sys::fs::TempFile::create(Model).moveInto(File))
      return createFileError(Model, std::move(E));
    return Error::success();
  }
  StringRef path() const { return File->TmpName; }
  Expected<std::string> read() const {
    auto Buffer = MemoryBuffer::getFile(path());
    if (!Buffer)
      return createFileError(path(), Buffer.getError());
    return (*Buffer)->getBuffer().str();
  }

private:
  std::optional<sys::fs::TempFile> File;
};

} // namespace

bool mayPassForBuiltin(const Function &F) {
  return F.getName().starts_with("_Z") &&
         F.getCallingConv() != CallingConv::SPIR_KERNEL;
}

static unsigned minorVersion(const Module &M) {
  return spirvVersion(M) / 10 % 10;
}

/// Those that both the translator and the device take.
static std::string extensionsOption(const Module &M) {
  std::string Option = "--spirv-ext=-all";
  auto Defined = find_if_not(M, std::mem_fn(&Function::isDeclaration));
  for (const char *Name : TheTable.Extensions)
    if (Defined != M.end() && Device(*Defined).has(Name))
      Option.append(",+").append(Name);
  return Option;
}

static Expected<std::string> runTranslator(Module &M, StringRef Program) {
  Scratch Input, Output, Log;
  for (Scratch *File : {&Input, &Output, &Log})
    if (Error E = File->create())
      return E;
  std::error_code Why;
  raw_fd_ostream Bitcode(Input.path(), Why);
  WriteBitcodeToFile(M, Bitcode);
  Bitcode.close();
  if (!Why)
    Why = Bitcode.error();
  if (Why) {
    Bitcode.clear_error();
    return createFileError(Input.path(), Why);
  }

  std::string Crash;
  int Status = sys::ExecuteAndWait(
      Program,
      {Program, "--spirv-max-version=1." + utostr(minorVersion(M)),
       extensionsOption(M), Input.path(), "-o", Output.path()},
      std::nullopt, {std::nullopt, Log.path(), Log.path()}, 0, 0, &Crash);
  if (Status) {
    Expected<std::string> Said = Log.read();
    if (!Said)
      return Said.takeError();
    return createStringError(
        "the translator '" + Program + "' failed: " +
        (Status < 0 ? Crash : join(split(StringRef(*Said).trim(), '\n'), " ")));
  }
  return Output.read();
}

/// Takes the disguise off the string at operand \p First of \p I, if it has
/// one.
static void reveal(binary::Instruction &I, size_t First) {
  ArrayRef<uint32_t> Rest = ArrayRef(I.Operands).drop_front(First);
  StringRef Name = binary::stringIn(Rest);
  Rest = Rest.drop_front(Name.size() / 4 + 1);
  if (!Name.consume_front(Disguise))
    return;
  binary::Words Operands(ArrayRef(I.Operands).take_front(First));
  binary::appendString(Operands, Name);
  append_range(Operands, Rest);
  I.Operands = std::move(Operands);
}

static Expected<std::string> translate(Module &M, const Placeholders &Table,
                                       StringRef Program) {
  for (StringRef Name : Table.Interfaces.keys())
    if (Function *F = M.getFunction(Name); mayPassForBuiltin(*F))
      F->setName(Disguise + Name);
  Expected<std::string> Bytes = runTranslator(M, Program);
  for (StringRef Name : Table.Interfaces.keys())
    if (Function *F = M.getFunction((Disguise + Name).str()))
      F->setName(Name);

  Expected<binary::Module> Out =
      Bytes ? binary::read(*Bytes) : Bytes.takeError();
  if (!Out)
    return Out.takeError();
  Out->forEach([](binary::Instruction &I) {
    if (I.Opcode == spv::OpName)
      reveal(I, 1);
    if (I.Opcode == spv::OpDecorate &&
        I.Operands[1] == spv::DecorationLinkageAttributes)
      reveal(I, 2);
  });
  // It states the oldest version that has all that it saw, and it has not seen
  // the placeholders' instructions.
  Out->Version = 1U << 16 | minorVersion(M) << 8;

  Expected<std::vector<uint32_t>> Words = write(*Out);
  if (!Words)
    return Words.takeError();
  std::string Changed;
  raw_string_ostream Stream(Changed);
  support::endian::write_array<uint32_t>(Stream, *Words, endianness::little);
  return Changed;
}

void compileWithTranslator(Module &M, StringRef Program, bool AsText,
                           raw_ostream &OS) {
  Placeholders Table;
  lower(M, Table);
  if (hasErrors(M))
    return;
  finish(
      M, Table,
      [&](Module &Hidden) { return translate(Hidden, Table, Program); }, AsText,
      OS);
}

} // namespace oclgen::lowering
