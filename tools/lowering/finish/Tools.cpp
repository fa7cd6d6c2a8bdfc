// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The validator and the disassembler of SPIRV-Tools.

#include "finish/Grammar.h"
#include "finish/Stages.h"
#include "llvm/ADT/StringExtras.h"

#include <set>
#include <spirv-tools/libspirv.hpp>

using namespace llvm;

namespace oclgen::lowering::binary {

static spv_target_env environmentOf(const Module &M) {
  static constexpr spv_target_env ByVersion[] = {
      SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2,
      SPV_ENV_UNIVERSAL_1_3, SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5,
      SPV_ENV_UNIVERSAL_1_6};
  return ByVersion[std::min<size_t>(M.version() / 10 % 10,
                                    std::size(ByVersion) - 1)];
}

/// Visits the instructions that the library cannot read: the declaration of a
/// capability that it does not know, and all that needs one.
static void forEachNewer(Module &M, function_ref<void(Instruction &)> Visit) {
  spvtools::SpirvTools Library(SPV_ENV_UNIVERSAL_1_6);
  std::set<StringRef> Unknown;
  M.forEach([&](Instruction &I) {
    if (I.Opcode == spv::OpCapability) {
      StringRef Name = findCapability(I.Operands[0])->Name;
      if (std::vector<uint32_t> Ignored;
          !Library.Assemble(("OpCapability " + Name).str(), &Ignored)) {
        Unknown.insert(Name);
        Visit(I);
      }
      return;
    }
    const grammar::Instruction *Known = findInstruction(I.Opcode);
    if (!Known ||
        (!Unknown.empty() && Unknown.contains(Known->Needs.Capabilities)))
      Visit(I);
  });
}

/// Leaves an instruction that is valid in the same place.
static void blank(Instruction &I) {
  if (I.Opcode == spv::OpCapability)
    I.Operands[0] = spv::CapabilityKernel;
  else
    I = {I.Result ? spv::OpUndef : spv::OpNop, I.Type, I.Result};
}

/// The validator has rules that only hold for graphics, and misses some types.
static void avoidFalseAlarm(Instruction &I) {
  switch (I.Opcode) {
  case spv::OpCapability:
    // It takes a module with a clock for a shader.
    if (I.Operands[0] == spv::CapabilityShaderClockKHR)
      blank(I);
    return;
  case spv::OpReadClockKHR:
    // It takes no work-group as the scope.
    return blank(I);
  case spv::OpImageSampleExplicitLod:
    // It takes no gradient with a component to spare.
    if (I.Operands[2] & spv::ImageOperandsGradMask)
      blank(I);
    return;
  case spv::OpImageWrite:
    if (I.Operands.size() > 3 && I.Operands[3] == spv::ImageOperandsLodMask)
      I.Operands.truncate(3);
    return;
  default:
    if (I.Opcode >= spv::OpTypeVmeImageINTEL &&
        I.Opcode <= spv::OpTypeAvcSicResultINTEL)
      I.Opcode = spv::OpTypeStruct;
  }
}

std::optional<Fault> validate(const Module &Checked) {
  Module M = Checked;
  forEachNewer(M, blank);
  M.forEach(avoidFalseAlarm);
  Expected<std::vector<uint32_t>> Bits = write(M);
  if (!Bits)
    return Fault{toString(Bits.takeError())};

  spvtools::SpirvTools Library(environmentOf(M));
  Fault Found;
  size_t Position = 0;
  Library.SetMessageConsumer([&](spv_message_level_t Level, const char *,
                                 const spv_position_t &At, const char *Text) {
    if (Level > SPV_MSG_ERROR || !Found.Message.empty())
      return;
    Found.Message = StringRef(Text).split('\n').first.rtrim(". ");
    Position = At.index;
  });
  spvtools::ValidatorOptions Options;
  Options.SetFriendlyNames(false);
  if (Library.Validate(Bits->data(), Bits->size(), Options))
    return std::nullopt;

  size_t Index = 0;
  M.forEach([&](const Instruction &I) {
    if (++Index > Position)
      return;
    if (I.Opcode == spv::OpFunction) {
      Found.Function = I.Result;
      Found.Line.reset();
    }
    if (I.Opcode == spv::OpLine)
      Found.Line = I;
  });
  return Found;
}

static std::string textOf(Instruction I) {
  if (I.Opcode == spv::OpCapability)
    return std::string("OpCapability ") + findCapability(I.Operands[0])->Name;
  std::vector<std::string> Parts;
  for (uint32_t Word : I.Operands)
    Parts.push_back(utostr(Word));
  walk(I, [&](Id &Used) { Parts[&Used - I.Operands.data()].insert(0, "%"); });
  const grammar::Instruction *Known = findInstruction(I.Opcode);
  return (I.Result ? "%" + utostr(I.Result) + " = " : "") +
         (Known ? Known->Name : "Op" + utostr(I.Opcode)) +
         (I.Type ? " %" + utostr(I.Type) : "") + " " + join(Parts, " ");
}

Expected<std::string> disassemble(const Module &Shown) {
  Module M = Shown;
  std::vector<std::string> Newer;
  forEachNewer(M, [&](Instruction &I) {
    Newer.push_back(textOf(I));
    I = {spv::OpNop};
  });
  Expected<std::vector<uint32_t>> Bits = write(M);
  if (!Bits)
    return Bits.takeError();
  std::string Known, Text;
  if (!spvtools::SpirvTools(environmentOf(M))
           .Disassemble(*Bits, &Known, SPV_BINARY_TO_TEXT_OPTION_NONE))
    return createStringError("SPIRV-Tools cannot read the module");
  auto Next = Newer.begin();
  for (StringRef Line : split(StringRef(Known).rtrim(), '\n'))
    Text.append(Line == "OpNop" && Next != Newer.end() ? *Next++ : Line.str())
        .push_back('\n');
  return Text;
}

} // namespace oclgen::lowering::binary
