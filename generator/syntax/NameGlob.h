// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A glob for names or signatures, which need not be tried on every name.

#ifndef OCLGEN_SYNTAX_NAMEGLOB_H
#define OCLGEN_SYNTAX_NAMEGLOB_H

#include "llvm/Support/GlobPattern.h"

#include <vector>

namespace oclgen {

class NameGlob {
public:
  /// \p Pattern must outlive the glob.
  static llvm::Expected<NameGlob> create(llvm::StringRef Pattern);

  bool match(llvm::StringRef Text) const { return Glob.match(Text); }

  /// Visits once each entry of the sorted map \p ByName with which a match
  /// can start.
  template <typename Map, typename Visitor>
  void forEachCandidate(Map &ByName, Visitor Visit) const {
    for (const std::string &Prefix : Prefixes)
      for (auto Next = ByName.lower_bound(Prefix);
           Next != ByName.end() && Next->first.starts_with(Prefix); ++Next)
        Visit(*Next);
  }

private:
  llvm::GlobPattern Glob;
  /// Sorted, and none starts with another.
  std::vector<std::string> Prefixes;
};

} // namespace oclgen

#endif
