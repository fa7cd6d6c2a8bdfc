// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Inputs.h"
#include "model/Clang.h"
#include "model/Spelling.h"
#include "select/ProfileReader.h"
#include "select/UsedNames.h"
#include "sema/SpecReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace oclgen;

/// A path under share/oclgen, in the build tree or an installation.
static std::string shared(StringRef Path) {
  std::string Program = sys::fs::getMainExecutable("oclgen", nullptr);
  return (sys::path::parent_path(sys::path::parent_path(Program)) +
          "/share/oclgen/" + Path)
      .str();
}

SpecOptions::SpecOptions(Command &Owner, StringRef Arguments)
    : Paths(cl::Positional, cl::desc(Arguments), cl::sub(Owner),
            cl::cat(optionCategory())),
      IncludeFolders("I", cl::Prefix, cl::value_desc("DIR"),
                     cl::desc("Look for included files in DIR too"),
                     cl::sub(Owner), cl::cat(optionCategory())),
      Macros("D", cl::Prefix, cl::value_desc("NAME"),
             cl::desc("Define NAME for TableGen's #ifdef"), cl::sub(Owner),
             cl::cat(optionCategory())),
      Bundled("defs", cl::value_desc("DIR"),
              cl::desc("Read DIR in place of the bundled specs"),
              cl::sub(Owner), cl::cat(optionCategory())) {}

Specs *SpecOptions::read(std::vector<std::string> Files) const {
  std::unique_ptr<Specs> Read = readSpecs(
      {Bundled.empty() ? shared("defs") : Bundled.getValue(), std::move(Files),
       ArrayRef<std::string>(IncludeFolders), ArrayRef<std::string>(Macros)},
      errs());
  Specs *Kept = Read.get();
  BuryPointer(std::move(Read));
  return Kept;
}

SelectionOptions::SelectionOptions(Command &Owner, StringRef Arguments)
    : SpecOptions(Owner, Arguments),
      Only(
          "only", cl::CommaSeparated, cl::value_desc("EXT,..."),
          cl::desc("Keep only these extensions; 'core' is the language itself"),
          cl::sub(Owner), cl::cat(optionCategory())),
      Kernels("used-by", cl::value_desc("KERNEL..."),
              cl::desc("Keep only the builtins that these files name"),
              cl::sub(Owner), cl::cat(optionCategory())),
      Device("profile", cl::value_desc("FILE"),
             cl::desc("Keep only what this device has, with no guards"),
             cl::sub(Owner), cl::cat(optionCategory())),
      Clang("clang", cl::value_desc("MAJOR"),
            cl::desc("Make clang's files for this release (default: 22)"),
            cl::sub(Owner), cl::cat(optionCategory())),
      SpecVersions("spec-versions",
                   cl::desc("Take the versions in clang's list of extensions "
                            "from the specifications, not from clang"),
                   cl::sub(Owner), cl::cat(optionCategory())) {}

Error oclgen::checkClangRelease(const Model &M, unsigned Major) {
  const auto &Releases = M.Clang->Releases;
  if (Releases.contains(Major))
    return Error::success();
  std::string Known =
      join(map_range(make_first_range(Releases),
                     [](unsigned Number) { return utostr(Number); }),
           ", ");
  return createStringError("the specs do not describe clang " + Twine(Major) +
                           "; --clang takes " +
                           (Known.empty() ? "no release with them" : Known));
}

std::vector<Profile> oclgen::shippedProfiles(const Model &M) {
  std::vector<Profile> All;
  std::error_code EC;
  for (sys::fs::directory_iterator File(shared("profiles"), EC), End;
       File != End && !EC; File.increment(EC))
    // With --defs, the specs may be ones that a profile does not fit.
    if (auto Read = expectedToOptional(readProfile(File->path(), M, nulls())))
      All.push_back(std::move(*Read));
  sort(All, [](const Profile &A, const Profile &B) { return A.Name < B.Name; });
  return All;
}

static Error checkExtensions(const Model &M, const Selection::Names &Names) {
  std::set<StringRef> Known = {CoreName};
  for (const Unit *U : M.Units)
    if (U->isExtension())
      Known.insert(U->Name);
  Error All = Error::success();
  for (const std::string &Name : Names)
    if (!Known.contains(Name))
      All = joinErrors(
          std::move(All),
          createStringError("--only: unknown extension '" + Name + "'" +
                            Suggestion(Name).considerAll(Known).hint()));
  return All;
}

std::optional<Selection>
SelectionOptions::select(std::vector<std::string> &Read,
                         std::vector<std::string> *Libraries,
                         unsigned From) const {
  // What follows --used-by is a kernel unless it is a spec.
  std::vector<std::string> SpecFiles,
      KernelFiles(Kernels.begin(), Kernels.end());
  for (auto [I, Path] : enumerate(Paths)) {
    unsigned At = Paths.getPosition(I);
    bool IsSpec = sys::path::extension(Path) == ".td";
    bool IsKernel = !IsSpec && !Kernels.empty() && At > Kernels.getPosition(0);
    if (Libraries && !IsSpec && At > From &&
        !(IsKernel && Kernels.getPosition(0) > From))
      Libraries->push_back(Path);
    else
      (IsKernel ? KernelFiles : SpecFiles).push_back(Path);
  }
  const Specs *All = read(SpecFiles);
  if (!All)
    return std::nullopt;
  append_range(Read, All->Files);

  Selection S{All->M};
  auto Failed = [](Error E) {
    fail(std::move(E));
    return std::nullopt;
  };
  S.SpecVersions = SpecVersions;
  if (Clang.getNumOccurrences()) {
    S.Clang = Clang;
    if (Error E = checkClangRelease(S.M, Clang))
      return Failed(std::move(E));
  }
  if (!Only.empty()) {
    S.Only.emplace();
    for (StringRef Name : Only)
      S.Only->emplace(Name.trim());
    if (Error E = checkExtensions(S.M, *S.Only))
      return Failed(std::move(E));
  }
  if (hasProfile()) {
    if (Error E = readProfile(Device, S.M, errs()).moveInto(S.Device))
      return Failed(std::move(E));
    Read.push_back(Device);
  }
  if (!KernelFiles.empty()) {
    std::vector<std::string> Folders(IncludeFolders.begin(),
                                     IncludeFolders.end());
    Folders.push_back(shared("generated/include"));
    if (Error E = readUsedNames(S, KernelFiles, Folders, errs(), Read))
      return Failed(std::move(E));
  }
  return S;
}
