// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Modules.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

namespace {

enum Opcode : uint16_t {
  OpMemoryModel = 14,
  OpTypeVoid = 19,
  OpTypeBool = 20,
  OpTypeInt = 21,
  OpTypeFloat = 22,
  OpTypeVector = 23,
  OpTypePointer = 32,
  OpTypeFunction = 33,
  OpFunction = 54,
  OpFunctionEnd = 56,
  OpVariable = 59,
  OpDecorate = 71
};
constexpr uint32_t Magic = 0x07230203, HeaderWords = 5;
constexpr uint32_t LinkageAttributes = 41, Import = 1;
constexpr uint32_t Physical32 = 1, Physical64 = 2;

class SpirvReader {
public:
  explicit SpirvReader(Inventory &Into) : Into(Into) {}

  void add(uint16_t Op, ArrayRef<uint32_t> Operands);
  bool isComplete() const {
    return Addressing && !InFunction && Exports.empty();
  }

  std::optional<uint32_t> Addressing;

private:
  Inventory &Into;
  std::map<uint32_t, Shape> Types;
  std::map<uint32_t, std::vector<Shape>> FunctionTypes;
  /// Those whose definition is still to come.
  std::map<uint32_t, std::string> Exports;
  bool InFunction = false;
};

} // namespace

static std::string literalString(ArrayRef<uint32_t> Words) {
  std::string Text;
  for (uint32_t Word : Words)
    for (; Word; Word >>= 8)
      Text += static_cast<char>(Word);
  return Text;
}

void SpirvReader::add(uint16_t Op, ArrayRef<uint32_t> Operands) {
  auto At = [&](size_t I) { return I < Operands.size() ? Operands[I] : 0; };
  switch (Op) {
  case OpMemoryModel:
    Addressing = At(0);
    break;
  case OpDecorate:
    if (Operands.size() > 3 && At(1) == LinkageAttributes &&
        Operands.back() != Import)
      Exports[At(0)] = literalString(Operands.drop_front(2).drop_back());
    break;
  case OpTypeVoid:
    Types[At(0)] = {Shape::Void};
    break;
  case OpTypeBool:
    Types[At(0)] = {Shape::Integer, 1};
    break;
  case OpTypeInt:
  case OpTypeFloat:
    Types[At(0)] = {Op == OpTypeInt ? Shape::Integer : Shape::Float, At(1)};
    break;
  case OpTypeVector:
    (Types[At(0)] = Types[At(1)]).Width = At(2);
    break;
  case OpTypePointer:
    Types[At(0)] = {Shape::Pointer};
    break;
  case OpTypeFunction:
    for (size_t I = 1; I < Operands.size(); ++I)
      FunctionTypes[At(0)].push_back(Types[At(I)]);
    break;
  case OpFunction:
    InFunction = true;
    if (auto Export = Exports.extract(At(1)))
      Into.Functions.try_emplace(Export.mapped(), FunctionTypes[At(3)]);
    break;
  case OpFunctionEnd:
    InFunction = false;
    break;
  case OpVariable:
    Exports.erase(At(1));
    break;
  default:
    break;
  }
}

Expected<std::string> audit::readSpirv(MemoryBufferRef File, Inventory &Into) {
  StringRef Bytes = File.getBuffer();
  endianness Order = support::endian::read32le(Bytes.data()) == Magic
                         ? endianness::little
                         : endianness::big;
  std::vector<uint32_t> Words(Bytes.size() / 4);
  for (size_t I = 0; I < Words.size(); ++I)
    Words[I] = support::endian::read32(Bytes.data() + 4 * I, Order);

  SpirvReader Reader(Into);
  size_t At = HeaderWords;
  while (At < Words.size()) {
    size_t Count = Words[At] >> 16;
    if (!Count || Count > Words.size() - At)
      break;
    Reader.add(Words[At], ArrayRef(Words).slice(At + 1, Count - 1));
    At += Count;
  }
  if (4 * At != Bytes.size() || !Reader.isComplete())
    return createStringError("the SPIR-V is truncated or damaged at byte " +
                             Twine(std::min(4 * At, Bytes.size())));
  if (Reader.Addressing != Physical32 && Reader.Addressing != Physical64)
    return createStringError("the SPIR-V is a shader's, not OpenCL's");
  return Reader.Addressing == Physical32 ? "spirv32" : "spirv64";
}
