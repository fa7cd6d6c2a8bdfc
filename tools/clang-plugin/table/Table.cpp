// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The only file that sees the generated table. A plugin for other specs is this
// file compiled against their table, plus the rest as a library.

#include "Table.h"

#include <algorithm>
#include <array>

namespace oclgen::table {

namespace {
#include "clang/PluginTable.inc"
} // namespace

static_assert(TableFormat == Format, "regenerate the table with this oclgen");

std::string_view text(Text Offset) { return Strings + Offset; }

std::span<const Type> types() { return Types; }

std::span<const Name> names() { return Names; }

const Guard &guard(uint32_t Index) { return Guards[Index]; }

std::span<const uint32_t> operands(const Guard &G) {
  return std::span(GuardOperands).subspan(G.Value, G.OperandCount);
}

std::span<const uint32_t> signature(const Overload &O) {
  return std::span(Signatures).subspan(O.FirstType, O.TypeCount);
}

std::span<const Overload> overloads(std::string_view Spelling) {
  const auto *Found = std::partition_point(
      Names.data(), Names.data() + Names.size(),
      [&](const Name &N) { return text(N.Spelling) < Spelling; });
  if (Found == Names.data() + Names.size() || text(Found->Spelling) != Spelling)
    return {};
  return std::span(Overloads).subspan(Found->FirstOverload,
                                      Found->OverloadCount);
}

} // namespace oclgen::table
