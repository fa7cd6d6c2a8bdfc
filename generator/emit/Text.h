// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pieces of text that several emitters print.

#ifndef OCLGEN_EMIT_TEXT_H
#define OCLGEN_EMIT_TEXT_H

#include "model/Condition.h"
#include "llvm/Support/raw_ostream.h"

#include <charconv>
#include <vector>

namespace llvm {
class Twine;
} // namespace llvm

namespace oclgen {

struct Selection;

/// The base header defines it as the OpenCL C version, in C++ for OpenCL too.
inline constexpr llvm::StringLiteral VersionMacro = "__oclgen_version";

/// Defines \p Macro as the OpenCL C version, in C++ for OpenCL too.
void printVersionMacro(llvm::raw_ostream &OS, llvm::StringRef Macro);

/// "//" comment lines that no \p Text can escape from, even when the output
/// lands inside a block comment.
void printComment(llvm::raw_ostream &OS, const llvm::Twine &Text);

/// What the file is, the command that makes it, and its licence.
void printBanner(llvm::raw_ostream &OS, const Selection &S,
                 llvm::StringRef Kind, llvm::StringRef Title);

/// A ruled comment that starts a section.
void printHeading(llvm::raw_ostream &OS, llvm::StringRef Title);

/// Prints a number at a third of raw_ostream's cost, for the large tables.
template <std::integral T> struct Decimal {
  T Value;

  friend llvm::raw_ostream &operator<<(llvm::raw_ostream &OS, Decimal Number) {
    std::array<char, 24> Digits;
    const char *End = std::to_chars(Digits.data(),
                                    Digits.data() + Digits.size(), Number.Value)
                          .ptr;
    return OS << llvm::StringRef(Digits.data(), End - Digits.data());
  }
};
template <typename T> Decimal(T) -> Decimal<T>;

/// \p Text as a C string literal, quotes included.
std::string quote(llvm::StringRef Text);

/// Keeps nested #if blocks open for as long as successive guards share them.
class GuardPrinter {
public:
  explicit GuardPrinter(llvm::raw_ostream &OS,
                        llvm::StringRef Version = VersionMacro)
      : OS(OS), Version(Version) {}
  GuardPrinter(const GuardPrinter &) = delete;
  GuardPrinter &operator=(const GuardPrinter &) = delete;
  ~GuardPrinter() { close(); }

  /// What is printed next is under exactly \p Guard.
  void enter(Condition Guard);
  void close() { enter(Condition()); }

private:
  llvm::raw_ostream &OS;
  llvm::StringRef Version;
  std::vector<Condition> Open;
};

} // namespace oclgen

#endif
