// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the classes of schema/docs.td.

#include "model/Docs.h"
#include "model/Fallback.h"
#include "model/Spelling.h"
#include "sema/Context.h"
#include "syntax/Bound.h"
#include "syntax/FallbackSource.h"
#include "syntax/NameGlob.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

namespace {

class DocReader {
public:
  DocReader(Context &C, DocModel &Out) : C(C), Out(Out) {}

  void read() {
    indexNames();
    for (const Record *Def : C.definitions("Doc"))
      readDoc(*Def);
    for (const Record *Def : C.definitions("Accuracy"))
      readAccuracy(*Def);
    for (const Record *Def : C.definitions("ExampleOf"))
      readExample(*Def);
    readLinks();
    readSources();
  }

private:
  /// What is declared under a name.
  struct Named {
    Doc *Text = nullptr;
    SmallVector<Builtin *, 1> Families;
    /// The prototypes that no Builtin has.
    SmallVector<StringRef, 0> Prototypes;
  };

  Named &declare(StringRef Name) {
    Named &N = Names[Name];
    if (!N.Text)
      N.Text = &Out.ByName[Name];
    return N;
  }

  void indexNames() {
    for (const ExpandedBuiltin &B : C.Expanded) {
      StringRef Last;
      for (const Overload &O : B.Family->Overloads)
        if (std::exchange(Last, O.Name) != O.Name)
          if (auto &Families = declare(O.Name).Families;
              !is_contained(Families, B.Family))
            Families.push_back(B.Family);
    }
    for (const CompilerBuiltin &B : C.M.CompilerBuiltins)
      declare(B.Name).Prototypes.push_back(B.Prototype);
    for (const Macro &Defined : C.M.Macros)
      declare(Defined.Name).Prototypes.push_back(Defined.Head);
    for (const Type *Ty : C.M.Types) {
      declare(Ty->Name);
      for (const Enumerator &E : Ty->Enumerators)
        declare(E.Name);
    }
    for (const Option *O : C.M.Options)
      declare(O->Name);
    for (const FallbackPart *Part : C.M.Fallbacks->Parts) {
      for (StringRef Name : Part->Defines)
        declare(Name);
      for (const FallbackFunction &F : Part->Functions)
        if (!F.Emulates)
          declare(F.Name).Prototypes.push_back(F.Head);
    }
  }

  /// All that the field Names matches.
  std::vector<Named *> match(const Record &Def) {
    SmallVector<StringRef> Patterns;
    SplitString(Def.getValueAsString("Names"), Patterns);
    if (Patterns.empty())
      C.Diags.error({&Def}, "expected a name or a glob");
    std::vector<Named *> Matched;
    for (StringRef Pattern : Patterns) {
      Expected<NameGlob> Glob = NameGlob::create(Pattern);
      if (!Glob) {
        C.Diags.error({&Def, Pattern}, toString(Glob.takeError()));
        continue;
      }
      size_t Before = Matched.size();
      Glob->forEachCandidate(Names, [&](auto &Entry) {
        if (Glob->match(Entry.first))
          Matched.push_back(&Entry.second);
      });
      if (Matched.size() == Before)
        reportUnknown(Def, Pattern);
    }
    sort(Matched);
    Matched.erase(unique(Matched), Matched.end());
    return Matched;
  }

  void reportUnknown(const Record &Def, StringRef Name) {
    C.Diags.error(
        {&Def, Name},
        "nothing is named '" + Name + "'" +
            Suggestion(Name).considerAll(make_first_range(Names)).hint());
  }

  std::vector<StringRef> paragraphs(StringRef Text) {
    std::vector<StringRef> All;
    SmallVector<StringRef, 64> Words;
    auto Finish = [&] {
      if (!Words.empty())
        All.push_back(C.Store.save(join(Words, " ")));
      Words.clear();
    };
    for (StringRef Line : split(Text, '\n'))
      Line.trim().empty() ? Finish() : SplitString(Line, Words);
    Finish();
    return All;
  }

  static bool hasParameter(const Named &N, StringRef Name) {
    bool Found = any_of(N.Families, [&](const Builtin *Family) {
      return any_of(Family->Overloads.front().Parameters,
                    [&](const Parameter &P) { return P.Name == Name; });
    });
    auto Compare = [&](StringRef Word) { Found |= Word == Name; };
    for (StringRef Prototype : N.Prototypes)
      if (!Found)
        forEachIdentifier(Prototype, Compare);
    forEachIdentifier(N.Text->Prototype, Compare);
    return Found;
  }

  void readParameter(const Record &Def, StringRef Item,
                     ArrayRef<Named *> Matched) {
    auto [List, Meaning] = Item.split(':');
    if (Meaning.trim().empty())
      return C.Diags.error({&Def, Item}, "expected \"name: what it means\"");
    for (StringRef Name : split(List, ',')) {
      Name = Name.trim();
      bool Found = Matched.empty();
      for (Named *N : Matched) {
        if (!hasParameter(*N, Name))
          continue;
        Found = true;
        N->Text->Parameters[Name] = Meaning.trim();
      }
      if (!Found)
        C.Diags.error({&Def, Item, size_t(Name.data() - Item.data())},
                      "none of these names has a parameter '" + Name + "'");
    }
  }

  void readDoc(const Record &Def) {
    std::vector<Named *> Matched = match(Def);
    StringRef Summary = Def.getValueAsString("Summary");
    StringRef Prototype = Def.getValueAsString("Prototype");
    std::vector<StringRef> Details =
        paragraphs(Def.getValueAsString("Details"));
    std::vector<StringRef> Undefined =
        paragraphs(Def.getValueAsString("Undefined"));
    for (Named *N : Matched) {
      if (!Summary.empty())
        N->Text->Summary = Summary;
      if (!Prototype.empty())
        N->Text->Prototype = Prototype;
      append_range(N->Text->Details, Details);
      append_range(N->Text->Undefined, Undefined);
    }
    for (StringRef Item : Def.getValueAsListOfStrings("Parameters"))
      readParameter(Def, Item, Matched);
  }

  void readAccuracy(const Record &Def) {
    Accuracy &A = C.Store.make<Accuracy>();
    for (auto [B, Text] :
         zip(A.Bounds, Def.getValueAsListOfStrings("Bounds"))) {
      if (std::optional<Bound> Parsed = parseBound(Text))
        B = std::move(*Parsed);
      else
        C.Diags.error({&Def, Text},
                      "malformed bound '" + Text +
                          "': expected a form such as \"4\", \"2.5 + 2n\", "
                          "\"absolute 1e-3\" or \"open\"");
    }
    for (Named *N : match(Def))
      if (std::exchange(N->Text->Accurate, &A))
        C.Diags.error({&Def}, "one of these names already has an Accuracy");
  }

  void readExample(const Record &Def) {
    StringRef Signature = Def.getValueAsString("Overload");
    StringRef Name = Signature.split('(').first;
    auto Found = Names.find(Name);
    if (Found == Names.end())
      return reportUnknown(Def, Name);
    Example E;
    for (StringRef Argument : Def.getValueAsListOfStrings("Arguments"))
      E.Arguments.push_back(Argument.str());
    E.Result = Def.getValueAsString("Result");
    bool IsKernel = Def.isSubClassOf("KernelExample");
    if (IsKernel) {
      StringRef Statements = Def.getValueAsString("Statements");
      E.Statements = Statements.trim().empty() ? "" : reindent(Statements, 0);
      E.Value = Def.getValueAsString("Value").trim();
      if (E.Value.empty())
        return C.Diags.error({&Def}, "the example has no value");
    }

    Suggestion Nearest(Signature);
    bool Applies = false;
    for (Builtin *Family : Found->second.Families) {
      for (Overload &O : Family->Overloads) {
        if (!O.hasSignature(Signature))
          continue;
        if (!IsKernel && E.Arguments.size() != O.Parameters.size())
          return C.Diags.error({&Def},
                               "the example has " + Twine(E.Arguments.size()) +
                                   " arguments, and the builtin takes " +
                                   Twine(O.Parameters.size()));
        if (!IsKernel && O.Result->is(Type::Kind::Void))
          return C.Diags.error({&Def}, "'" + Name +
                                           "' returns nothing; write a "
                                           "KernelExample");
        O.Examples.push_back(E);
        Applies = true;
      }
    }
    if (Applies)
      return;
    for (const Builtin *Family : Found->second.Families)
      for (const Overload &O : Family->Overloads)
        Nearest.consider(O.signature());
    C.Diags.error({&Def, Signature},
                  "no overload is '" + Signature + "'" + Nearest.hint());
  }

  void readLinks() {
    for (const Record *Def : C.definitions("Unit")) {
      // An older copy of the schema has no Link.
      StringRef Link =
          Def->getValue("Link") ? Def->getValueAsString("Link") : "";
      if (Link.empty())
        Link = Def->getValueAsString("Source");
      if (Link.starts_with("https://") || Link.starts_with("http://"))
        Out.Links[C.ownerOf(*Def)] = getToken(Link).first.rtrim(",;");
    }
  }

  void readSources() {
    const SourceMgr &Sources = C.Diags.sources();
    // The first buffer only lists the others.
    for (unsigned Id = 2; Id <= Sources.getNumBuffers(); ++Id) {
      StringRef Text = Sources.getMemoryBuffer(Id)->getBuffer();
      auto [Known, IsNew] = Out.Sources.try_emplace(C.fileName(Id), Text);
      if (!IsNew && Known->second != Text)
        Known->second.reset();
    }
  }

  Context &C;
  DocModel &Out;
  std::map<StringRef, Named> Names;
};

} // namespace

void oclgen::readDocs(Context &C) {
  auto Docs = std::make_shared<DocModel>();
  DocReader(C, *Docs).read();
  C.M.Docs = std::move(Docs);
}
