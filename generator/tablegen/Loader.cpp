// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "tablegen/Loader.h"
#include "support/TextFile.h"
#include "syntax/Prototype.h"
#include "tablegen/Precheck.h"
#include "tablegen/Watchdog.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Parser.h"

#include <set>

using namespace llvm;
using namespace oclgen;

namespace {

/// Gives TableGen each file as clean UTF-8, however it was saved.
class SpecFiles : public vfs::ProxyFileSystem {
public:
  explicit SpecFiles(raw_ostream &Errors)
      : ProxyFileSystem(vfs::getRealFileSystem()), Errors(Errors) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    // SourceMgr tries each include folder in turn.
    if (!sys::fs::exists(Path))
      return std::errc::no_such_file_or_directory;
    Expected<std::string> Text = readTextFile(Path.str());
    if (!Text) {
      report(Text.takeError());
      return std::make_unique<CleanFile>("");
    }
    if (Timer && Unread.erase(Path.str()))
      Timer->watch(Path.str());
    // TableGen crashes on an #endif that no newline follows.
    return std::make_unique<CleanFile>(std::move(*Text) + '\n');
  }

  void report(Error E) {
    WithColor::error(Errors, "oclgen") << toString(std::move(E)) << '\n';
    Failed = true;
  }

  void report(const SMDiagnostic &Diagnostic) {
    Diagnostic.print(nullptr, Errors);
    Failed |= Diagnostic.getKind() == SourceMgr::DK_Error;
  }

  /// The specs themselves, as against the files that they include.
  std::set<std::string> Unread;
  Watchdog *Timer = nullptr;
  bool Failed = false;

private:
  struct CleanFile : vfs::File {
    explicit CleanFile(std::string Text) : Text(std::move(Text)) {}
    ErrorOr<vfs::Status> status() override { return std::errc::not_supported; }
    ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name, int64_t,
                                                     bool, bool) override {
      return MemoryBuffer::getMemBufferCopy(Text, Name);
    }
    std::error_code close() override { return {}; }
    std::string Text;
  };

  raw_ostream &Errors;
};

} // namespace

/// Appends the specs in \p Folder and below it.
static void findSpecs(const std::string &Folder,
                      std::vector<std::string> &Files, SpecFiles &Disk) {
  std::error_code EC;
  for (sys::fs::directory_iterator Entry(Folder, EC), End; !EC && Entry != End;
       Entry.increment(EC)) {
    const std::string &Path = Entry->path();
    ErrorOr<sys::fs::basic_file_status> Status = Entry->status();
    if (Status && sys::fs::is_directory(*Status))
      findSpecs(Path, Files, Disk);
    else if (sys::path::filename(Path).starts_with("."))
      continue;
    else if (sys::path::extension(Path) == ".td")
      Files.push_back(Path);
    else if (!Status) // It may be a link to a folder of specs.
      Disk.report(createFileError(Path, Status.getError()));
  }
  if (EC)
    Disk.report(createFileError(Folder, EC));
}

static std::vector<std::string> bundledSpecs(StringRef Root, SpecFiles &Disk) {
  std::vector<std::string> Files = {(Root + "/schema/schema.td").str()};
  for (const char *Folder :
       {"drivers", "core", "khr", "ext", "vendor", "portable", "compilers",
        "targets", "tests", "library", "docs"}) {
    size_t First = Files.size();
    std::string Path = (Root + "/" + Folder).str();
    // A copy of the specs need not have every folder.
    sys::fs::file_status Status;
    if (sys::fs::status(Path, Status, /*follow=*/false) !=
        std::errc::no_such_file_or_directory)
      findSpecs(Path, Files, Disk);
    std::sort(Files.begin() + First, Files.end());
  }
  return Files;
}

/// Appends the user's specs, less those that are there already.
static void addSpecs(ArrayRef<std::string> Specs,
                     std::vector<std::string> &Files, SpecFiles &Disk) {
  std::set<sys::fs::UniqueID> Seen;
  auto Add = [&](StringRef Path) {
    sys::fs::UniqueID Id;
    if (std::error_code EC = sys::fs::getUniqueID(Path, Id)) {
      Disk.report(createFileError(Path, EC));
      return false;
    }
    return Seen.insert(Id).second;
  };
  for (const std::string &Path : Files)
    Add(Path);
  for (const std::string &Path : Specs)
    if (Add(Path))
      Files.push_back(Path);
}

static std::string mainFile(ArrayRef<std::string> Macros,
                            ArrayRef<std::string> Files, SpecFiles &Disk) {
  std::string Text;
  for (const std::string &Macro : Macros) {
    if (!isIdentifier(Macro))
      Disk.report(createStringError(
          "-D " + Macro + ": a TableGen macro is a name and no more"));
    Text += "#define " + Macro + "\n";
  }
  for (const std::string &Path : Files) {
    Text += "include \"";
    for (char C : Path) {
      if (C == '"' || C == '\\' || C == '\n')
        Text += '\\';
      Text += C == '\n' ? 'n' : C;
    }
    Text += "\"\n";
  }
  return Text;
}

bool oclgen::loadRecords(const SpecInputs &Inputs, SourceMgr &Sources,
                         RecordKeeper &Records, raw_ostream &Errors) {
  auto Disk = makeIntrusiveRefCnt<SpecFiles>(Errors);
  std::vector<std::string> Files = bundledSpecs(Inputs.Bundled, *Disk);
  size_t BundledCount = Files.size();
  addSpecs(Inputs.Specs, Files, *Disk);

  std::vector<std::string> Folders = {Inputs.Bundled};
  append_range(Folders, Inputs.IncludeFolders);
  for (const std::string &Path : Inputs.Specs)
    if (StringRef Folder = sys::path::parent_path(Path);
        !Folder.empty() && !is_contained(Folders, Folder))
      Folders.emplace_back(Folder);
  auto Configure = [&](SourceMgr &Manager) {
    Manager.setVirtualFileSystem(Disk);
    Manager.setIncludeDirs(Folders);
    Manager.setDiagHandler(
        [](const SMDiagnostic &Diagnostic, void *To) {
          static_cast<SpecFiles *>(To)->report(Diagnostic);
        },
        Disk.get());
  };

  SourceMgr Scanned;
  Configure(Scanned);
  for (const std::string &Path : drop_begin(Files, BundledCount))
    precheck(Scanned, Path);
  std::string Main = mainFile(Inputs.Macros, Files, *Disk);
  if (Disk->Failed)
    return false;

  Configure(Sources);
  Sources.AddNewSourceBuffer(
      MemoryBuffer::getMemBufferCopy(Main, "<command line>"), SMLoc());
  Watchdog Timer;
  Disk->Unread = {Files.begin(), Files.end()};
  Disk->Timer = &Timer;
  bool Failed = TableGenParseFile(Sources, Records);
  Disk->Timer = nullptr;
  return !Failed && !Disk->Failed;
}
