// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "select/UsedNames.h"
#include "select/NameFinder.h"
#include "support/TextFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <deque>

using namespace llvm;
using namespace oclgen;

/// The headers that --used-by makes. They name every builtin and call none.
static constexpr StringLiteral CompilerHeaders[] = {"opencl-c.h",
                                                    "opencl-c-base.h"};
/// It calls builtins, which the compiler's header must declare. It also defines
/// some, and a kernel that includes it does not use those thereby.
static constexpr StringLiteral FallbackHeader = "opencl_ext.h";

namespace {

struct Source {
  std::string Path, Text;
  std::vector<KernelLine> Lines = {};
};

class KernelReader {
public:
  KernelReader(ArrayRef<std::string> IncludeDirs, raw_ostream &Warnings)
      : IncludeDirs(IncludeDirs), Warnings(Warnings) {}

  /// Reads \p Paths and all that they include.
  Error read(ArrayRef<std::string> Paths);

  std::deque<Source> Sources;

private:
  Error load(const std::string &Path);
  std::optional<std::string> find(StringRef Name, const Source &From) const;
  Error include(const KernelLine &Line, const Source &From);

  ArrayRef<std::string> IncludeDirs;
  raw_ostream &Warnings;
  std::set<sys::fs::UniqueID> Loaded;
};

} // namespace

Error KernelReader::load(const std::string &Path) {
  sys::fs::UniqueID ID;
  if (std::error_code Failure = sys::fs::getUniqueID(Path, ID))
    return createFileError(Path, Failure);
  if (!Loaded.insert(ID).second)
    return Error::success();
  Expected<std::string> Text = readTextFile(Path);
  if (!Text)
    return Text.takeError();
  Source &File = Sources.emplace_back(Path, std::move(*Text));
  File.Lines = splitKernel(File.Text);
  return Error::success();
}

std::optional<std::string> KernelReader::find(StringRef Name,
                                              const Source &From) const {
  SmallVector<StringRef> Folders = {sys::path::parent_path(From.Path)};
  append_range(Folders, IncludeDirs);
  for (StringRef Folder : Folders) {
    SmallString<128> Path(sys::path::is_absolute(Name) ? "" : Folder);
    sys::path::append(Path, Name);
    if (sys::fs::is_regular_file(Path))
      return Path.str().str();
  }
  return std::nullopt;
}

/// The file that an #include names. Where macros make the path, as in
/// STRING(FOLDER/file.h), it is the last part.
static StringRef includedName(const KernelLine &Line) {
  StringRef Operand(Line.Tokens[2].begin(),
                    Line.Tokens.back().end() - Line.Tokens[2].begin());
  if (Operand.starts_with("\"") || Operand.starts_with("<"))
    return Operand.drop_front().take_until(
        [](char C) { return C == '"' || C == '>'; });
  Operand = Operand.rtrim(") \t");
  return Operand.substr(Operand.find_last_of("/(, ") + 1).trim('"');
}

Error KernelReader::include(const KernelLine &Line, const Source &From) {
  StringRef Name = includedName(Line);
  if (is_contained(CompilerHeaders, sys::path::filename(Name)))
    return Error::success();
  if (std::optional<std::string> Path = find(Name, From))
    return load(*Path);
  bool Given = any_of(Sources, [&](const Source &File) {
    return sys::path::filename(File.Path) == sys::path::filename(Name);
  });
  if (!Given)
    Warnings << From.Path << ':' << Line.Number << ": warning: cannot find '"
             << Name << "', so the builtins that only it uses are left out; "
             << "give its folder with -I, or the file to --used-by\n";
  return Error::success();
}

Error KernelReader::read(ArrayRef<std::string> Paths) {
  for (const std::string &Path : Paths)
    if (Error E = load(Path))
      return E;
  for (size_t I = 0; I < Sources.size(); ++I)
    for (const KernelLine &Line : Sources[I].Lines)
      if (Line.directive() == "include" && Line.Tokens.size() > 2)
        if (Error E = include(Line, Sources[I]))
          return E;
  return Error::success();
}

/// Adds the names that the base header's own text brings in.
static void addExpansions(Selection::Names &Names, const Model &M) {
  auto AddWords = [&](std::string Text) {
    for (const KernelLine &Line : splitKernel(Text))
      for (StringRef Word : make_filter_range(Line.Tokens, isWord))
        Names.emplace(Word);
  };
  for (const Verbatim &V : M.Verbatims)
    AddWords(V.Text.str());
  for (size_t Before = 0; std::exchange(Before, Names.size()) != Names.size();)
    for (const Macro &Each : M.Macros)
      if (Names.contains(Each.Name))
        AddWords(Each.Body.str());
}

Error oclgen::readUsedNames(Selection &S, ArrayRef<std::string> Kernels,
                            ArrayRef<std::string> IncludeDirs,
                            raw_ostream &Warnings,
                            std::vector<std::string> &Read) {
  KernelReader Reader(IncludeDirs, Warnings);
  if (Error E = Reader.read(Kernels))
    return E;
  NameFinder InKernels, InFallbacks;
  for (const Source &File : Reader.Sources) {
    Read.push_back(File.Path);
    (sys::path::filename(File.Path) == FallbackHeader ? InFallbacks : InKernels)
        .add(File.Lines);
  }
  S.Used = InKernels.names(S.M);
  S.OwnFunctions = InKernels.functions();
  S.UsedByFallbacks = InFallbacks.names(S.M);
  addExpansions(*S.Used, S.M);
  addExpansions(S.UsedByFallbacks, S.M);
  return Error::success();
}
