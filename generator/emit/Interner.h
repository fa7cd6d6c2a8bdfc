// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lets a table store equal entries once.

#ifndef OCLGEN_EMIT_INTERNER_H
#define OCLGEN_EMIT_INTERNER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

namespace oclgen {

template <typename Word> class Interner {
public:
  /// The number that \p Key has, and whether it is new and so got \p Next.
  std::pair<unsigned, bool> intern(llvm::ArrayRef<Word> Key, unsigned Next) {
    auto [Entry, IsNew] = Numbers.try_emplace(
        {reinterpret_cast<const char *>(Key.data()), Key.size() * sizeof(Word)},
        Next);
    return {Entry->second, IsNew};
  }

private:
  llvm::StringMap<unsigned, llvm::BumpPtrAllocator> Numbers;
};

} // namespace oclgen

#endif
