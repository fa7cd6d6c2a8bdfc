// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <list>

using namespace llvm;
using namespace oclgen;
namespace fs = sys::fs;

Error oclgen::render(const Output &O, const Selection &S,
                     const std::string &Path, Folder &Files) {
  if (const auto *EmitFile = std::get_if<Output::FileEmitter>(&O.Emit)) {
    raw_string_ostream OS(Files[Path]);
    // Emitters print many small pieces. Room that stays unused costs nothing.
    OS.reserveExtraSpace(1 << 21);
    OS.SetBufferSize(1 << 16);
    Error E = (*EmitFile)(S, OS);
    OS.flush();
    return E;
  }
  Folder Inner;
  Error E = std::get<Output::FolderEmitter>(O.Emit)(S, Inner);
  for (auto &[Name, Contents] : Inner)
    Files[(Path + "/").append(Name)] = std::move(Contents);
  return E;
}

static bool hasContents(StringRef Path, StringRef Contents) {
  if (!fs::is_regular_file(Path))
    return false;
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  return File && (*File)->getBuffer() == Contents;
}

Error oclgen::checkFiles(const Folder &Files) {
  Error All = Error::success();
  for (const auto &[Path, Contents] : Files)
    if (!hasContents(Path, Contents))
      All = joinErrors(
          std::move(All),
          createStringError(
              "'" + Path +
              "' is stale or missing; run without --check to write it"));
  return All;
}

static Error write(raw_fd_ostream &OS, StringRef Contents) {
  (OS << Contents).flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  return errorCodeToError(EC);
}

namespace {
struct StagedFile {
  fs::TempFile Temporary;
  std::string Path;
};
} // namespace

static Error stage(StringRef Path, StringRef Contents,
                   std::list<StagedFile> &Staged) {
  // Renaming would replace a device or a pipe.
  if (Path == "-" || (fs::exists(Path) && !fs::is_regular_file(Path))) {
    std::error_code EC;
    raw_fd_ostream OS(Path, EC);
    return EC ? errorCodeToError(EC) : write(OS, Contents);
  }
  // Nor should it replace a symbolic link.
  SmallString<256> Target;
  if (fs::real_path(Path, Target))
    Target = Path;
  StringRef Parent = sys::path::parent_path(Target);
  if (!Parent.empty())
    if (std::error_code EC = fs::create_directories(Parent, true, fs::all_all))
      return errorCodeToError(EC);
  Expected<fs::TempFile> File = fs::TempFile::create(Target + ".tmp-%%%%%%");
  if (!File)
    return File.takeError();
  raw_fd_ostream OS(File->FD, /*shouldClose=*/false);
  Staged.push_back({std::move(*File), std::string(Target)});
  return write(OS, Contents);
}

Error oclgen::writeFiles(const Folder &Files, bool KeepUnchanged) {
  std::list<StagedFile> Staged;
  scope_exit Discard([&] {
    for (StagedFile &File : Staged)
      consumeError(File.Temporary.discard());
  });
  for (const auto &[Path, Contents] : Files)
    if (!KeepUnchanged || Path == "-" || !hasContents(Path, Contents))
      if (Error E = stage(Path, Contents, Staged))
        return createFileError(Path, std::move(E));
  for (; !Staged.empty(); Staged.pop_front())
    if (Error E = Staged.front().Temporary.keep(Staged.front().Path))
      return createFileError(Staged.front().Path, std::move(E));
  return Error::success();
}

static void appendEscaped(std::string &Rule, StringRef Path) {
  for (char C : Path) {
    if (C == ' ' || C == '#' || C == '$')
      Rule += C == '$' ? '$' : '\\';
    Rule += C;
  }
}

std::string oclgen::dependencyRule(StringRef Target,
                                   ArrayRef<std::string> Inputs) {
  std::string Rule;
  appendEscaped(Rule, Target);
  Rule += ':';
  for (const std::string &Input : Inputs) {
    Rule += " \\\n  ";
    SmallString<256> Absolute(Input);
    appendEscaped(Rule, sys::fs::make_absolute(Absolute) ? StringRef(Input)
                                                         : Absolute.str());
  }
  return Rule + '\n';
}
