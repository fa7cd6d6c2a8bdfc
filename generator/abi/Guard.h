// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a guard means. The generator, the clang plugin and oclconform each store
// guards in the form that suits them, and all evaluate them here.

#ifndef OCLGEN_ABI_GUARD_H
#define OCLGEN_ABI_GUARD_H

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace oclgen::abi {

enum class GuardKind : uint8_t { Since, Defined, Not, AnyOf, AllOf };

/// Since has a version, such as 120. Defined has a macro. Not has one operand,
/// and the other two have any number.
template <typename T>
concept Guard = requires(const T &G) {
  { G.kind() } -> std::same_as<GuardKind>;
  { G.version() } -> std::convertible_to<unsigned>;
  { G.macro() } -> std::convertible_to<std::string_view>;
  G.operands().begin();
};

/// Whether \p G holds in that \p Version of OpenCL C, where \p IsDefined says
/// which macros there are.
template <Guard T, std::predicate<std::string_view> Macros>
bool holds(const T &G, unsigned Version, const Macros &IsDefined) {
  GuardKind Kind = G.kind();
  if (Kind == GuardKind::Since)
    return Version >= G.version();
  if (Kind == GuardKind::Defined)
    return IsDefined(std::string_view(G.macro()));
  bool Decisive = Kind != GuardKind::AllOf;
  for (const auto &Operand : G.operands())
    if (abi::holds(Operand, Version, IsDefined) == Decisive)
      return Kind == GuardKind::AnyOf;
  return Kind != GuardKind::AnyOf;
}

/// \p G for #if. \p VersionMacro must expand to the OpenCL C version.
template <Guard T>
std::string toPreprocessor(const T &G, std::string_view VersionMacro,
                           bool Negated = false) {
  GuardKind Kind = G.kind();
  if (Kind == GuardKind::Since)
    return std::string(VersionMacro) + (Negated ? " < " : " >= ") +
           std::to_string(G.version());
  if (Kind == GuardKind::Defined)
    return (Negated ? "!defined(" : "defined(") +
           std::string(std::string_view(G.macro())) + ")";
  if (Kind == GuardKind::Not)
    return abi::toPreprocessor(*G.operands().begin(), VersionMacro, !Negated);

  bool All = (Kind == GuardKind::AllOf) != Negated;
  std::string Text;
  for (const auto &Operand : G.operands()) {
    std::string Part = abi::toPreprocessor(Operand, VersionMacro, Negated);
    if (!Text.empty())
      Text += All ? " && " : " || ";
    bool IsCompound = Part.find_first_of("&|") != std::string::npos;
    Text += IsCompound ? "(" + Part + ")" : Part;
  }
  return !Text.empty() ? Text : All ? "1" : "0";
}

} // namespace oclgen::abi

#endif
