// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "finish/Binary.h"

#include "finish/Grammar.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace oclgen::lowering::binary {

static constexpr unsigned HeaderWords = 5;

void appendString(Words &To, StringRef Text) {
  size_t First = To.size();
  To.resize(First + Text.size() / 4 + 1);
  copy(Text, reinterpret_cast<char *>(&To[First]));
}

StringRef stringIn(ArrayRef<uint32_t> From) {
  return StringRef(reinterpret_cast<const char *>(From.data()), 4 * From.size())
      .take_until([](char C) { return !C; });
}

void Module::decorate(Id Target, ArrayRef<uint32_t> Decoration) {
  Decorations.push_back({spv::OpDecorate, 0, 0, {Target}});
  append_range(Decorations.back().Operands, Decoration);
}

void Module::name(Id Target, StringRef Name) {
  Names.push_back({spv::OpName, 0, 0, {Target}});
  appendString(Names.back().Operands, Name);
}

void Module::forEach(function_ref<void(Instruction &)> Visit) {
  for (Instructions *Section :
       {&Capabilities, &Extensions, &Imports, &MemoryModel, &EntryPoints,
        &Modes, &Sources, &Names, &Processes, &Decorations, &Globals})
    for_each(*Section, Visit);
  for (Instructions &Function : Functions)
    for_each(Function, Visit);
}

static Instructions &sectionFor(Module &M, uint32_t Opcode) {
  switch (Opcode) {
  case spv::OpCapability:
    return M.Capabilities;
  case spv::OpExtension:
    return M.Extensions;
  case spv::OpExtInstImport:
    return M.Imports;
  case spv::OpMemoryModel:
    return M.MemoryModel;
  case spv::OpEntryPoint:
    return M.EntryPoints;
  case spv::OpExecutionMode:
  case spv::OpExecutionModeId:
    return M.Modes;
  case spv::OpString:
  case spv::OpSource:
  case spv::OpSourceContinued:
  case spv::OpSourceExtension:
    return M.Sources;
  case spv::OpName:
  case spv::OpMemberName:
    return M.Names;
  case spv::OpModuleProcessed:
    return M.Processes;
  case spv::OpDecorate:
  case spv::OpDecorateId:
  case spv::OpDecorateString:
  case spv::OpMemberDecorate:
  case spv::OpMemberDecorateString:
    return M.Decorations;
  case spv::OpFunction:
    return M.Functions.emplace_back();
  default:
    return M.Functions.empty() ? M.Globals : M.Functions.back();
  }
}

Expected<Module> read(StringRef Bytes) {
  std::vector<uint32_t> All(Bytes.size() / 4);
  for (size_t Index = 0; Index < All.size(); ++Index)
    All[Index] = support::endian::read32le(Bytes.data() + 4 * Index);
  if (All.size() < HeaderWords || All[0] != spv::MagicNumber)
    return createStringError("the producer wrote no module");

  Module M{All[1], All[2], All[3]};
  // The 64-bit integer type, and its values.
  DenseSet<Id> Wide;
  for (auto Rest = ArrayRef(All).drop_front(HeaderWords); !Rest.empty();) {
    Instruction I{Rest[0] & spv::OpCodeMask};
    size_t Count = Rest[0] >> spv::WordCountShift;
    const grammar::Instruction *Known = findInstruction(I.Opcode);
    if (!Known || Count > Rest.size() ||
        Count < 1U + Known->HasResultType + Known->HasResultId)
      return createStringError("the producer wrote an instruction that no "
                               "kernel may have, with opcode " +
                               Twine(I.Opcode));
    size_t Next = 1;
    I.Type = Known->HasResultType ? Rest[Next++] : 0;
    I.Result = Known->HasResultId ? Rest[Next++] : 0;
    I.Operands.assign(Rest.begin() + Next, Rest.begin() + Count);
    Rest = Rest.drop_front(Count);

    if (I.Opcode == spv::OpTypeInt ? I.Operands[0] == 64
                                   : Wide.contains(I.Type))
      Wide.insert(I.Result);
    I.Wide = I.Opcode == spv::OpSwitch && Wide.contains(I.Operands[0]);
    sectionFor(M, I.Opcode).push_back(std::move(I));
  }
  return M;
}

Expected<std::vector<uint32_t>> write(Module &M) {
  std::vector<uint32_t> All = {spv::MagicNumber, M.Version, M.Generator,
                               M.Bound, 0};
  const Instruction *TooLong = nullptr;
  M.forEach([&](const Instruction &I) {
    uint32_t Count = 1 + (I.Type != 0) + (I.Result != 0) + I.Operands.size();
    if (Count > spv::OpCodeMask)
      TooLong = &I;
    All.push_back(Count << spv::WordCountShift | I.Opcode);
    for (Id Part : {I.Type, I.Result})
      if (Part)
        All.push_back(Part);
    append_range(All, I.Operands);
  });
  if (TooLong)
    return createStringError(
        Twine("an ") + findInstruction(TooLong->Opcode)->Name +
        " has more than the 65535 words that SPIR-V allows");
  return All;
}

} // namespace oclgen::lowering::binary
