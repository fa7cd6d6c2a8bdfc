// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decodes the symbol of an overloadable function. One signature has several
// manglings, so the pass never compares symbols.

#ifndef OCLGEN_LOWERING_SUPPORT_SIGNATURE_H
#define OCLGEN_LOWERING_SUPPORT_SIGNATURE_H

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oclgen::lowering {

/// Without const and volatile, on which clang's header and table disagree.
struct ParameterType {
  /// The Itanium mangling of the scalar or named type inside it.
  std::string Scalar;
  unsigned Width = 1;
  bool Pointer = false;
  unsigned AddressSpace = 0;
  /// A pointer to an atomic type.
  bool Atomic = false;

  bool operator==(const ParameterType &) const = default;
};

struct DecodedSignature {
  std::string_view Name;
  std::vector<ParameterType> Parameters;
  bool Variadic = false;
};

/// The name of a function in the global namespace, without decoding the rest.
/// Empty for any other mangled symbol; an unmangled one is its own name.
std::string_view functionName(std::string_view Symbol);

/// Nothing unless \p Symbol is a mangled function that OpenCL C could declare.
std::optional<DecodedSignature> decodeSignature(std::string_view Symbol);

} // namespace oclgen::lowering

#endif
