// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The way from lowered IR to a checked module, around any producer.

#ifndef OCLGEN_LOWERING_FINISH_FINISH_H
#define OCLGEN_LOWERING_FINISH_FINISH_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <string>

namespace llvm {
class Module;
} // namespace llvm

namespace oclgen::lowering {

class Placeholders;

/// Gives the bytes of the module that it makes of the IR.
using Producer =
    llvm::function_ref<llvm::Expected<std::string>(llvm::Module &)>;

/// \p M has been lowered to \p Table. Writes its binary or its text to \p OS;
/// or reports an error in its context, and writes nothing.
void finish(llvm::Module &M, Placeholders &Table, Producer Produce, bool AsText,
            llvm::raw_ostream &OS);

} // namespace oclgen::lowering

#endif
