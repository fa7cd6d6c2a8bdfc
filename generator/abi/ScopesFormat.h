// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types of Scopes.inc, which carries a copy of this file.

#ifndef OCLGEN_SPIRV_SCOPES_FORMAT
#define OCLGEN_SPIRV_SCOPES_FORMAT 1

#include <array>
#include <cstdint>

namespace oclgen::spirv {

/// From the narrowest to the widest.
struct Scope {
  const char *Name;
  uint32_t Value;
  /// Its LLVM syncscope, and what HIP, clang and SYCL call it.
  const char *Llvm, *Hip, *Clang, *Sycl;
  /// As a builtin's default it becomes Otherwise, on a device with OpenCL C 3.0
  /// or later that lacks Feature.
  const char *Feature;
  uint32_t Otherwise;
};

/// Another syncscope name for the scope with that value.
struct ScopeAlias {
  const char *Llvm;
  uint32_t Value;
};

/// An OpenCL C constant and what SPIR-V has for it.
struct Translation {
  const char *OpenCLName;
  uint32_t OpenCLValue;
  const char *Name;
  uint32_t Value;
  /// For an order, its name in LLVM IR.
  const char *Llvm = "";
  /// For a kind of memory, bit N is set if a pointer in address space N may
  /// reach it.
  uint32_t AddressSpaces = 0;
};

/// What the order Value becomes in an operand that IsBarrierOrder: Before20 on
/// a device older than OpenCL 2.0, and Otherwise on one of 3.0 or later that
/// lacks Feature. Feature may be "", which no device lacks.
struct BarrierOrder {
  uint32_t Value, Before20;
  const char *Feature;
  uint32_t Otherwise;
};

/// What OpSource records. No lowering depends on it.
struct SourceLanguage {
  const char *Name;
  uint32_t Value;
};

} // namespace oclgen::spirv

#endif
