// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the classes of schema/clang.td.

#include "model/Clang.h"
#include "sema/Context.h"
#include "syntax/Scanner.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static StringRef checkedName(Context &C, StringRef Name, const Record &User) {
  if (!isIdentifier(Name))
    C.Diags.error({&User, Name}, "'" + Name + "' is not a macro's name");
  return Name;
}

/// A name need not be in the specs: clang's code may rely on it all the same.
static std::vector<StringRef> readNames(Context &C, const Record &Group,
                                        const Record &Release) {
  std::vector<StringRef> Names = Group.getValueAsListOfStrings("Names");
  for (StringRef Name : Names)
    checkedName(C, Name, Release);
  return Names;
}

static std::vector<unsigned> readVersions(Context &C, ArrayRef<int64_t> Numbers,
                                          const Record &Release) {
  for (int64_t Number : Numbers)
    if (!is_contained(LanguageVersions, Number) || Number > NewestClangVersion)
      C.Diags.error({&Release, std::to_string(Number)},
                    Twine(Number) + " is not an OpenCL C version of clang's");
  return {Numbers.begin(), Numbers.end()};
}

static std::vector<ClangRow> readRows(Context &C, const Record &Release) {
  std::vector<ClangRow> Rows;
  std::set<StringRef> Seen;
  for (const Record *Group : Release.getValueAsListOfDefs("Rows")) {
    ClangRow Row{
        "", Group->getValueAsBit("Pragma"),
        readVersions(C, Group->getValueAsInt("Available"), Release).front(),
        readVersions(C, Group->getValueAsListOfInts("Core"), Release),
        readVersions(C, Group->getValueAsListOfInts("Optional"), Release)};
    for (StringRef Name : readNames(C, *Group, Release)) {
      if (!Seen.insert(Name).second)
        C.Diags.error({&Release, Name}, "'" + Name + "' has two rows");
      Rows.emplace_back(Row).Name = Name;
    }
  }
  return Rows;
}

static std::vector<ClangHeaderName>
readHeaderNames(Context &C, const Record &Release, StringRef Field) {
  std::vector<ClangHeaderName> All;
  for (const Record *Group : Release.getValueAsListOfDefs(Field)) {
    Condition Guard = C.conditions(*Group, "Requires");
    for (StringRef Name : readNames(C, *Group, Release))
      All.push_back({Name, Guard});
  }
  return All;
}

void oclgen::readClangReleases(Context &C) {
  auto Clang = std::make_shared<ClangModel>();
  // A copy of the specs may be older than the class.
  if (C.Records.getClass("ClangRelease"))
    for (const Record *Def : C.definitions("ClangRelease")) {
      int64_t Major = Def->getValueAsInt("Major");
      ClangRelease Release{readRows(C, *Def),
                           readHeaderNames(C, *Def, "BaseMacros"),
                           readHeaderNames(C, *Def, "RetractableMacros"),
                           readHeaderNames(C, *Def, "HeaderPragmas")};
      if (!Clang->Releases.try_emplace(Major, std::move(Release)).second)
        C.Diags.error({Def}, "clang " + Twine(Major) + " is described twice");
    }
  if (C.Records.getClass("TableMacro"))
    for (const Record *Def : C.definitions("TableMacro"))
      Clang->TableMacros.push_back(
          {checkedName(C, Def->getValueAsString("Name"), *Def).str(),
           C.conditions(*Def, "Requires"), Def->getValueAsBit("Predefined")});
  C.M.Clang = std::move(Clang);
}
