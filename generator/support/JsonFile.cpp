// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/JsonFile.h"

#include "abi/Json.h"
#include "support/TextFile.h"

using namespace llvm;

namespace oclgen {

static Error inFile(StringRef Path, Error E) {
  return createStringError(Path + ": " + toString(std::move(E)));
}

static Expected<json::Value> parse(StringRef Path, StringRef Text) {
  Expected<json::Value> Root = abi::parseJson(Text);
  if (!Root)
    return inFile(Path, Root.takeError());
  return Root;
}

Expected<json::Value> readJsonFile(StringRef Path) {
  Expected<std::string> Text = readTextFile(Path);
  if (!Text)
    return Text.takeError();
  return parse(Path, *Text);
}

Expected<JsonRecordFile> JsonRecordFile::read(StringRef Path) {
  Expected<std::string> Text = readTextFile(Path);
  if (!Text)
    return Text.takeError();
  if (Error E = abi::checkJsonDepth(*Text))
    return inFile(Path, std::move(E));

  JsonRecordFile File;
  std::string Outline;
  size_t Copied = 0;
  std::optional<size_t> Start;
  abi::forEachBracket(*Text, [&](size_t I, int64_t Depth) {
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
