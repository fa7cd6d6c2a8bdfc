// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/ClangExtensions.h"
#include "model/Selection.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace oclgen;

/// Feature macros are part of the core from this version on.
static constexpr unsigned FeaturesCoreIn = 300;

static Condition inVersion(Condition C, unsigned Version) {
  return C.resolve([&](Condition Test) -> std::optional<bool> {
    if (Test.kind() == Condition::Kind::Since)
      return Version >= Test.version();
    return std::nullopt;
  });
}

static bool possibleIn(const Option &O, unsigned Version) {
  return !inVersion(O.Needs, Version).isNever() &&
         all_of(O.Depends, [&](const Option *Other) {
           return !inVersion(Other->Needs, Version).isNever();
         });
}

/// A feature that an extension's file defines comes with that extension.
static bool isExtensionFeature(const Option &O, const Model &M) {
  return any_of(M.Units, [&](const Unit *U) {
    return U->isExtension() && U->Where.File == O.Where.File;
  });
}

/// Its Available is 0 if no version that clang knows can have \p O.
static ClangRow specifiedRow(const Option &O, const Model &M) {
  bool HasMacroBeforeCore = O.Extension || isExtensionFeature(O, M);
  unsigned CoreIn = O.Extension ? O.Extension->CoreIn : FeaturesCoreIn;
  ClangRow Row{O.Name, O.Extension != nullptr};
  for (unsigned Version : LanguageVersions) {
    if (Version > NewestClangVersion)
      break;
    bool Mandatory = inVersion(O.Guard, Version).isAlways();
    if (!possibleIn(O, Version) ||
        !(HasMacroBeforeCore || Mandatory || Version >= CoreIn))
      continue;
    if (!Row.Available)
      Row.Available = Version;
    if (Mandatory || (CoreIn && Version >= CoreIn))
      (Mandatory ? Row.Core : Row.Optional).push_back(Version);
  }
  return Row;
}

static bool isSelected(StringRef Name, const Selection &S) {
  const Option *O = S.M.findOption(Name);
  return !O || !O->Extension || S.includes(*O->Extension);
}

static std::vector<ClangHeaderName> onDevice(ArrayRef<ClangHeaderName> Names,
                                             const Selection &S) {
  std::vector<ClangHeaderName> Kept;
  for (const ClangHeaderName &Entry : Names)
    if (isSelected(Entry.Name, S) &&
        !S.resolve(Condition::defined(Entry.Name)).isNever())
      Kept.push_back(Entry);
  return Kept;
}

ClangExtensions oclgen::clangExtensions(const Selection &S) {
  ClangExtensions All;
  std::set<StringRef> Placed;
  const auto &Releases = S.M.Clang->Releases;
  if (auto Found = Releases.find(S.Clang.value_or(DefaultClang));
      Found != Releases.end()) {
    const ClangRelease &Release = Found->second;
    All.BaseMacros = onDevice(Release.BaseMacros, S);
    All.RetractableMacros = onDevice(Release.RetractableMacros, S);
    All.HeaderPragmas = onDevice(Release.HeaderPragmas, S);
    if (!S.SpecVersions) {
      for (const ClangRow &Row : Release.Rows) {
        Placed.insert(Row.Name);
        if (isSelected(Row.Name, S))
          All.ClangsRows.push_back(Row);
      }
      for (const ClangHeaderName &Entry : concat<const ClangHeaderName>(
               Release.BaseMacros, Release.HeaderPragmas))
        Placed.insert(Entry.Name);
    }
  }
  for (const Option *O : S.M.Options)
    if (!Placed.contains(O->Name) && isSelected(O->Name, S))
      if (ClangRow Row = specifiedRow(*O, S.M); Row.Available)
        All.SpecRows.push_back(std::move(Row));
  return All;
}
