// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "suite/Suite.h"

#include "support/Files.h"
#include "support/Json.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace oclconform {

/// Format 1 differs only in how it writes guards.
constexpr int ManifestFormat = 2;

bool holds(const Guard &G, unsigned Language,
           const std::set<std::string> &Macros) {
  return oclgen::abi::holds(G, Language, [&](std::string_view Macro) {
    return Macros.contains(std::string(Macro));
  });
}

void collectMacros(const Guard &G, std::set<std::string> &Macros) {
  if (G.Kind == GuardKind::Defined)
    Macros.insert(G.Macro);
  for (const Guard &Operand : G.Operands)
    collectMacros(Operand, Macros);
}

// The mappers below are found by argument-dependent lookup, so they cannot be
// in an anonymous namespace.

/// Reads a member whose text is one of \p Names, in the order of the enum.
template <typename Enum>
static bool mapName(json::ObjectMapper &O, json::Path P, StringLiteral Member,
                    ArrayRef<StringRef> Names, Enum &Out) {
  std::string Name;
  if (!O.map(Member, Name))
    return false;
  Out = Enum(find(Names, Name) - Names.begin());
  return is_contained(Names, Name) || reject(P.field(Member), "unknown name");
}

static bool parseNumberType(Operand &A, json::Path P) {
  StringRef Name = A.Spelling, Stem = Name.rtrim("0123456789");
  std::optional<ScalarType> Type = ScalarType::parse(Stem);
  if (!Type ||
      (Stem != Name && !to_integer(Name.substr(Stem.size()), A.Width)) ||
      !is_contained({1U, 2U, 3U, 4U, 8U, 16U}, A.Width))
    return reject(P, "expected a scalar or vector type");
  A.Type = *Type;
  return true;
}

static bool fromJSON(const json::Value &V, Operand &A, json::Path P) {
  using enum Operand::Kind;
  json::ObjectMapper O(V, P);
  if (!O || !O.map("name", A.Name) ||
      !mapName(O, P, "kind", oclgen::abi::OperandKindNames, A.K))
    return false;
  if (A.K == Internal || A.K == Sampler)
    return O.mapOptional("expression", A.Expression);
  if (!O.map("type", A.Spelling))
    return false;
  if (A.K == Image)
    return O.map("access", A.Access);
  if (!parseNumberType(A, P.field("type")) ||
      !O.mapOptional("declared", A.Spelling) ||
      !O.mapOptional("choices", A.Choices))
    return false;
  if (A.K == Literal)
    return O.map("value", A.Constant);
  constexpr unsigned MaxExtent = 1024;
  return A.K != Pointer ||
         (mapName(O, P, "space", {"global", "local", "constant", "private"},
                  A.Memory) &&
          O.map("extent", A.Extent) &&
          ((A.Extent > 0 && A.Extent <= MaxExtent) ||
           reject(P.field("extent"), "expected 1 to 1024")));
}

namespace {

class Loader {
public:
  explicit Loader(StringRef Folder) : Folder(Folder) {}

  Expected<Suite> load() {
    Expected<std::string> Text = readText(path(ManifestFile));
    if (!Text)
      return Text.takeError();
    Expected<json::Value> Manifest = parseJson(*Text);
    if (!Manifest)
      return createFileError(path(ManifestFile), Manifest.takeError());
    json::Path::Root Root("manifest");
    if (mapManifest(*Manifest, Root))
      return std::move(Result);
    if (!Unreadable.empty())
      return createStringError(Unreadable);
    return createFileError(path(ManifestFile), Root.getError());
  }

private:
  static constexpr StringLiteral ManifestFile = "manifest.json";

  std::string path(StringRef Name) const { return joinPath(Folder, Name); }

  /// Reads the file that a member names.
  bool mapFile(json::ObjectMapper &O, StringLiteral Member, std::string &Text) {
    std::string Name;
    if (!O.map(Member, Name))
      return false;
    if (Error E = readText(path(Name)).moveInto(Text))
      Unreadable = toString(std::move(E));
    return Unreadable.empty();
  }

  static bool forEach(const json::Value &V, json::Path P, StringLiteral Member,
                      function_ref<bool(const json::Value &, json::Path)> Map) {
    json::Path List = P.field(Member);
    const json::Array *Items = V.getAsObject()->getArray(Member);
    if (!Items)
      return reject(List, "expected array");
    return all_of(enumerate(*Items), [&](auto Item) {
      return Map(Item.value(), List.index(Item.index()));
    });
  }

  bool mapManifest(json::Value &V, json::Path P) {
    json::ObjectMapper O(V, P);
    int Format = 0;
    if (!O || !O.map("format", Format))
      return false;
    if (Format < 1 || Format > ManifestFormat)
      return reject(P.field("format"),
                    "expected format 1 or 2; emit the suite with this oclgen");
    if (json::Array *Old = V.getAsObject()->getArray("guards");
        Old && Format == 1)
      for_each(*Old, oclgen::abi::upgradeManifestGuard);
    std::vector<Guard> Parsed;
    if (!O.map("guards", Parsed) || !O.map("operands", Operands) ||
        !O.mapOptional("documents", Documents) ||
        !mapFile(O, "prelude", Result.Prelude))
      return false;
    if (V.getAsObject()->get("queries") &&
        !forEach(V, P, "queries", [&](const json::Value &Row, json::Path At) {
          return mapQuery(Row, At, Result.Queries.emplace_back());
        }))
      return false;
    for (Guard &G : Parsed)
      Guards.push_back(std::make_shared<Guard>(std::move(G)));
    return forEach(V, P, "units", [&](const json::Value &Unit, json::Path At) {
      return mapUnit(Unit, At);
    });
  }

  static bool mapQuery(const json::Value &V, json::Path P,
                       oclgen::abi::FeatureQuery &Query) {
    json::ObjectMapper O(V, P);
    return O && O.map("number", Query.Number) &&
           O.map("extensions", Query.Extensions) &&
           O.map("features", Query.Features) &&
           (all_of(make_second_range(Query.Features),
                   oclgen::abi::FeatureQuery::hasBit) ||
            reject(P.field("features"), "expected bits 0 to 63"));
  }

  bool mapUnit(const json::Value &V, json::Path P) {
    json::ObjectMapper O(V, P);
    Test Common;
    std::string Source;
    if (!O || !O.map("name", Common.Unit) ||
        !O.map("extension", Common.IsExtension) || !mapFile(O, "file", Source))
      return false;
    Kernels.clear();
    for (StringRef Piece : split(Source, "\n//@"))
      if (auto [Name, Text] = Piece.split('\n'); !Name.trim().empty())
        Kernels[Name.trim()] = Text;
    std::string Library;
    if (!O.mapOptional("library", Library))
      return false;
    Common.Library =
        std::make_shared<std::string>(Kernels.lookup(Library).str() + "\n");
    return forEach(V, P, "tests", [&](const json::Value &Entry, json::Path At) {
      return mapTest(Entry, At, Result.Tests.emplace_back(Common));
    });
  }

  bool mapKernel(json::ObjectMapper &O, json::Path P, Kernel &K) {
    if (!O || !O.map("kernel", K.Name))
      return false;
    K.Source = Kernels.lookup(K.Name).str() + "\n";
    return Kernels.contains(K.Name) ||
           reject(P.field("kernel"), "the unit's file has no such kernel");
  }

  /// Reads a place in one of the manifest's tables.
  template <typename T>
  static bool mapRow(const json::Value *V, json::Path P,
                     const std::vector<T> &Table, T &Row) {
    std::optional<uint64_t> Place = V ? V->getAsUINT64() : std::nullopt;
    if (!Place || *Place >= Table.size())
      return reject(P, "expected the number of a row in its table");
    Row = Table[*Place];
    return true;
  }

  bool mapGuard(const json::Value &V, json::Path P,
                std::shared_ptr<const Guard> &G) {
    return mapRow(V.getAsObject()->get("guard"), P.field("guard"), Guards, G);
  }

  bool mapProgram(const json::Value &V, json::Path P, TestProgram &Program) {
    constexpr unsigned Most = 1024;
    json::ObjectMapper O(V, P);
    return mapKernel(O, P, Program.Text) && mapGuard(V, P, Program.Exists) &&
           O.map("kernels", Program.Kernels) && O.map("items", Program.Items) &&
           O.map("packets", Program.Packets) &&
           O.map("enqueues", Program.Enqueues) &&
           O.map("expected", Program.Expected) &&
           ((!Program.Kernels.empty() && !Program.Expected.empty() &&
             Program.Items > 0 && Program.Items <= Most &&
             Program.Packets <= Most) ||
            reject(P, "expected a kernel, a value and at most 1024 items and "
                      "packets"));
  }

  bool mapTest(const json::Value &V, json::Path P, Test &T) {
    json::ObjectMapper O(V, P);
    if (!mapKernel(O, P, T.Call) || !mapGuard(V, P, T.Exists) ||
        !O.map("name", T.Name) || !O.map("signature", T.Signature) ||
        !O.map("prototype", T.Prototype) || !O.map("bundled", T.Bundled) ||
        !O.mapOptional("verbatim", T.Verbatim))
      return false;
    if (const json::Value *Row = V.getAsObject()->get("document"))
      if (!mapRow(Row, P.field("document"), Documents, T.Document))
        return false;
    std::vector<std::string> AddedIn;
    if (!O.mapOptional("added_in", AddedIn))
      return false;
    if (!AddedIn.empty()) {
      if (AddedIn.size() != 2 || T.AddedIn.tryParse(AddedIn[1]))
        return reject(P.field("added_in"),
                      "expected an extension and a version");
      T.AddedBy = AddedIn[0];
    }
    if (const json::Value *Given = V.getAsObject()->get("program")) {
      auto Program = std::make_shared<TestProgram>();
      if (!mapProgram(*Given, P.field("program"), *Program))
        return false;
      T.Program = std::move(Program);
    }
    if (T.Verbatim)
      return true;
    if (!mapRow(V.getAsObject()->get("result"), P.field("result"), Operands,
                T.Result) ||
        !forEach(V, P, "arguments", [&](const json::Value &Row, json::Path At) {
          return mapRow(&Row, At, Operands, T.Arguments.emplace_back());
        }))
      return false;

    if (const json::Value *Fallback = V.getAsObject()->get("fallback")) {
      json::Path At = P.field("fallback");
      json::ObjectMapper Inner(*Fallback, At);
      if (!mapKernel(Inner, At, T.Fallback) ||
          !Inner.mapOptional("lowers", T.LowersToFallback) ||
          !mapGuard(*Fallback, At, T.FallbackExists))
        return false;
    }
    if (const json::Value *Examples = V.getAsObject()->get("examples")) {
      json::Path At = P.field("examples");
      json::ObjectMapper Inner(*Examples, At);
      return mapKernel(Inner, At, T.Examples) &&
             Inner.mapOptional("scratch", T.ExamplesTakeScratch) &&
             Inner.map("arguments", T.ExampleArguments);
    }
    return true;
  }

  StringRef Folder;
  Suite Result;
  std::vector<std::shared_ptr<const Guard>> Guards;
  std::vector<Operand> Operands;
  std::vector<std::string> Documents;
  /// Those of the unit that is being read.
  StringMap<StringRef> Kernels;
  /// The error of a file that the manifest names.
  std::string Unreadable;
};

} // namespace

Expected<Suite> Suite::load(StringRef Folder) { return Loader(Folder).load(); }

} // namespace oclconform
