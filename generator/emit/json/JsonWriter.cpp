// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/json/JsonWriter.h"

#include "abi/GuardJson.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace oclgen {

void JsonWriter::line(function_ref<void(JsonWriter &)> Members) {
  rawValue([&](raw_ostream &OS) {
    OS << '\n';
    JsonWriter Line(S, OS);
    Line.object([&] { Members(Line); });
  });
}

void JsonWriter::text(StringRef Key, StringRef Text) {
  if (!Text.empty())
    attribute(Key, Text);
}

void JsonWriter::number(StringRef Key, int64_t Number) {
  if (Number != 0)
    attribute(Key, Number);
}

void JsonWriter::flag(StringRef Key, bool Set) {
  if (Set)
    attribute(Key, true);
}

void JsonWriter::condition(StringRef Key, Condition C) {
  unresolvedCondition(Key, S.resolve(C));
}

void JsonWriter::unresolvedCondition(StringRef Key, Condition C) {
  attributeBegin(Key);
  abi::writeGuard(*this, C);
  attributeEnd();
}

void JsonWriter::location(Location Where) {
  if (!Where.File.empty())
    attribute("where", (Where.File + ":" + Twine(Where.Line)).str());
}

} // namespace oclgen
