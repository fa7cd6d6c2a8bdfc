// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads symbols back, to say how one differs from the overload it was meant
// for.

#ifndef OCLGEN_COMPARE_AUDIT_SYMBOLS_H
#define OCLGEN_COMPARE_AUDIT_SYMBOLS_H

#include "compare/audit/Inventory.h"
#include "llvm/ADT/StringMap.h"

namespace oclgen::audit {

/// "fmax" and "ff" for "_Z4fmaxff"; the symbol and nothing if it is not
/// mangled.
std::pair<llvm::StringRef, llvm::StringRef> splitSymbol(llvm::StringRef Symbol);
std::string joinSymbol(llvm::StringRef Name, llvm::StringRef Parameters);

struct DecodedType {
  /// The type, or a pointer's pointee: "uint" and 4, or "event_t" and 1.
  std::string Element;
  unsigned Width = 1;
  bool IsPointer = false, Const = false, Volatile = false;
  std::string Space;

  /// "const global uint4 *".
  std::string text() const;
};

class SymbolDecoder {
public:
  SymbolDecoder(const Model &M, const SymbolStyle &Style)
      : M(M), Style(Style) {}

  /// Nothing if \p Parameters is not a mangled list of types.
  std::optional<std::vector<DecodedType>> decode(llvm::StringRef Parameters);
  /// "fmax(float, int)".
  std::string signature(llvm::StringRef Name, llvm::StringRef Parameters);

private:
  DecodedType parse(llvm::StringRef Demangled);
  void learnNames();

  const Model &M;
  const SymbolStyle &Style;
  /// OpenCL C's name for each of the demangler's.
  llvm::StringMap<std::string> Names;
};

struct NearMiss {
  /// Lower is nearer.
  unsigned Distance = 0;
  /// Nothing but a qualifier or the width of size_t differs.
  bool IsSlip = true;
};

/// Nothing if \p Found is too far from \p Wanted, the parameters of \p O.
std::optional<NearMiss> compare(const Overload &O,
                                llvm::ArrayRef<DecodedType> Wanted,
                                llvm::ArrayRef<DecodedType> Found);

/// How compiled types contradict \p O: "returns double, not float". Empty if
/// they do not.
std::string contradiction(const Overload &O, llvm::ArrayRef<Shape> Shapes,
                          const SymbolStyle &Style);

} // namespace oclgen::audit

#endif
