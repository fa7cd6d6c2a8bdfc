// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "results/Journal.h"

#include "support/Files.h"
#include "support/Json.h"

#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;

namespace oclconform {
namespace {

/// A run that was killed may have left half a line.
StringRef wholeLines(StringRef Text) {
  return Text.take_front(Text.rfind('\n') + 1);
}

Expected<Run> parseJournal(StringRef Text, StringRef Path) {
  auto [Head, Rest] = wholeLines(Text).split('\n');
  Expected<Run> Parsed = parseJson<Run>(Head, "run");
  if (!Parsed)
    return createFileError(Path, 1, Parsed.takeError());
  for (size_t Line = 2; !Rest.empty(); ++Line) {
    std::tie(Head, Rest) = Rest.split('\n');
    Expected<Result> R = parseJson<Result>(Head, "result");
    if (!R)
      return createFileError(Path, Line, R.takeError());
    Parsed->Results.push_back(std::move(*R));
  }
  return Parsed;
}

} // namespace

Expected<Run> readRun(StringRef Path) {
  Expected<std::string> Text = readText(Path);
  if (!Text)
    return Text.takeError();
  if (Path.ends_with(".jsonl"))
    return parseJournal(*Text, Path);
  Expected<Run> Parsed = parseJson<Run>(*Text, "run");
  if (!Parsed)
    return createFileError(Path, Parsed.takeError());
  return Parsed;
}

Expected<Journal> Journal::open(StringRef Folder, const Run &Fresh,
                                bool Resume) {
  if (std::error_code Code = sys::fs::create_directories(Folder))
    return createFileError(Folder, Code);
  Journal J;
  J.Path = joinPath(Folder, JournalName);
  int Descriptor =
      ::open(J.Path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (Descriptor < 0)
    return createFileError(J.Path, errnoAsErrorCode());
  J.File = std::make_unique<raw_fd_ostream>(Descriptor, true);
  if (flock(Descriptor, LOCK_EX | LOCK_NB))
    return createStringError("another run is writing to '" + Folder +
                             "'; give this one a folder of its own with -o");

  Expected<std::string> Text = Resume ? readText(J.Path) : std::string();
  if (!Text)
    return Text.takeError();
  StringRef Kept = wholeLines(*Text);
  if (!Kept.empty()) {
    Expected<Run> Earlier = parseJournal(Kept, J.Path);
    if (!Earlier)
      return Earlier.takeError();
    if (Earlier->Fingerprint != Fresh.Fingerprint)
      return createStringError(
          "cannot resume '" + Folder +
          "': it was run with another device, driver, compiler, suite, seed or "
          "options; start again without --resume, or in another folder");
    J.Resumed = std::move(Earlier->Results);
  }

  if (ftruncate(Descriptor, Kept.size()))
    return createFileError(J.Path, errnoAsErrorCode());
  if (Kept.empty())
    printJson(Fresh, *J.File);
  if (Error E = J.flush())
    return E;
  return J;
}

Error Journal::append(const Result &R) {
  *File << toJSON(R) << "\n";
  return flush();
}

Error Journal::flush() {
  File->flush();
  std::error_code Code = File->error();
  File->clear_error();
  return Code ? createFileError(Path, Code) : Error::success();
}

} // namespace oclconform
