// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that a library defines or a compiler declares.

#ifndef OCLGEN_COMPARE_AUDIT_INVENTORY_H
#define OCLGEN_COMPARE_AUDIT_INVENTORY_H

#include "model/Mangling.h"
#include "model/Model.h"

namespace oclgen::audit {

/// A type as compiled code has it.
struct Shape {
  enum Kind : uint8_t { Other, Void, Integer, Float, Pointer };
  Kind K = Other;
  unsigned Bits = 0, Width = 1;
  /// Bitcode says these of some types only, and SPIR-V of none.
  std::optional<bool> Signed = std::nullopt;
  std::optional<unsigned> Space = std::nullopt;
};

struct Function {
  /// From a library: the result, then the parameters.
  std::vector<Shape> Shapes = {};
  /// From a compiler: the result's mangling, and the attributes if a call
  /// showed them.
  std::string ResultCode = {};
  std::optional<Attributes> Attrs = std::nullopt;
};

/// What is wrong with a constant, a macro or a type.
struct WrongDeclaration {
  std::string Name, Detail;
  const Unit *Owner;
  bool IsMissing;
};

struct Inventory {
  std::string Triple;
  SymbolStyle Style = {64};
  /// By symbol.
  std::map<std::string, Function, std::less<>> Functions;

  // A compiler's only.
  std::optional<Configuration> Language;
  bool ShowsConvergence = false;
  /// The builtins that it has as macros, which hide their overloads.
  std::set<llvm::StringRef> Macros;
  std::vector<WrongDeclaration> Declarations;
};

/// Reads bitcode, archives and SPIR-V, but no function's body. \p Triple,
/// unless it is empty, replaces the files' own.
llvm::Expected<Inventory> readLibraries(llvm::ArrayRef<std::string> Paths,
                                        llvm::StringRef Triple);

} // namespace oclgen::audit

#endif
