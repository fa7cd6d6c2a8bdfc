// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The JSON that the reference site's scripts show. web/reference/data.js names
// its parts.

#ifndef OCLGEN_EMIT_REFERENCE_SITEDATA_H
#define OCLGEN_EMIT_REFERENCE_SITEDATA_H

#include "derive/Emulations.h"
#include "derive/Views.h"
#include "derive/Wording.h"
#include "llvm/Support/JSON.h"

namespace oclgen {

/// Pages refer to guards and units by their places in the index.
class SiteNumbers {
public:
  size_t of(Condition Guard) {
    return Guards.try_emplace(Guard).first - Guards.begin();
  }
  size_t of(const Unit *U) {
    return Units.try_emplace(U).first - Units.begin();
  }
  auto guards() const { return llvm::make_first_range(Guards); }
  auto units() const { return llvm::make_first_range(Units); }

private:
  llvm::MapVector<Condition, bool, std::map<Condition, unsigned>> Guards;
  llvm::MapVector<const Unit *, bool> Units;
};

/// Writes all that the page of a name shows.
class PageWriter {
public:
  PageWriter(const Model &M, SiteNumbers &Numbers)
      : M(M), Numbers(Numbers), Emulated(findEmulations(M)) {}

  void write(llvm::json::OStream &J, const Entry &E);
  /// The spec files that the pages so far link to.
  const std::set<llvm::StringRef> &files() const { return Files; }

private:
  void writePlace(llvm::json::OStream &J, const Unit *Owner, Location Where);
  void writeForm(llvm::json::OStream &J, const Entry &E, const Form &F);
  void writeOverload(llvm::json::OStream &J, const Overload &O,
                     const Pattern &P);
  void writeDeclarations(llvm::json::OStream &J, const Entry &E);
  void writeText(llvm::json::OStream &J, const Entry &E);

  const Model &M;
  SiteNumbers &Numbers;
  Emulations Emulated;
  std::set<llvm::StringRef> Files;
};

/// The scopes, orders and fences in each frontend's words.
llvm::json::Array scopeTables(const Model &M);

} // namespace oclgen

#endif
