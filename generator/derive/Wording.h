// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The words that the editor, the site, "oclgen show" and spec text share.

#ifndef OCLGEN_DERIVE_WORDING_H
#define OCLGEN_DERIVE_WORDING_H

#include "derive/Catalog.h"

namespace oclgen {

/// \p Text with one space for each run of white space.
std::string oneLine(llvm::StringRef Text);

llvm::StringRef kindName(const Unit &U);

/// What a specification says, and what clang declares beyond that.
std::string availability(Condition Guard);

/// A form as a specification writes it. A variable that has one value is
/// replaced, and the others are in braces: "{gentype}4 vload4(...)".
struct Pattern {
  struct Variable {
    /// In the spec, and in Prototype.
    std::string Name, Shown;
  };

  std::string Prototype;
  std::vector<Variable> Variables;

  Pattern(const Model &M, const Form &F);
  std::string withoutBraces() const;
};

inline constexpr llvm::StringLiteral NoValue = "nothing";

/// What \p V is in \p O; NoValue where it leaves no text.
llvm::StringRef valueOf(const Model &M, const Pattern::Variable &V,
                        const Overload &O);

/// Names and what they mean, in the order of the prototypes. Neighbours with
/// one meaning share a row: "a, b".
using Meanings = std::vector<std::pair<std::string, std::string>>;
Meanings parametersOf(const Entry &E,
                      llvm::ArrayRef<const Overload *> Overloads);

struct AccuracyRow {
  /// "float, embedded profile".
  std::string Label;
  llvm::StringRef Bound;
  /// Where it applies.
  Condition Guard;
};
/// For the types that \p Overloads take or give.
std::vector<AccuracyRow> accuracyOf(const Model &M, const Entry &E,
                                    llvm::ArrayRef<const Overload *> Overloads);

/// Each example as lines of OpenCL C, with the first overload that has it.
std::vector<std::pair<const Overload *, std::string>>
examplesOf(const Model &M, llvm::ArrayRef<const Overload *> Overloads);

/// The lines that give a kernel \p Part of opencl_ext.h.
std::string inclusionOf(const FallbackPart &Part);

/// Its definition, or how it is called if opencl_ext.h chooses among several.
std::string macroTitle(const Entry &E, const Macro &Defined);

/// The definition of an enum, a struct or an alias; else empty.
std::string definitionOf(const Type &Ty);

} // namespace oclgen

#endif
