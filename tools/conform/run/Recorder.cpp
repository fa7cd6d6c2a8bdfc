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

std::string reproducerOf(const Result &R) {
  return "reproducers/" + fileNameFor(R.Overload, R.Overload) + ".cl";
}

std::string hostProgramOf(StringRef Reproducer) {
  return Reproducer.rsplit('.').first.str() + ".c";
}

/// The reproducers that the folder's journal names.
std::vector<std::string> earlierReproducers(StringRef Folder) {
  std::vector<std::string> Paths;
  if (auto Earlier = expectedToOptional(readRun(joinPath(Folder, JournalName))))
    for (const Result &R : Earlier->Results)
      if (!R.Reproducer.empty()) {
        Paths.push_back(joinPath(Folder, reproducerOf(R)));
        Paths.push_back(hostProgramOf(Paths.back()));
      }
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

Recorder::Recorder(Settings Chosen, Run Header, Journal Saved)
    : Chosen(std::move(Chosen)), Header(std::move(Header)),
      Saved(std::move(Saved)) {
  for (const Result &R : this->Saved.resumed())
    (ByOverload[R.Overload] = R).Known = this->Chosen.Known.knows(R);
}

Expected<Recorder> Recorder::open(const Settings &Chosen, Run Fresh) {
  const std::string &Folder = Chosen.Folder;
  // What an earlier run left would pass for this run's.
  std::vector<std::string> Stale;
  if (!Chosen.Resume)
    Stale = earlierReproducers(Folder);
  Stale.push_back(joinPath(Folder, ResultsName));
  Stale.push_back(joinPath(Folder, JUnitName));

  Expected<Journal> Saved = Journal::open(Folder, Fresh, Chosen.Resume);
  if (!Saved)
    return Saved.takeError();
  for (const std::string &Path : Stale)
    if (std::error_code Code = sys::fs::remove(Path))
      return createFileError(Path, Code);
  return Recorder(Chosen, std::move(Fresh), std::move(*Saved));
}

Error Recorder::writeReproducer(Finding &F) const {
  Result &R = F.Found;
  R.Reproducer = reproducerOf(R);
  const Target &T = Header.Tested;
  const Builder &Build = Chosen.Build;
  Result Brief = R;
  Brief.Detail = firstLines(R.Detail, LinesShown);
  std::string Comment = formatv(
      "{0}: {1}\non {2} ({3} {4})\n{5}{6}\n{7}", R.Overload,
      statusName(R.Outcome), T.Device, T.Platform, T.Driver,
      F.Document.empty() ? "" : "specification: " + F.Document.str() + "\n",
      Build.instructions(sys::path::filename(R.Reproducer), F.Language),
      describe(Brief));
  ReproducerFile File{F.Shown,        R.Overload,    R.Outcome == Status::Wrong,
                      F.Language,     Build.Options, Build.SpirvCompiler,
                      Build.Included, Header.Seed,   Chosen.GroupSize};
  File.Program.Source = File.text(Comment);

  std::string Path = joinPath(Chosen.Folder, R.Reproducer);
  Error E =
      writeFile(Path, [&](raw_ostream &OS) { OS << File.Program.Source; });
  if (E || !Chosen.HostPrograms)
    return E;
  return writeFile(hostProgramOf(Path), [&](raw_ostream &OS) {
    OS << hostProgram(File, Build.driverOptions(F.Language));
  });
}

Error Recorder::record(Finding F) {
  F.Found.Known = Chosen.Known.knows(F.Found);
  if (isFailure(F.Found.Outcome)) {
    if (Error E = writeReproducer(F))
      return E;
    printFailure(F.Found);
  }
  return Saved.append(ByOverload[F.Found.Overload] = F.Found);
}

void Recorder::printFailure(const Result &R) const {
  WithColor(outs(), R.Known ? HighlightColor::Note : HighlightColor::Error)
      << (R.Known ? "KNOWN" : "FAIL");
  outs() << " " << printable(R.Overload) << ": " << statusName(R.Outcome)
         << "\n";
  if (!R.Known) {
    std::string Text = firstLines(describe(R), LinesShown);
    for (StringRef Line : split(Text, '\n'))
      outs() << "  " << Line << "\n";
    outs() << "  reproducer: " << joinPath(Chosen.Folder, R.Reproducer) << "\n";
  }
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
