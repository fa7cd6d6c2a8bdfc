// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "finish/Grammar.h"

#include "spirv/Grammar.inc"

#include <spirv/unified1/OpenCL.std.h>

using namespace llvm;

namespace oclgen::lowering::binary {

template <typename T, size_t N>
static ArrayRef<T> part(const std::array<T, N> &All, grammar::Range Part) {
  return ArrayRef(All).slice(Part.First, Part.Count);
}

template <typename T> static const T *named(ArrayRef<T> All, StringRef Name) {
  const T *Found = find_if(All, [&](const T &Row) { return Name == Row.Name; });
  return Found == All.end() ? nullptr : Found;
}

static const grammar::Enumerant *findEnumerant(grammar::Range Kind,
                                               uint32_t Value) {
  for (const grammar::Enumerant &Row : part(grammar::Enumerants, Kind))
    if (Row.Value == Value)
      return &Row;
  return nullptr;
}

const grammar::Instruction *findInstruction(uint32_t Opcode) {
  const auto *Found = partition_point(
      grammar::Instructions,
      [&](const grammar::Instruction &Row) { return Row.Opcode < Opcode; });
  return Found != grammar::Instructions.end() && Found->Opcode == Opcode
             ? Found
             : nullptr;
}

const grammar::Instruction *findInstruction(StringRef Name) {
  return named(ArrayRef(grammar::Instructions), Name);
}

const grammar::Enumerant *findCapability(uint32_t Value) {
  return findEnumerant(grammar::kind::Capability, Value);
}

const grammar::Enumerant *findCapability(StringRef Name) {
  return named(part(grammar::Enumerants, grammar::kind::Capability), Name);
}

const grammar::Enumerant *findBuiltIn(uint32_t Value) {
  return findEnumerant(grammar::kind::BuiltIn, Value);
}

namespace {

struct Walker {
  MutableArrayRef<uint32_t> Rest;
  bool Wide;
  function_ref<void(Id &)> OnId;
  function_ref<void(const grammar::Enumerant &)> OnEnumerant;

  void skip(size_t Count) {
    Rest = Rest.drop_front(std::min(Count, Rest.size()));
  }
  void id() {
    if (!Rest.empty())
      OnId(Rest.front());
    skip(1);
  }
  void enumerant(grammar::Range Kind, uint32_t Value);
  void instruction(uint32_t Opcode);
  void operands(grammar::Range List);
  void operand(const grammar::Operand &Kind);
};

} // namespace

void Walker::enumerant(grammar::Range Kind, uint32_t Value) {
  const grammar::Enumerant *Found = findEnumerant(Kind, Value);
  if (Found && OnEnumerant)
    OnEnumerant(*Found);
  if (Found)
    operands(Found->Operands);
}

void Walker::instruction(uint32_t Opcode) {
  if (const grammar::Instruction *Known = findInstruction(Opcode))
    return operands(Known->Operands);
  while (!Rest.empty())
    id();
}

void Walker::operands(grammar::Range List) {
  for (const grammar::Operand &Kind : part(grammar::Operands, List))
    while (!Rest.empty()) {
      operand(Kind);
      if (Kind.Count != grammar::Operand::Any)
        break;
    }
}

void Walker::operand(const grammar::Operand &Kind) {
  uint32_t First = Rest.front();
  switch (Kind.Words) {
  case grammar::Operand::IdId:
    id();
    [[fallthrough]];
  case grammar::Operand::Id:
    return id();
  case grammar::Operand::IdWord:
    id();
    [[fallthrough]];
  case grammar::Operand::Word:
    return skip(1);
  case grammar::Operand::String:
    return skip(stringIn(Rest).size() / 4 + 1);
  case grammar::Operand::Number:
    return skip(Rest.size());
  case grammar::Operand::NumberId:
    skip(1 + Wide);
    return id();
  case grammar::Operand::Opcode:
    skip(1);
    return instruction(First);
  case grammar::Operand::Value:
    skip(1);
    return enumerant(Kind.Enumerants, First);
  case grammar::Operand::Mask:
    skip(1);
    for (; First; First &= First - 1)
      enumerant(Kind.Enumerants, First & -First);
  }
}

/// The core grammar takes every operand of an extended instruction for an id.
static bool endsWithLiteral(const Instruction &I) {
  using namespace OpenCLLIB;
  return I.Opcode == spv::OpExtInst &&
         is_contained({Vloadn, Vload_halfn, Vloada_halfn, Vstore_half_r,
                       Vstore_halfn_r, Vstorea_halfn_r},
                      I.Operands[1]);
}

void walk(Instruction &I, function_ref<void(Id &)> OnId,
          function_ref<void(const grammar::Enumerant &)> OnEnumerant) {
  Walker{MutableArrayRef(I.Operands).drop_back(endsWithLiteral(I)), I.Wide,
         OnId, OnEnumerant}
      .instruction(I.Opcode);
}

} // namespace oclgen::lowering::binary
