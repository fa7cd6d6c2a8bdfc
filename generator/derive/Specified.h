// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the specifications ask of a compiler, without what only clang declares.

#ifndef OCLGEN_DERIVE_SPECIFIED_H
#define OCLGEN_DERIVE_SPECIFIED_H

#include "model/Fallback.h"
#include "model/Selection.h"
#include "llvm/ADT/StringMap.h"

namespace oclgen {

using OverloadsByUnit = std::map<const Unit *, std::vector<const Overload *>>;

/// The selected overloads that a specification has.
OverloadsByUnit specifiedOverloads(const Selection &S);

/// Those of \p U that the compiler implements.
std::vector<const CompilerBuiltin *> compilerBuiltins(const Selection &S,
                                                      const Unit &U);

/// The type as a kernel for any compiler writes it.
std::string portableName(const Type &Ty);

class Absences {
public:
  explicit Absences(const Selection &S);

  /// Where the parameters of \p O can be written, but neither a specification
  /// nor clang has an overload with them.
  Condition of(const Overload &O);

  struct MixedForm {
    std::string Signature;
    Condition Where;
  };
  /// Overloads that no spec has, made by giving one scalar parameter of \p O
  /// another type. Only the first overload of each name and length has any.
  std::vector<MixedForm> mixedForms(const Overload &O);

private:
  const Selection &S;
  std::set<std::pair<llvm::StringRef, size_t>> Mixed;
  /// By symbol.
  llvm::StringMap<Condition> Declared;
  std::map<std::pair<Condition, Condition>, Condition> Known;
};

} // namespace oclgen

#endif
