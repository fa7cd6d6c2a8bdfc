// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/Recorder.h"

#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace oclconform {
namespace {

constexpr size_t LongestName = 64, LinesShown = 12;

void printComment(StringRef Text, raw_ostream &OS) {
  std::string Clean = printable(Text.trim());
  for (StringRef Line : split(Clean, '\n')) {
    Line = Line.rtrim();
    // A backslash, or its trigraph, would make the next line a comment too.
    bool Splices = Line.ends_with("\\") || Line.ends_with("?\?/");
    OS << "// " << Line << (Splices ? " ." : "") << "\n";
  }
}

std::string reproducerOf(const Result &R) {
  return "reproducers/" + fileNameFor(R.Overload, R.Overload) + ".cl";
}

/// The reproducers that the folder's journal names.
std::vector<std::string> earlierReproducers(StringRef Folder) {
  std::vector<std::string> Paths;
  if (auto Earlier = expectedToOptional(readRun(joinPath(Folder, JournalName))))
    for (const Result &R : Earlier->Results)
      if (!R.Reproducer.empty())
        Paths.push_back(joinPath(Folder, reproducerOf(R)));
  return Paths;
}

} // namespace

std::string fileNameFor(StringRef Words, StringRef Identity) {
  std::string Name;
  for (char C : Words.take_front(LongestName))
    if (isAlnum(C))
      Name += C;
    else if (!Name.empty() && Name.back() != '_')
      Name += '_';
  return formatv("{0}-{1:x-8}", StringRef(Name).rtrim('_'),
                 static_cast<uint32_t>(xxh3_64bits(Identity)));
}

Recorder::Recorder(std::string Folder, Run Header, const Builder &Build,
                   Journal Saved)
    : Folder(std::move(Folder)), Header(std::move(Header)), Build(Build),
      Saved(std::move(Saved)) {
  for (const Result &R : this->Saved.resumed())
    ByOverload[R.Overload] = R;
}

Expected<Recorder> Recorder::open(const std::string &Folder, Run Fresh,
                                  const Builder &Build, bool Resume) {
  // What an earlier run left would pass for this run's.
  std::vector<std::string> Stale;
  if (!Resume)
    Stale = earlierReproducers(Folder);
  Stale.push_back(joinPath(Folder, ResultsName));
  Stale.push_back(joinPath(Folder, JUnitName));

  Expected<Journal> Saved = Journal::open(Folder, Fresh, Resume);
  if (!Saved)
    return Saved.takeError();
  for (const std::string &Path : Stale)
    if (std::error_code Code = sys::fs::remove(Path))
      return createFileError(Path, Code);
  return Recorder(Folder, std::move(Fresh), Build, std::move(*Saved));
}

Error Recorder::writeReproducer(Finding &F) const {
  Result &R = F.Found;
  R.Reproducer = reproducerOf(R);
  return writeFile(joinPath(Folder, R.Reproducer), [&](raw_ostream &OS) {
    const Target &T = Header.Tested;
    printComment(formatv("{0}: {1}\non {2} ({3} {4})\n{5}\n{6}", R.Overload,
                         statusName(R.Outcome), T.Device, T.Platform, T.Driver,
                         Build.instructions(sys::path::filename(R.Reproducer),
                                            F.Language),
                         R.Detail)
                     .str(),
                 OS);
    OS << "\n" << Build.Included << F.Source;
  });
}

Error Recorder::record(Finding F) {
  if (isFailure(F.Found.Outcome)) {
    if (Error E = writeReproducer(F))
      return E;
    printFailure(F.Found);
  }
  return Saved.append(ByOverload[F.Found.Overload] = F.Found);
}

void Recorder::printFailure(const Result &R) const {
  WithColor(outs(), HighlightColor::Error) << "FAIL";
  outs() << " " << printable(R.Overload) << ": " << statusName(R.Outcome)
         << "\n";
  std::string Text = describe(R);
  SmallVector<StringRef> Lines;
  StringRef(Text).split(Lines, '\n', LinesShown, false);
  if (Lines.size() > LinesShown)
    Lines.back() = "...";
  for (StringRef Line : Lines)
    outs() << "  " << Line << "\n";
  outs() << "  reproducer: " << joinPath(Folder, R.Reproducer) << "\n";
  outs().flush();
}

Run Recorder::results(ArrayRef<Variants> Overloads) const {
  Run Whole = Header;
  for (const Variants &Overload : Overloads)
    if (auto Found = ByOverload.find(Overload.front()->Signature);
        Found != ByOverload.end())
      Whole.Results.push_back(Found->second);
  return Whole;
}

} // namespace oclconform
