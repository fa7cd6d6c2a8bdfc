// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The layout of clang/PluginTable.inc. It holds indices and no pointers, so it
// needs no relocation when the plugin is loaded.

#ifndef OCLGEN_ABI_PLUGINTABLE_H
#define OCLGEN_ABI_PLUGINTABLE_H

#include <cstdint>

namespace oclgen::table {

inline constexpr unsigned Format = 1;

/// An offset into the pool of NUL-terminated strings.
using Text = uint32_t;

struct Type {
  enum Kind : uint8_t {
    /// Name is a member of ASTContext.
    Keyword,
    /// Name is declared by the base header or by clang.
    Typedef,
    /// Name is the address space.
    Pointer
  };
  Kind K;
  Text Name;
  uint32_t Pointee = 0;
  bool Const = false, Volatile = false;
};

struct Guard {
  enum Kind : uint8_t { Defined, Undefined, Since, Before, AllOf, AnyOf };
  Kind K;
  /// A macro's name, a version, or the index of the first operand.
  uint32_t Value;
  uint32_t OperandCount = 0;
};

struct Overload {
  enum Flag : uint8_t {
    Const = 1,
    Pure = 2,
    Convergent = 4,
    Variadic = 8,
    NoReturn = 16
  };
  uint32_t FirstType;
  /// The result and the parameters. 0 for what the base header or clang
  /// declares, which is listed only to explain its absence.
  uint32_t TypeCount;
  uint32_t GuardIndex;
  uint8_t Flags = 0;
};

struct Name {
  Text Spelling;
  uint32_t FirstOverload, OverloadCount;
};

} // namespace oclgen::table

#endif
