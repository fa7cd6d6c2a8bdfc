// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "results/RunFiles.h"

#include "results/Journal.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace oclconform {
namespace {

Expected<std::vector<std::string>> findRunFiles(const std::string &Input) {
  if (!sys::fs::is_directory(Input))
    return std::vector{Input};
  std::vector<std::pair<sys::TimePoint<>, std::string>> Found;
  std::error_code Code;
  for (sys::fs::recursive_directory_iterator Entry(Input, Code, false), End;
       Entry != End && !Code; Entry.increment(Code)) {
    StringRef Name = sys::path::filename(Entry->path());
    std::string Results =
        joinPath(sys::path::parent_path(Entry->path()), ResultsName);
    // A run that is going on, or was killed, has only its journal.
    if (Name != ResultsName &&
        (Name != JournalName || sys::fs::exists(Results)))
      continue;
    auto Status = Entry->status();
    if (!Status)
      return createFileError(Entry->path(), Status.getError());
    Found.emplace_back(Status->getLastModificationTime(), Entry->path());
  }
  if (Code)
    return createFileError(Input, Code);
  if (Found.empty())
    return createStringError("there is no " + ResultsName + " in or under '" +
                             Input + "'");
  sort(Found);
  auto Paths = make_second_range(Found);
  return std::vector<std::string>(Paths.begin(), Paths.end());
}

/// A run, and the shards that it has been put together from.
struct Joined {
  Run Whole;
  StringSet<> Shards, Overloads;

  bool lacks(const Run &Part) const {
    auto Identity = [](const Run &R) {
      return std::tuple(R.Tested, R.Label, R.Fingerprint, R.Selection,
                        StringRef(R.Shard).split('/').second);
    };
    // Older results do not say which shard they are, but shards never overlap.
    return Identity(Whole) == Identity(Part) &&
           (Part.Shard.empty() || !Shards.contains(Part.Shard)) &&
           none_of(Part.Results, [&](const Result &R) {
             return Overloads.contains(R.Overload);
           });
  }

  void note(const Run &Part) {
    Shards.insert(Part.Shard);
    for (const Result &R : Part.Results)
      Overloads.insert(R.Overload);
  }
};

} // namespace

Error refuseToOverwrite(const std::string &Input, const std::string &Output,
                        StringRef Writer) {
  auto Paths = findRunFiles(Input);
  if (!Paths)
    return Paths.takeError();
  for (const std::string &Path : *Paths)
    if (sys::fs::equivalent(Path, Output))
      return createStringError(Writer + " would overwrite '" + Path + "'");
  return Error::success();
}

Expected<std::vector<Run>> readRuns(ArrayRef<std::string> Inputs) {
  std::vector<Joined> All;
  for (const std::string &Input : Inputs) {
    auto Paths = findRunFiles(Input);
    if (!Paths)
      return Paths.takeError();
    for (const std::string &Path : *Paths) {
      Expected<Run> Part = readRun(Path);
      if (!Part)
        return Part.takeError();
      Part->Origin = Path;
      Part->Planned = std::max<uint64_t>(Part->Planned, Part->Results.size());
      auto Found =
          find_if(All, [&](const Joined &J) { return J.lacks(*Part); });
      if (Found == All.end()) {
        All.push_back({*Part, {}, {}});
        All.back().note(*Part);
        continue;
      }
      Found->note(*Part);
      Found->Whole.Planned += Part->Planned;
      append_range(Found->Whole.Results, Part->Results);
    }
  }
  std::vector<Run> Runs;
  Runs.reserve(All.size());
  for (Joined &J : All)
    Runs.push_back(std::move(J.Whole));
  return Runs;
}

Expected<Run> readOneRun(const std::string &Input) {
  Expected<std::vector<Run>> Runs = readRuns(Input);
  if (!Runs)
    return Runs.takeError();
  if (Runs->size() == 1)
    return std::move(Runs->front());
  return createStringError(
      "'" + Input + "' holds " + Twine(Runs->size()) +
      " runs; name one of them:\n  " +
      join(map_range(*Runs, std::mem_fn(&Run::Origin)), "\n  "));
}

} // namespace oclconform
