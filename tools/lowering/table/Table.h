// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How the pass sees the generated tables, so that only Table.cpp has to be
// compiled again for other specs.

#ifndef OCLGEN_LOWERING_TABLE_H
#define OCLGEN_LOWERING_TABLE_H

#include "spirv/LoweringFormat.inc"

#include <span>
#include <string_view>

namespace oclgen::lowering {

/// The arrays that a lowering's indices refer to.
struct Pool {
  std::span<const spirv::Type> Types;
  std::span<const spirv::Operand> Operands;
  std::span<const spirv::Step> Steps;
  std::span<const spirv::Need> Needs;
  std::span<const spirv::Lowering> Lowerings;
};

struct Table {
  Pool True, Target;
  std::span<const uint32_t> SignatureTypes;
  std::span<const spirv::Signature> Signatures;
  std::span<const spirv::Overload> Overloads;
  std::span<const spirv::Builtin> Builtins;
  std::span<const spirv::Override> Overrides;
  std::span<const spirv::RuntimeCall> RuntimeCalls;
  /// The SPIR-V extensions that the producer can write.
  std::span<const char *const> Extensions;
};

extern const Table TheTable;

/// spirv/fallbacks.cl, compiled for addresses of that size.
std::string_view fallbackBitcode(unsigned AddressBits);

template <typename T>
std::span<const T> slice(std::span<const T> Array, spirv::Range Part) {
  return Array.subspan(Part.First, Part.Count);
}

} // namespace oclgen::lowering

#endif
