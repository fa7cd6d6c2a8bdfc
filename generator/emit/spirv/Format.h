// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef OCLGEN_EMIT_SPIRV_FORMAT_H
#define OCLGEN_EMIT_SPIRV_FORMAT_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen {

struct SpirvModel;

inline constexpr llvm::StringLiteral FallbackPrefix = "__oclgen_fallback_";

/// The types that the lowering tables are made of, inside an include guard.
void printLoweringFormat(const SpirvModel &Spirv, llvm::raw_ostream &OS);

} // namespace oclgen

#endif
