// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Json.h"

using namespace llvm;

namespace oclconform {

Expected<json::Value> parseJson(StringRef Text) {
  constexpr int64_t Deepest = 1000;
  int64_t Depth = 0;
  bool InString = false, Escaped = false;
  for (char C : Text) {
    InString ^= C == '"' && !Escaped;
    Escaped = InString && C == '\\' && !Escaped;
    if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
    if (Depth > Deepest)
      return createStringError("brackets nest more than " + Twine(Deepest) +
                               " deep");
  }
  Expected<json::Value> Root = json::parse(Text);
  if (!Root)
    return createStringError("not valid JSON: " + toString(Root.takeError()));
  return Root;
}

} // namespace oclconform
