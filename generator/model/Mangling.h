// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The symbols that clang gives builtins.

#ifndef OCLGEN_MODEL_MANGLING_H
#define OCLGEN_MODEL_MANGLING_H

#include "llvm/Support/Error.h"

#include <array>
#include <string>
#include <string_view>

namespace oclgen {

struct Overload;
struct Type;

/// Looks through aliases, and takes size_t and its kin as fixed-size integers.
bool isSameType(const Type &One, const Type &Other, unsigned AddressBits);

/// What a symbol depends on in a target. By default it is SPIR's or SPIR-V's.
struct SymbolStyle {
  unsigned AddressBits;
  /// The qualifier of each address space, by its number in SPIR.
  std::array<std::string_view, 5> Spaces = {"", "AS1", "AS2", "AS3", "AS4"};
  /// Its calling convention may pass a vector as another type, or in memory.
  bool IsCpu = false;
};

/// An error for a triple that is unknown or does not use the Itanium C++ ABI.
llvm::Expected<SymbolStyle> symbolStyleFor(llvm::StringRef Triple);

/// The mangling of \p Ty as a function's only parameter.
std::string mangle(const Type &Ty, const SymbolStyle &Style);

std::string mangle(const Overload &O, const SymbolStyle &Style);

} // namespace oclgen

#endif
