// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The stages of finishing, in their order.

#ifndef OCLGEN_LOWERING_FINISH_STAGES_H
#define OCLGEN_LOWERING_FINISH_STAGES_H

#include "finish/Binary.h"

#include <optional>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace oclgen::lowering {

class Placeholders;

/// Gives constant offsets the type of their use, and computes each once.
void simplifyOffsets(llvm::Function &F);
/// Puts placeholders for all that needs the type of what a pointer points to,
/// which IR does not have and a producer has to guess: variables, addresses and
/// copies. Also for the source's lines. Takes the variables out of \p M.
void hide(llvm::Module &M, Placeholders &Table);

namespace binary {

class Declarations;

/// Writes what each placeholder stands for, and gives each pointer the type
/// that its user needs.
void rewriteFunctions(Module &M, const Placeholders &Table,
                      Declarations &Known);
/// What clGetKernelArgInfo tells, for a kernel whose IR has its names.
void describeArguments(Module &M, const llvm::Module &Source,
                       Declarations &Known);
/// Removes what nothing uses, and lists the variables of each entry point.
void sweep(Module &M);
void declareCapabilities(Module &M, const Placeholders &Table);

struct Fault {
  std::string Message;
  /// Where it is, as far as that is known.
  Id Function = 0;
  std::optional<Instruction> Line;
};

/// Both are SPIRV-Tools', which is not shown the instructions that are newer.
std::optional<Fault> validate(const Module &M);
llvm::Expected<std::string> disassemble(const Module &M);

} // namespace binary
} // namespace oclgen::lowering

#endif
