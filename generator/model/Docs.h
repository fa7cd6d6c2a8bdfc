// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What people read about a name: the classes of schema/docs.td.

#ifndef OCLGEN_MODEL_DOCS_H
#define OCLGEN_MODEL_DOCS_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace oclgen {

struct Unit;

/// The most that a result of n components may be off by: Base + PerComponent *
/// n, in the unit of its kind.
struct Bound {
  enum class Kind : uint8_t {
    Unbounded,
    Ulps,
    Absolute,
    /// Absolute, times the square of the largest operand.
    Products
  };

  Kind K = Kind::Unbounded;
  double Base = 0, PerComponent = 0;
  /// False where the bound is only oclconform's.
  bool Specified = false;
  /// "2.5 + 2n ulp". Empty where there is no such overload.
  std::string Text;
};

struct Accuracy {
  struct Column {
    llvm::StringLiteral Type;
    /// Both hold where the profiles do not differ.
    bool Full, Embedded;
  };
  static constexpr std::array<Column, 5> Columns = {{{"float", true, false},
                                                     {"float", false, true},
                                                     {"double", true, true},
                                                     {"half", true, false},
                                                     {"half", false, true}}};
  std::array<Bound, Columns.size()> Bounds;
};

struct Doc {
  llvm::StringRef Summary, Prototype;
  /// Paragraphs, each on one line.
  std::vector<llvm::StringRef> Details, Undefined;
  std::map<llvm::StringRef, llvm::StringRef> Parameters;
  const Accuracy *Accurate = nullptr;
};

struct DocModel {
  /// Has every name that the specs declare.
  std::map<llvm::StringRef, Doc> ByName;
  /// Where each unit's document is on the web. All are http or https.
  std::map<const Unit *, llvm::StringRef> Links;
  /// The text of each spec by Location::File, unless two share that.
  std::map<llvm::StringRef, std::optional<llvm::StringRef>> Sources;

  const Doc &of(llvm::StringRef Name) const {
    static const Doc Nothing;
    auto Found = ByName.find(Name);
    return Found == ByName.end() ? Nothing : Found->second;
  }
  /// A Doc's summary, or else \p Own.
  llvm::StringRef summary(llvm::StringRef Name, llvm::StringRef Own) const {
    llvm::StringRef Given = of(Name).Summary;
    return Given.empty() ? Own : Given;
  }
};

} // namespace oclgen

#endif
