// What the three test suites share.

#ifndef OCLGEN_EMIT_SUITES_COMMON_H
#define OCLGEN_EMIT_SUITES_COMMON_H

#include "model/Selection.h"

#include "llvm/ADT/MapVector.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen::suites {

inline constexpr llvm::StringLiteral LanguageMacro = "TEST_LANGUAGE";
inline constexpr llvm::StringLiteral PreludeFile = "prelude.h";

/// \p Guard as the specifications have it, without what only clang declares.
Condition specified(Condition Guard);

using OverloadsByUnit =
    llvm::MapVector<const Unit *, std::vector<const Overload *>>;

/// The selected overloads that a specification has.
OverloadsByUnit specifiedOverloads(const Selection &S);

/// Gives each unit a file name of its own, such as "math-functions".
class UnitFiles {
public:
  explicit UnitFiles(const Model &M);
  const std::string &stem(const Unit &U) const { return Stems.at(&U); }

private:
  std::map<const Unit *, std::string> Stems;
};

/// The type as a kernel for any compiler writes it.
std::string portableName(const Type &Ty);

/// The banner, LanguageMacro, and the pragmas that extensions need.
void printPrelude(llvm::raw_ostream &OS, const Selection &S,
                  llvm::StringRef Kind);

/// The banner of one unit's file, and its #include of the prelude.
void printFileStart(llvm::raw_ostream &OS, const Selection &S,
                    llvm::StringRef Kind, const Unit &U);

} // namespace oclgen::suites

#endif
