// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Where a declaration exists: a formula over macros and the language version.

#ifndef OCLGEN_MODEL_CONDITION_H
#define OCLGEN_MODEL_CONDITION_H

#include "abi/Guard.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMapInfo.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace oclgen {

inline constexpr std::array<unsigned, 6> LanguageVersions = {100, 110, 120,
                                                             200, 300, 310};

/// "1.2" for 120.
std::string versionName(unsigned Version);

/// The macro that hides what only clang declares.
inline constexpr llvm::StringLiteral StrictMacro = "OCLGEN_STRICT";

/// What one compile sees.
struct Configuration {
  unsigned Version = 120;
  std::set<std::string, std::less<>> Macros;
};

/// An immutable, interned and simplified formula. Not only wraps Defined and
/// Since. Conditions order by structure, so they make deterministic map keys.
/// Interning is not thread-safe.
class Condition {
public:
  using Kind = abi::GuardKind;

  /// Always holds: an empty AllOf.
  Condition();
  /// An empty AnyOf.
  static Condition never();
  static Condition defined(llvm::StringRef Macro);
  static Condition since(unsigned Version);
  static Condition allOf(llvm::ArrayRef<Condition> Operands);
  static Condition anyOf(llvm::ArrayRef<Condition> Operands);

  Condition operator!() const;
  Condition operator&(Condition Other) const;
  Condition operator|(Condition Other) const;
  bool operator==(const Condition &) const = default;
  bool operator<(Condition Other) const;

  Kind kind() const;
  llvm::StringRef macro() const;
  unsigned version() const;
  llvm::ArrayRef<Condition> operands() const;
  /// The operands of an AllOf; otherwise this condition alone.
  llvm::ArrayRef<Condition> conjuncts() const;
  bool isAlways() const { return kind() == Kind::AllOf && operands().empty(); }
  bool isNever() const { return kind() == Kind::AnyOf && operands().empty(); }
  /// The macros that it tests.
  std::set<llvm::StringRef> macros() const;

  bool holds(const Configuration &Config) const;
  /// Replaces each Defined and Since for which \p Value has an answer.
  Condition
  resolve(llvm::function_ref<std::optional<bool>(Condition)> Value) const;
  /// What is left to test where \p Known holds.
  Condition given(Condition Known) const;
  bool satisfiable() const;
  /// Whether both can hold at once.
  bool overlaps(Condition Other) const;
  bool implies(Condition Other) const { return !overlaps(!Other); }

  /// For #if. \p VersionMacro must expand to the OpenCL C version.
  std::string toPreprocessor(llvm::StringRef VersionMacro) const;
  /// For people: "OpenCL C 2.0 or later and cl_khr_fp16".
  std::string toProse() const;

  struct Node;

private:
  friend llvm::DenseMapInfo<Condition>;
  class Solver;

  explicit Condition(const Node *N) : N(N) {}
  static Condition intern(Node Candidate);
  static Condition combine(Kind K, llvm::ArrayRef<Condition> Operands);
  static Condition empty(Kind K);
  Condition conjoin(Condition Other) const;

  const Node *N;
};

struct Condition::Node {
  Kind K;
  unsigned Version = 0;
  std::string Macro = {};
  std::vector<Condition> Operands = {};
  /// A bit for each atom in it. The versions share one, and macros may.
  mutable uint64_t Atoms = 0;
  mutable Condition Self{nullptr};
  mutable const Node *Negation = nullptr;
  mutable std::optional<bool> Satisfiable = std::nullopt;
  /// For a Defined, the value that the Solver is trying.
  mutable std::optional<bool> Assumed = std::nullopt;

  bool operator==(const Node &Other) const {
    return K == Other.K && Version == Other.Version && Macro == Other.Macro &&
           Operands == Other.Operands;
  }
};

inline Condition::Kind Condition::kind() const { return N->K; }
inline llvm::StringRef Condition::macro() const { return N->Macro; }
inline unsigned Condition::version() const { return N->Version; }

inline llvm::ArrayRef<Condition> Condition::operands() const {
  return N->Operands;
}

inline llvm::ArrayRef<Condition> Condition::conjuncts() const {
  return kind() == Kind::AllOf ? operands() : llvm::ArrayRef(N->Self);
}

inline Condition Condition::operator&(Condition Other) const {
  if (N == Other.N || Other.isAlways())
    return *this;
  return isAlways() ? Other : conjoin(Other);
}

} // namespace oclgen

/// By address, so such a map is for looking up and has no order to print in.
template <> struct llvm::DenseMapInfo<oclgen::Condition> {
  using Condition = oclgen::Condition;
  using Address = DenseMapInfo<const Condition::Node *>;

  static Condition getEmptyKey() { return Condition(Address::getEmptyKey()); }
  static Condition getTombstoneKey() {
    return Condition(Address::getTombstoneKey());
  }
  static unsigned getHashValue(Condition C) {
    return Address::getHashValue(C.N);
  }
  static bool isEqual(Condition A, Condition B) { return A == B; }
};

#endif
