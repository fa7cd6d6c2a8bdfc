#include "emit/json/JsonWriter.h"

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

static void writeCondition(json::OStream &J, Condition C) {
  if (C.isAlways() || C.isNever())
    return J.value(C.isAlways());
  auto Operator = [&](StringRef Name) {
    J.value(Name);
    for (Condition Operand : C.operands())
      writeCondition(J, Operand);
  };
  J.array([&] {
    switch (C.kind()) {
    case Condition::Kind::Since:
      J.value("since");
      return J.value(C.version());
    case Condition::Kind::Defined:
      J.value("defined");
      return J.value(C.macro());
    case Condition::Kind::Not:
      return Operator("not");
    case Condition::Kind::AnyOf:
      return Operator("any");
    case Condition::Kind::AllOf:
      return Operator("all");
    }
  });
}

void JsonWriter::condition(StringRef Key, Condition C) {
  unresolvedCondition(Key, S.resolve(C));
}

void JsonWriter::unresolvedCondition(StringRef Key, Condition C) {
  attributeBegin(Key);
  writeCondition(*this, C);
  attributeEnd();
}

void JsonWriter::location(Location Where) {
  if (!Where.File.empty())
    attribute("where", (Where.File + ":" + Twine(Where.Line)).str());
}

} // namespace oclgen
