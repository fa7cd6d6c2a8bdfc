// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The reference site: web/reference, an index to search, and the pages' data.
// Data is in scripts, because a page from file:// can fetch nothing else.

#include "emit/Output.h"
#include "emit/reference/SiteData.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

static constexpr std::pair<std::string_view, std::string_view> Assets[] = {
#include "embedded/Site.inc"
};

namespace {

/// Packs values into files that are few, and each quick to load.
class Chunks {
public:
  explicit Chunks(Folder &Files) : Files(Files) {}

  /// The file's number, and the value's place in it.
  json::Array add(function_ref<void(json::OStream &)> Write) {
    constexpr size_t Enough = 96 << 10;
    if (Text.size() > Enough)
      flush();
    raw_string_ostream OS(Text);
    OS.SetBufferSize(1 << 12);
    json::OStream J(OS);
    Write(J);
    OS << ",\n";
    OS.flush();
    return json::Array{Number, Count++};
  }

  void flush() {
    std::string Name = utostr(Number++);
    Files["data/" + Name + ".js"] = "loaded(" + Name + ", [\n" + Text + "]);\n";
    Text.clear();
    Count = 0;
  }

private:
  Folder &Files;
  std::string Text;
  size_t Number = 0, Count = 0;
};

class SiteWriter {
public:
  SiteWriter(const Selection &S, Folder &Files)
      : S(S), Pages(S.M, Numbers), Data(Files), OS(Files["data/index.js"]),
        J(OS) {}

  void write() {
    OS << "const INDEX = ";
    J.object([&] {
      // Sections keep the order of the specs.
      for (const Unit *U : S.M.Units)
        Numbers.of(U);
      J.attributeArray("entries", [&] {
        for (const auto &[Name, E] : makeCatalog(S))
          J.array([&] { writeEntry(E); });
      });
      J.attributeArray("units", [&] {
        for (const Unit *U : Numbers.units())
          J.object([&] { writeUnit(*U); });
      });
      writeViews();
      J.attributeArray("sources", [&] { writeSources(); });
      J.attribute("tables", scopeTables(S.M));
    });
    OS << ";\n";
    Data.flush();
  }

private:
  void writeEntry(const Entry &E) {
    static constexpr std::array Kinds = {"function", "macro",     "constant",
                                         "type",     "extension", "feature"};
    std::vector<const Overload *> Overloads = E.overloads();
    J.value(E.Name);
    J.value(Kinds[to_underlying(E.K)]);
    J.value(E.Summary);
    J.value(Data.add([&](json::OStream &Page) { Pages.write(Page, E); }));
    J.array([&] {
      for (Condition Guard : E.guards())
        J.value(Numbers.of(Guard));
    });
    SetVector<const Unit *> Units;
    if (E.Owner)
      Units.insert(E.Owner);
    std::vector<std::string> Symbols;
    for (const Overload *O : Overloads) {
      Units.insert(O->Owner);
      if (!E.OnlyIn)
        append_range(Symbols, symbolsOf(*O));
    }
    for (const Macro *Defined : E.Macros)
      Units.insert(Defined->Owner);
    J.array([&] {
      for (const Unit *U : Units)
        J.value(Numbers.of(U));
    });
    J.value(join(instructionsOf(Overloads), " "));
    J.value(join(Symbols, " "));
    J.value(E.OnlyIn ? 1 : 0);
  }

  void writeUnit(const Unit &U) {
    J.attribute("name", U.Name);
    J.attribute("extension", U.isExtension());
    J.attribute("summary", oneLine(U.Summary));
    if (auto Link = S.M.Docs->Links.find(&U); Link != S.M.Docs->Links.end())
      J.attribute("link", Link->second);
  }

  /// Each guard in words, for each view; null where it cannot hold.
  void writeViews() {
    std::map<Condition, json::Value> Words;
    auto WordsFor = [&](Condition Guard) -> const json::Value & {
      auto [Known, IsNew] = Words.try_emplace(Guard, nullptr);
      if (IsNew && Guard.satisfiable())
        Known->second = availability(Guard);
      return Known->second;
    };
    J.attributeArray("views", [&] {
      for (const View &V : viewsOf(S))
        J.object([&] {
          J.attribute("id", V.Id);
          J.attribute("label", V.Label);
          J.attributeArray("guards", [&] {
            for (Condition Guard : Numbers.guards())
              J.value(WordsFor(V.Narrow(Guard)));
          });
        });
    });
  }

  void writeSources() {
    for (const auto &[File, Text] : S.M.Docs->Sources)
      if (Text && Pages.files().contains(File))
        J.value(json::Array{
            File, Data.add([&](json::OStream &Page) { Page.value(*Text); })});
  }

  const Selection &S;
  SiteNumbers Numbers;
  PageWriter Pages;
  Chunks Data;
  raw_string_ostream OS;
  json::OStream J;
};

} // namespace

static Error emitSite(const Selection &S, Folder &Files) {
  for (auto [Name, Text] : Assets)
    Files[std::string(Name)] = Text;
  SiteWriter(S, Files).write();
  return Error::success();
}

static const RegisterOutput
    Registered({"reference", "", "a web site of all builtins; a folder",
                emitSite, /*NeedsProfile=*/false, /*ListsProfiles=*/true});
