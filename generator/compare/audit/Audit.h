// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Holds an Inventory against the specs.

#ifndef OCLGEN_COMPARE_AUDIT_AUDIT_H
#define OCLGEN_COMPARE_AUDIT_AUDIT_H

#include "compare/audit/Inventory.h"
#include "model/Selection.h"

namespace oclgen::audit {

/// What a library calls the builtins.
struct Renaming {
  /// It goes before each name, except one that the library has only without.
  std::string Prefix;
  std::map<std::string, std::string, std::less<>> Names;
};

/// One symbol that the specs know.
struct Entry {
  /// The overloads that have it. The first stands for them.
  llvm::SmallVector<const Overload *, 1> Forms;
  std::string Symbol;
  /// Null if it is absent.
  const Function *Found = nullptr;
  bool Selected = false, Owed = false;

  const Overload &overload() const { return *Forms.front(); }
};

struct Finding {
  enum Kind : uint8_t {
    Missing,
    /// It is there under another symbol.
    NearMiss,
    WrongType,
    WrongAttributes,
    WrongValue,
    /// An overload of a builtin's name that should not be there.
    Extra,
    /// A name that the specs do not have. That is no fault.
    Unknown
  };
  Kind K;
  /// The builtin or constant, and "fmax(float, int)".
  std::string Name, Subject;
  std::string Detail = {}, FoundSymbol = {};
  /// Null unless it is about an overload of the specs.
  const Entry *About = nullptr;
  const Unit *Owner = nullptr;
  /// The baseline lists it.
  bool Accepted = false;

  bool isFault() const { return K != Unknown && !Accepted; }
};

struct Audit {
  const Selection &S;
  const Inventory &Subject;
  /// The profile's, the compiler's, or what the library claims.
  Configuration Language = {};
  /// In the order of the specs.
  std::vector<Entry> Entries = {};
  std::vector<Finding> Findings = {};
  /// The library's name for each builtin that it renames.
  std::map<llvm::StringRef, std::string> Renamed = {};
};

/// An error if \p Subject has no builtin at all.
llvm::Expected<Audit> run(const Selection &S, const Inventory &Subject,
                          const Renaming &Names);

} // namespace oclgen::audit

#endif
