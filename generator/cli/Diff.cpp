// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen diff: what changed between two JSON dumps, and whether it breaks
// users.

#include "cli/Command.h"
#include "compare/DumpReader.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {
namespace {

Exit diff();

Command DiffCommand("diff", "Compare two dumps from 'emit json'", diff);
cl::opt<std::string> OldPath(cl::Positional, cl::Required, cl::desc("OLD.json"),
                             cl::sub(DiffCommand), cl::cat(optionCategory()));
cl::opt<std::string> NewPath(cl::Positional, cl::Required, cl::desc("NEW.json"),
                             cl::sub(DiffCommand), cl::cat(optionCategory()));

using Declarations = ArrayRef<DumpedDeclaration>;

struct Change {
  StringRef Aspect;
  std::string Old, New;
  bool Breaking;

  bool operator==(const Change &) const = default;
};

Condition availability(Declarations All) {
  Condition Anywhere = Condition::never();
  for (const DumpedDeclaration &D : All)
    Anywhere = Anywhere | D.Guard;
  return Anywhere;
}

/// A property that a declaration lacks promises and demands nothing.
const Property &propertyOf(const DumpedDeclaration &D, StringRef Aspect) {
  static const Property None = {"", "none"};
  auto Found = D.Properties.find(Aspect);
  return Found == D.Properties.end() ? None : Found->second;
}

bool breaks(const Property &Old, const Property &New) {
  // What promised nothing had no users for a new demand to hurt.
  return !includes(New.Promises, Old.Promises) ||
         (!Old.Promises.empty() && !includes(Old.Demands, New.Demands));
}

void compareProperties(const DumpedDeclaration &Old,
                       const DumpedDeclaration &New,
                       std::vector<Change> &Changes) {
  std::set<StringRef> Aspects;
  for (const DumpedDeclaration *D : {&Old, &New})
    for (StringRef Aspect : make_first_range(D->Properties))
      Aspects.insert(Aspect);
  for (StringRef Aspect : Aspects) {
    const Property &Was = propertyOf(Old, Aspect),
                   &Is = propertyOf(New, Aspect);
    if (Was.Identity == Is.Identity)
      continue;
    Change C = {Aspect, Was.Text, Is.Text, breaks(Was, Is)};
    if (!is_contained(Changes, C))
      Changes.push_back(std::move(C));
  }
}

std::vector<Change> compare(Declarations Old, Declarations New) {
  std::vector<Change> Changes;
  Condition Was = availability(Old), Is = availability(New);
  if (Was != Is) {
    bool Narrowed = !Was.implies(Is);
    if (Narrowed || !Is.implies(Was))
      Changes.push_back({"guard", Was.toProse(), Is.toProse(), Narrowed});
  }
  // Of several declarations, those meet that one compile could have seen.
  bool OneEach = Old.size() == 1 && New.size() == 1;
  for (const DumpedDeclaration &Before : Old)
    for (const DumpedDeclaration &After : New)
      if (OneEach || Before.Guard.overlaps(After.Guard))
        compareProperties(Before, After, Changes);
  return Changes;
}

StringRef mark(bool Breaking) { return Breaking ? " (breaking)" : ""; }

Exit diff() {
  Expected<Dump> Old = readDump(OldPath);
  if (!Old)
    return fail(Old.takeError());
  Expected<Dump> New = readDump(NewPath);
  if (!New)
    return fail(New.takeError());

  unsigned Added = 0, Removed = 0, Changed = 0, Breaking = 0;
  for (const auto &[Name, Before] : *Old) {
    auto After = New->find(Name);
    if (After == New->end()) {
      outs() << "removed " << Name << mark(true) << '\n';
      ++Removed;
      ++Breaking;
      continue;
    }
    std::vector<Change> Changes = compare(Before, After->second);
    if (Changes.empty())
      continue;
    outs() << "changed " << Name << '\n';
    for (const Change &C : Changes)
      outs() << "  " << C.Aspect << mark(C.Breaking) << "\n    - " << C.Old
             << "\n    + " << C.New << '\n';
    ++Changed;
    Breaking += any_of(Changes, [](const Change &C) { return C.Breaking; });
  }
  for (const std::string &Name : make_first_range(*New))
    if (!Old->contains(Name)) {
      outs() << "added " << Name << '\n';
      ++Added;
    }

  outs() << Added << " added, " << Removed << " removed, " << Changed
         << " changed; " << Breaking << " breaking\n";
  return Breaking ? Exit::Failed : Exit::Done;
}

} // namespace
} // namespace oclgen
