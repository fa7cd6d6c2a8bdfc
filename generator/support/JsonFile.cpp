#include "support/JsonFile.h"

#include "support/TextFile.h"

using namespace llvm;

namespace oclgen {

/// Visits each bracket outside strings, with the depth of what it encloses.
static void forEachBracket(StringRef Text,
                           function_ref<void(size_t, int64_t)> Visit) {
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

/// LLVM's parser recurses without a limit.
static Expected<std::string> readShallowText(StringRef Path) {
  Expected<std::string> Text = readTextFile(Path);
  if (!Text)
    return Text;
  bool TooDeep = false;
  forEachBracket(
      *Text, [&](size_t, int64_t Depth) { TooDeep |= Depth > MaxJsonDepth; });
  if (TooDeep)
    return createStringError(Path + ": brackets nest more than " +
                             Twine(MaxJsonDepth) + " deep");
  return Text;
}

static Expected<json::Value> parse(StringRef Path, StringRef Text) {
  Expected<json::Value> Root = json::parse(Text);
  if (!Root)
    return createStringError(Path +
                             ": not valid JSON: " + toString(Root.takeError()));
  return Root;
}

Expected<json::Value> readJsonFile(StringRef Path) {
  Expected<std::string> Text = readShallowText(Path);
  if (!Text)
    return Text.takeError();
  return parse(Path, *Text);
}

Expected<JsonRecordFile> JsonRecordFile::read(StringRef Path) {
  Expected<std::string> Text = readShallowText(Path);
  if (!Text)
    return Text.takeError();

  JsonRecordFile File;
  std::string Outline;
  size_t Copied = 0;
  std::optional<size_t> Start;
  forEachBracket(*Text, [&](size_t I, int64_t Depth) {
    if (Depth != 3)
      return;
    if ((*Text)[I] == '{') {
      Start = I;
    } else if (Start) {
      Outline += Text->substr(Copied, *Start - Copied) + std::to_string(*Start);
      Copied = I + 1;
      File.Records[*Start] = Text->substr(*Start, Copied - *Start);
      Start.reset();
    }
  });
  Expected<json::Value> Root = json::parse(Outline + Text->substr(Copied));
  if (!Root) {
    // The whole text gives the true line and column.
    consumeError(Root.takeError());
    Root = parse(Path, *Text);
  }
  if (Error E = std::move(Root).moveInto(File.Root))
    return std::move(E);
  return File;
}

std::optional<json::Value>
JsonRecordFile::record(const json::Value &Placeholder, json::Path Place) const {
  auto Found = Records.find(Placeholder.getAsUINT64().value_or(0));
  std::optional<json::Value> Record;
  if (Found != Records.end())
    Record = expectedToOptional(json::parse(Found->second));
  if (!Record)
    Place.report("expected a valid JSON object");
  return Record;
}

} // namespace oclgen
