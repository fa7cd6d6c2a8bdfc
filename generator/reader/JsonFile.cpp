#include "reader/JsonFile.h"

#include "reader/TextFile.h"

using namespace llvm;

namespace oclgen {

/// LLVM's parser recurses without a limit.
static bool nestsTooDeeply(StringRef Text) {
  int64_t Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size() && Depth <= MaxJsonDepth; ++I) {
    char C = Text[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
  }
  return Depth > MaxJsonDepth;
}

Expected<json::Value> readJsonFile(StringRef Path) {
  Expected<std::string> Text = readTextFile(Path);
  if (!Text)
    return Text.takeError();
  if (nestsTooDeeply(*Text))
    return createStringError(Path + ": brackets nest more than " +
                             Twine(MaxJsonDepth) + " deep");
  Expected<json::Value> Root = json::parse(*Text);
  if (!Root)
    return createStringError(Path +
                             ": not valid JSON: " + toString(Root.takeError()));
  return Root;
}

} // namespace oclgen
