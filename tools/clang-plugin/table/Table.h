// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Access to the generated table.

#ifndef OCLGEN_CLANG_PLUGIN_TABLE_H
#define OCLGEN_CLANG_PLUGIN_TABLE_H

#include "abi/PluginTable.h"

#include <span>
#include <string_view>

namespace oclgen::table {

std::string_view text(Text Offset);
std::span<const Type> types();
/// Sorted.
std::span<const Name> names();
const Guard &guard(uint32_t Index);
std::span<const uint32_t> operands(const Guard &G);
/// Indices into types(): the result, then the parameters.
std::span<const uint32_t> signature(const Overload &O);
/// Empty unless OpenCL C has the name.
std::span<const Overload> overloads(std::string_view Spelling);

} // namespace oclgen::table

#endif
