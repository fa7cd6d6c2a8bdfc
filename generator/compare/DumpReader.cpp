// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/DumpReader.h"

#include "abi/GuardJson.h"
#include "support/JsonFile.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclgen {

static Condition toCondition(const abi::GuardTree &G) {
  auto Operands = map_to_vector(G.Operands, toCondition);
  switch (G.Kind) {
  case Condition::Kind::Since:
    return Condition::since(G.Version);
  case Condition::Kind::Defined:
    return Condition::defined(G.Macro);
  case Condition::Kind::Not:
    return !Operands.front();
  case Condition::Kind::AnyOf:
    return Condition::anyOf(Operands);
  case Condition::Kind::AllOf:
    return Condition::allOf(Operands);
  }
  llvm_unreachable("every kind is handled");
}

static bool hasKnownVersions(const abi::GuardTree &G) {
  return G.Kind == Condition::Kind::Since
             ? is_contained(LanguageVersions, G.Version)
             : all_of(G.Operands, hasKnownVersions);
}

// json::ObjectMapper finds it by argument-dependent lookup.
static bool fromJSON(const json::Value &V, Condition &Result, json::Path P) {
  abi::GuardTree G;
  if (!fromJSON(V, G, P))
    return false;
  if (!hasKnownVersions(G)) {
    P.report("expected a condition on known versions of OpenCL C");
    return false;
  }
  Result = toCondition(G);
  return true;
}

namespace {

using Strings = std::vector<std::string>;
using ItemReader = function_ref<bool(const json::Value &, json::Path)>;

/// A property that users rely on exactly as it is.
Property fixed(const std::string &Text) { return {Text, Text, {Text}}; }

const json::Value *member(const json::Value &Object, StringRef Key) {
  return Object.getAsObject()->get(Key);
}

/// Some members of an object as text, with keys in a fixed order.
std::string members(const json::Value &Object, ArrayRef<StringRef> Keys) {
  Strings Texts;
  for (StringRef Key : Keys)
    if (const json::Value *V = member(Object, Key))
      Texts.push_back(formatv("{0} {1}", Key, *V));
  return join(Texts, ", ");
}

bool readEach(const json::Value &Object, StringRef Key, json::Path P,
              ItemReader Read) {
  if (!json::ObjectMapper(Object, P))
    return false;
  json::Path Field = P.field(Key);
  const json::Array *Items = Object.getAsObject()->getArray(Key);
  if (!Items) {
    Field.report("expected array");
    return false;
  }
  return all_of(enumerate(*Items), [&](const auto &Item) {
    return Read(Item.value(), Field.index(Item.index()));
  });
}

bool readLowering(const json::Value &V, json::Path P, Property &Result) {
  json::ObjectMapper O(V, P);
  std::string Kind;
  Strings Lines;
  if (!O || !O.map("kind", Kind) || !O.map("text", Lines))
    return false;
  // Neither a parameter's name nor the wording of a reason is a change.
  Result.Identity = members(V, {"kind", "steps", "result", "needs"});
  Result.Text = join(Lines, "; ");
  if (Kind != "none")
    Result.Promises.insert("lowered");
  return readEach(V, "needs", P, [&](const json::Value &Need, json::Path P) {
    const json::Array *Parts = Need.getAsArray();
    if (!Parts || Parts->size() < 4) {
      P.report("expected a capability, an extension, a version and a flag");
      return false;
    }
    if ((*Parts)[3] != json::Value(true))
      Result.Demands.insert(formatv("{0}", Need));
    return true;
  });
}

bool readFallback(const json::Value &V, json::Path P, Property &Result) {
  json::ObjectMapper O(V, P);
  std::string Body;
  Condition Guard;
  if (!O || !O.map("body", Body) || !O.map("guard", Guard))
    return false;
  SmallVector<StringRef> Words;
  SplitString(Body, Words);
  Result.Text = join(Words, " ");
  if (!Guard.isAlways())
    Result.Text += " (needs " + Guard.toProse() + ")";
  Result.Identity = Result.Text;
  Result.Promises.insert("emulated");
  for (Condition Part : Guard.conjuncts())
    Result.Demands.insert(Part.toProse());
  return true;
}

class DumpReader {
public:
  bool read(const JsonRecordFile &File, json::Path P);

  Dump Result;

private:
  /// Null after an error.
  DumpedDeclaration *add(const json::Value &V, json::Path P, StringRef Prefix,
                         StringLiteral NameKey = "name");
  /// Adds a declaration whose \p Keys must not change.
  bool addFixed(const json::Value &V, json::Path P, StringRef Prefix,
                ArrayRef<StringRef> Keys);
  bool readOverload(const json::Value &V, json::Path P);
};

DumpedDeclaration *DumpReader::add(const json::Value &V, json::Path P,
                                   StringRef Prefix, StringLiteral NameKey) {
  json::ObjectMapper O(V, P);
  std::string Name;
  DumpedDeclaration D;
  if (!O || !O.map(NameKey, Name) || !O.map("guard", D.Guard))
    return nullptr;
  return &Result[Prefix.str() + Name].emplace_back(std::move(D));
}

bool DumpReader::addFixed(const json::Value &V, json::Path P, StringRef Prefix,
                          ArrayRef<StringRef> Keys) {
  DumpedDeclaration *D = add(V, P, Prefix);
  if (D)
    D->Properties["definition"] = fixed(members(V, Keys));
  return D;
}

bool DumpReader::readOverload(const json::Value &V, json::Path P) {
  DumpedDeclaration *D = add(V, P, "", "signature");
  json::ObjectMapper O(V, P);
  std::string ResultType, Symbol32, Symbol64;
  Strings Attributes;
  std::vector<Strings> Parameters;
  if (!D || !O.map("result", ResultType) || !O.map("symbol32", Symbol32) ||
      !O.map("symbol64", Symbol64) || !O.map("attributes", Attributes) ||
      !O.map("parameters", Parameters))
    return false;

  D->Properties["result"] = fixed(ResultType);
  D->Properties["symbol"] =
      fixed(Symbol32 == Symbol64 ? Symbol64
                                 : Symbol64 + " (32-bit " + Symbol32 + ")");
  if (std::string Text = join(Attributes, ", "); !Text.empty())
    D->Properties["attributes"] = {Text, Text};

  std::set<std::string> Constants;
  for (auto [I, Parts] : enumerate(Parameters))
    if (Parts.size() > 2 && is_contained(drop_begin(Parts, 2), "constexpr"))
      Constants.insert("argument " + utostr(I + 1));
  std::string Text = Constants.empty() ? "none" : join(Constants, ", ");
  D->Properties["constexpr"] = {Text, Text, {"callable"}, Constants};

  const json::Value *Lowering = member(V, "lowering");
  const json::Value *Fallback = member(V, "fallback");
  return (!Lowering || readLowering(*Lowering, P.field("lowering"),
                                    D->Properties["lowering"])) &&
         (!Fallback || readFallback(*Fallback, P.field("fallback"),
                                    D->Properties["fallback"]));
}

bool DumpReader::read(const JsonRecordFile &File, json::Path P) {
  auto Unit = [&](const json::Value &V, json::Path P) {
    json::ObjectMapper O(V, P);
    std::string Kind;
    return O && O.map("kind", Kind) &&
           (Kind == "section" || add(V, P, "extension "));
  };
  auto Feature = [&](const json::Value &V, json::Path P) {
    return add(V, P, "feature ") != nullptr;
  };
  auto Enumerator = [&](const json::Value &V, json::Path P) {
    return addFixed(V, P, "enumerator ", {"value"});
  };
  auto Type = [&](const json::Value &V, json::Path P) {
    return addFixed(V, P, "type ",
                    {"kind", "element", "width", "bits", "signed", "fields"}) &&
           (!member(V, "enumerators") ||
            readEach(V, "enumerators", P, Enumerator));
  };
  auto Macro = [&](const json::Value &V, json::Path P) {
    return addFixed(V, P, "macro ", {"head", "body"});
  };
  auto CompilerBuiltin = [&](const json::Value &V, json::Path P) {
    return add(V, P, "compiler builtin ", "prototype") != nullptr;
  };
  auto Family = [&](const json::Value &V, json::Path P) {
    return readEach(V, "overloads", P, [&](const json::Value &V, json::Path P) {
      return readOverload(V, P);
    });
  };
  // A fallback is compared with its overload, and a helper is private.
  auto HeaderFunction = [&](const json::Value &V, json::Path P) {
    json::ObjectMapper O(V, P);
    std::string Name;
    return O && O.map("name", Name) &&
           (member(V, "emulates") || Name.starts_with("__") ||
            add(V, P, "opencl_ext.h function ", "prototype"));
  };
  auto HeaderPart = [&](const json::Value &V, json::Path P) {
    return readEach(V, "functions", P, HeaderFunction);
  };
  auto Table = [&](StringRef Key, ItemReader Read) {
    return readEach(File.root(), Key, P,
                    [&](const json::Value &V, json::Path P) {
                      std::optional<json::Value> Record = File.record(V, P);
                      return Record && Read(*Record, P);
                    });
  };
  return Table("units", Unit) && Table("features", Feature) &&
         Table("types", Type) && Table("macros", Macro) &&
         Table("compiler_builtins", CompilerBuiltin) &&
         Table("builtins", Family) && Table("opencl_ext", HeaderPart);
}

} // namespace

Expected<Dump> readDump(StringRef Path) {
  Expected<JsonRecordFile> File = JsonRecordFile::read(Path);
  if (!File)
    return File.takeError();

  const json::Object *Top = File->root().getAsObject();
  std::optional<int64_t> Format =
      Top ? Top->getInteger("format") : std::nullopt;
  if (!Format || (*Format == DumpFormat && !Top->get("builtins")))
    return createStringError(Path + ": not a dump from 'oclgen emit json'");
  if (*Format != DumpFormat)
    return createStringError(Path + ": the dump has format " + Twine(*Format) +
                             ", but this oclgen reads format " +
                             Twine(DumpFormat));

  DumpReader Reader;
  json::Path::Root Place("dump");
  if (!Reader.read(*File, Place))
    return createStringError(Path + ": " + toString(Place.getError()));
  return std::move(Reader.Result);
}

} // namespace oclgen
