// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Baseline.h"
#include "compare/audit/Folding.h"
#include "support/TextFile.h"
#include "syntax/Scanner.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

static std::string withoutSpaces(StringRef Text) {
  std::string Result = Text.str();
  erase_if(Result, isSpace);
  return Result;
}

namespace {

class Baseline {
public:
  explicit Baseline(Audit &A) {
    for (Finding &F : A.Findings) {
      BySubject[withoutSpaces(F.Subject)].push_back(&F);
      ByName[F.Name].push_back(&F);
    }
  }

  /// Whether \p Line matched anything.
  Expected<bool> accept(StringRef Line);

private:
  StringMap<std::vector<Finding *>> BySubject, ByName;
};

} // namespace

Expected<bool> Baseline::accept(StringRef Line) {
  bool Matched = false;
  auto Accept = [&](ArrayRef<Finding *> Findings) {
    for (Finding *F : Findings)
      Matched = F->Accepted = true;
  };
  std::vector<std::string> Items = unfold(Line);
  if (Items.empty())
    return createStringError("each pair of braces must hold as many choices");
  for (StringRef Item : Items) {
    StringRef Name = Item.split('(').first.rtrim();
    bool IsOverload = Item.contains('(');
    if (Name.empty() || IsOverload != Item.ends_with(")") ||
        !all_of(Name, [&](char C) {
          return isWordPart(C) || C == '.' ||
                 (!IsOverload && StringRef("*?[-]").contains(C));
        }))
      return createStringError("expected a name, a glob or 'name(type, type)'");
    if (IsOverload) {
      Accept(BySubject.lookup(withoutSpaces(Item)));
      continue;
    }
    Expected<GlobPattern> Glob = GlobPattern::create(Name);
    if (!Glob)
      return Glob.takeError();
    for (const auto &Named : ByName)
      if (Glob->match(Named.getKey()))
        Accept(Named.getValue());
  }
  return Matched;
}

Error audit::applyBaseline(StringRef Path, Audit &A, raw_ostream &Notes) {
  Expected<std::string> Text = readTextFile(Path);
  if (!Text)
    return Text.takeError();
  Baseline Known(A);
  size_t Number = 0;
  for (StringRef Line : split(*Text, '\n')) {
    ++Number;
    // A line of the report may be pasted with what it says after the colon.
    Line = Line.take_until([](char C) { return C == '#' || C == ':'; }).trim();
    if (Line.empty())
      continue;
    Expected<bool> Matched = Known.accept(Line);
    if (!Matched)
      return createStringError(Path + ":" + Twine(Number) + ": " +
                               toString(Matched.takeError()));
    if (!*Matched && !A.S.Only && !A.S.Used)
      Notes << Path << ':' << Number << ": note: nothing is wrong with " << Line
            << '\n';
  }
  return Error::success();
}

void audit::printBaseline(raw_ostream &OS, const Audit &A) {
  std::vector<const Finding *> Faults;
  for (const Finding &F : A.Findings)
    if (F.K != Finding::Unknown)
      Faults.push_back(&F);
  OS << "# What \"oclgen audit --baseline\" accepts.\n";
  for (const std::string &Line : fold(Faults))
    OS << Line << '\n';
}
