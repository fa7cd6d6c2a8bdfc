// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the words of an instruction mean.

#ifndef OCLGEN_LOWERING_FINISH_GRAMMAR_H
#define OCLGEN_LOWERING_FINISH_GRAMMAR_H

#include "abi/GrammarFormat.h"
#include "finish/Binary.h"

namespace oclgen::lowering::binary {

namespace grammar = spirv::grammar;

/// Each gives null for what the grammar lacks.
const grammar::Instruction *findInstruction(uint32_t Opcode);
const grammar::Instruction *findInstruction(llvm::StringRef Name);
const grammar::Enumerant *findCapability(uint32_t Value);
const grammar::Enumerant *findCapability(llvm::StringRef Name);
const grammar::Enumerant *findBuiltIn(uint32_t Value);

/// Visits each operand that is an id, and each enumerant. An instruction that
/// only a user's specs know has nothing but ids.
void walk(
    Instruction &I, llvm::function_ref<void(Id &)> OnId,
    llvm::function_ref<void(const grammar::Enumerant &)> OnEnumerant = {});

} // namespace oclgen::lowering::binary

#endif
