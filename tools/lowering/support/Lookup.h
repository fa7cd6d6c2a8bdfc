// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the builtin that a declaration stands for.

#ifndef OCLGEN_LOWERING_SUPPORT_LOOKUP_H
#define OCLGEN_LOWERING_SUPPORT_LOOKUP_H

#include "table/Table.h"

#include <optional>
#include <string>

namespace llvm {
class Function;
} // namespace llvm

namespace oclgen::lowering {

class Device;

/// Whether a target's rewrites of the true lowerings apply.
enum class Tables : uint8_t { True, Target };

/// One overload, with its lowering.
struct Builtin {
  const char *Name;
  const spirv::Signature *Signature;
  const spirv::Lowering *Lowering;
  /// What the indices in Lowering refer to.
  const Pool *Arrays;

  const spirv::Type &result() const;
  const spirv::Type &parameter(unsigned Index) const;
  unsigned parameterCount() const { return Signature->Types.Count - 1; }
  /// "'fmax(float4, float)'".
  std::string quoted() const;
  /// The first need that \p D does not meet, among the optional ones or the
  /// others.
  const spirv::Need *unmetNeed(const Device &D, bool Optional = false) const;
};

/// Null unless \p F is undefined and has a builtin's name.
const spirv::Builtin *findNamesake(const llvm::Function &F);

/// Nothing unless \p F is undefined and has a builtin's name and signature.
std::optional<Builtin> findBuiltin(const llvm::Function &F, Tables Use);

} // namespace oclgen::lowering

#endif
