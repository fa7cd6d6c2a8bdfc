// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the three test suites share.

#ifndef OCLGEN_EMIT_SUITES_COMMON_H
#define OCLGEN_EMIT_SUITES_COMMON_H

#include "derive/Specified.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen::suites {

inline constexpr llvm::StringLiteral LanguageMacro = "TEST_LANGUAGE";
inline constexpr llvm::StringLiteral PreludeFile = "prelude.h";

/// The kernel that uses \p B. Specs are free to give all of them one name.
void printUse(llvm::raw_ostream &OS, const CompilerBuiltin &B,
              llvm::StringRef Name);

/// Gives each unit a file name of its own, such as "math-functions".
class UnitFiles {
public:
  explicit UnitFiles(const Model &M);
  const std::string &stem(const Unit &U) const { return Stems.at(&U); }

private:
  std::map<const Unit *, std::string> Stems;
};

/// "test12_fmax".
std::string testName(unsigned Number, llvm::StringRef Builtin);

/// "(float4 x, float y)", for any compiler. Each name ends in "_arg", so
/// that it hides no builtin.
void printParameters(llvm::raw_ostream &OS, const Overload &O);

/// The argument for a parameter that must be a constant. It is a power of two,
/// and no larger than a vector or a sub-group that anyone would use.
inline constexpr int LiteralArgument = 2;
inline constexpr llvm::StringLiteral FormatArgument = R"("test\n")";

/// "fmax(x_arg, y_arg)", inside a function with the overload's parameters.
/// \p Instead may give a parameter another argument.
std::string forwardingCall(
    const Overload &O,
    llvm::function_ref<llvm::StringRef(const Parameter &)> Instead = nullptr);

/// Lets lit run a suite's folder. Its "compiler" parameter is %compiler.
std::string litConfiguration(const Selection &S, llvm::StringRef Kind,
                             llvm::StringRef Target);

/// The banner, LanguageMacro, and the pragmas that extensions need.
void printPrelude(llvm::raw_ostream &OS, const Selection &S,
                  llvm::StringRef Kind);

/// The banner of one unit's file, and its #include of the prelude.
void printFileStart(llvm::raw_ostream &OS, const Selection &S,
                    llvm::StringRef Kind, const Unit &U);

} // namespace oclgen::suites

#endif
