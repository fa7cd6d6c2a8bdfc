// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "results/Baseline.h"

#include "results/RunFiles.h"
#include "support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace oclconform {

/// A pattern may start with a brace too, but has no quotation mark.
static bool isJson(StringRef Text) {
  Text = Text.ltrim();
  return Text.consume_front("{") && Text.ltrim().starts_with("\"");
}

static bool matches(const Baseline::Line &L, const Result &R) {
  return L.Pattern.matches(R.Overload, R.Name, R.Extension);
}

Error Baseline::addLine(StringRef Text, size_t Number) {
  auto [Patterns, Named] = Text.split('#').first.trim().split(':');
  std::optional<Status> Ending;
  if (Named = Named.trim(); !Named.empty()) {
    auto Names = ArrayRef(StatusNames).drop_front(to_underlying(Status::Wrong));
    const auto *Found = find(Names, Named.lower());
    if (Found == Names.end())
      return createStringError(
          "'" + Named + "' is no failure; write one of: " + join(Names, ", "));
    Ending = Status(Found - StatusNames.data());
  }
  for (const std::string &Each : OverloadPattern::split(Patterns.str())) {
    if (Each.empty())
      continue;
    Expected<OverloadPattern> Pattern = OverloadPattern::parse(Each);
    if (!Pattern)
      return Pattern.takeError();
    Lines.push_back({Number, std::move(*Pattern), Ending});
  }
  return Error::success();
}

Expected<Baseline> Baseline::read(const std::string &Path) {
  bool IsFolder = sys::fs::is_directory(Path);
  Expected<std::string> Text = IsFolder ? std::string() : readText(Path);
  if (!Text)
    return Text.takeError();
  Baseline Known;
  if (IsFolder || isJson(*Text) || Path.ends_with(".json")) {
    Expected<Run> Earlier = readOneRun(Path);
    if (!Earlier)
      return Earlier.takeError();
    for (const Result &R : Earlier->Results)
      if (isFailure(R.Outcome))
        Known.Failures[R.Overload] = R.Outcome;
    return Known;
  }
  size_t Number = 0;
  for (StringRef Line : linesOf(*Text))
    if (Error E = Known.addLine(Line, ++Number))
      return createFileError(Path, Number, std::move(E));
  return Known;
}

bool Baseline::knows(const Result &R) const {
  return isFailure(R.Outcome) &&
         (Failures.lookup(R.Overload) == R.Outcome ||
          any_of(Lines, [&](const Line &L) {
            return L.Ending.value_or(R.Outcome) == R.Outcome && matches(L, R);
          }));
}

bool Baseline::lists(const Result &R) const {
  return Failures.contains(R.Overload) ||
         any_of(Lines, [&](const Line &L) { return matches(L, R); });
}

} // namespace oclconform
