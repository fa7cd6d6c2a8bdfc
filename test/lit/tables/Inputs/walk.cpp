// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints each instruction of the module on standard input, with its ids.

#include "Grammar.inc"

#include <cstdio>
#include <vector>

using namespace oclgen::spirv::grammar;

namespace {

const uint32_t *At, *End;

void walk(Range Kinds);

void walkEnumerants(const Operand &Kind, uint32_t Word) {
  for (uint32_t I = 0; I < Kind.Enumerants.Count; ++I) {
    const Enumerant &Entry = Enumerants[Kind.Enumerants.First + I];
    if (Kind.Words == Operand::Mask ? (Word & Entry.Value) != 0
                                    : Word == Entry.Value)
      walk(Entry.Operands);
  }
}

void printId() { std::printf(" %%%u", *At++); }

void walkOne(const Operand &Kind) {
  if (Kind.Words == Operand::Id) {
    printId();
  } else if (Kind.Words == Operand::IdId) {
    printId();
    printId();
  } else if (Kind.Words == Operand::NumberId) {
    ++At;
    printId();
  } else if (Kind.Words == Operand::String) {
    while (*At++ >> 24)
      ;
  } else if (Kind.Words == Operand::Number) {
    At = End;
  } else {
    walkEnumerants(Kind, *At++);
  }
}

void walk(Range Kinds) {
  for (uint32_t I = 0; I < Kinds.Count && At < End;) {
    const Operand &Kind = Operands[Kinds.First + I];
    walkOne(Kind);
    I += Kind.Count != Operand::Any;
  }
}

} // namespace

int main() {
  std::vector<uint32_t> Words(1 << 16);
  size_t Count = std::fread(Words.data(), 4, Words.size(), stdin);
  for (At = &Words[5]; At < &Words[Count]; std::puts(At == End ? "" : " ?")) {
    End = At + (*At >> 16);
    uint32_t Code = *At++ & 0xFFFF;
    for (const Instruction &Op : Instructions) {
      if (Op.Opcode != Code)
        continue;
      if (Op.HasResultId)
        std::printf("%%%u ", At[Op.HasResultType]);
      std::printf("%s", Op.Name);
      if (Op.HasResultType)
        printId();
      At += Op.HasResultId;
      walk(Op.Operands);
    }
  }
}
