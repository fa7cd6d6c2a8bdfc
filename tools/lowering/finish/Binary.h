// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A SPIR-V module as instructions that can be changed.

#ifndef OCLGEN_LOWERING_FINISH_BINARY_H
#define OCLGEN_LOWERING_FINISH_BINARY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <spirv/unified1/spirv.hpp>
#include <string>
#include <vector>

namespace oclgen::lowering::binary {

/// No id is 0.
using Id = uint32_t;
using Words = llvm::SmallVector<uint32_t, 4>;

struct Instruction {
  uint32_t Opcode;
  Id Type = 0, Result = 0;
  Words Operands = {};
  /// An OpSwitch has literals of two words.
  bool Wide = false;
};

using Instructions = std::vector<Instruction>;

struct Module {
  uint32_t Version = 0, Generator = 0;
  Id Bound = 1;
  /// In the order of the logical layout.
  Instructions Capabilities, Extensions, Imports, MemoryModel, EntryPoints,
      Modes, Sources, Names, Processes, Decorations, Globals;
  /// Each from its OpFunction to its OpFunctionEnd.
  std::vector<Instructions> Functions;

  /// 120 for SPIR-V 1.2.
  unsigned version() const { return 100 + 10 * (Version >> 8 & 0xff); }
  Id newId() { return Bound++; }
  void decorate(Id Target, llvm::ArrayRef<uint32_t> Decoration);
  void name(Id Target, llvm::StringRef Name);
  void forEach(llvm::function_ref<void(Instruction &)> Visit);
};

llvm::Expected<Module> read(llvm::StringRef Bytes);
/// Fails for an instruction with more words than SPIR-V can count.
llvm::Expected<std::vector<uint32_t>> write(Module &M);

void appendString(Words &To, llvm::StringRef Text);
/// The string that starts at the first word.
llvm::StringRef stringIn(llvm::ArrayRef<uint32_t> From);

} // namespace oclgen::lowering::binary

#endif
