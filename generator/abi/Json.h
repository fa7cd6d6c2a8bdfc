// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Parses JSON that a user wrote. LLVM's parser recurses without a limit, so the
// depth is checked first.

#ifndef OCLGEN_ABI_JSON_H
#define OCLGEN_ABI_JSON_H

#include "llvm/Support/JSON.h"

namespace oclgen::abi {

inline constexpr int64_t MaxJsonDepth = 1000;

/// Visits the offset of each bracket outside strings, with the depth of what it
/// encloses.
inline void forEachBracket(llvm::StringRef Text,
                           llvm::function_ref<void(size_t, int64_t)> Visit) {
  int64_t Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else if (C == '[' || C == '{')
      Visit(I, ++Depth);
    else if (C == ']' || C == '}')
      Visit(I, Depth--);
  }
}

inline llvm::Error checkJsonDepth(llvm::StringRef Text) {
  bool TooDeep = false;
  forEachBracket(
      Text, [&](size_t, int64_t Depth) { TooDeep |= Depth > MaxJsonDepth; });
  if (TooDeep)
    return llvm::createStringError("brackets nest more than " +
                                   llvm::Twine(MaxJsonDepth) + " deep");
  return llvm::Error::success();
}

inline llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text) {
  if (llvm::Error E = checkJsonDepth(Text))
    return std::move(E);
  llvm::Expected<llvm::json::Value> Root = llvm::json::parse(Text);
  if (!Root)
    return llvm::createStringError("not valid JSON: " +
                                   toString(Root.takeError()));
  return Root;
}

} // namespace oclgen::abi

#endif
