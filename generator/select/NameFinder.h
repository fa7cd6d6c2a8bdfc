// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Works out which of the specs' names some kernel text can produce. It errs
// towards keeping a name: every branch of an #if counts.

#ifndef OCLGEN_SELECT_NAMEFINDER_H
#define OCLGEN_SELECT_NAMEFINDER_H

#include "model/Selection.h"
#include "syntax/KernelText.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace oclgen {

class NameFinder {
public:
  /// The tokens must outlive the finder.
  void add(llvm::ArrayRef<KernelLine> Lines);

  /// The words of the text, and the names in \p M that ## can make of them.
  Selection::Names names(const Model &M) const;
  /// The functions to which the text gives a body.
  Selection::Names functions() const;

private:
  using Words = llvm::DenseSet<llvm::StringRef>;
  /// By macro, a bit for each argument.
  using ArgumentSets = llvm::DenseMap<llvm::StringRef, uint64_t>;
  using WordUser = llvm::function_ref<void(llvm::StringRef Word, bool Paired)>;

  struct Definition {
    llvm::StringRef Name;
    /// The position of each.
    std::map<llvm::StringRef, unsigned> Parameters;
    llvm::ArrayRef<llvm::StringRef> Body;
  };

  void addDefinition(llvm::ArrayRef<llvm::StringRef> Tokens);
  static void forEachPastedWord(const Definition &D, const ArgumentSets &Pasted,
                                WordUser Use);
  ArgumentSets pastedArguments() const;
  Words pastedWords(Words &Paired) const;
  bool isPastedFromWords(llvm::StringRef Name, const Words &Pieces) const;

  Words All, Tested;
  std::vector<llvm::StringRef> Code;
  std::vector<Definition> Definitions;
  /// Indices into Definitions.
  llvm::DenseMap<llvm::StringRef, std::vector<size_t>> DefinitionsOf;
};

} // namespace oclgen

#endif
