// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclconform diff.

#include "cli/Command.h"
#include "results/RunFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

const cl::sub InDiff(diffCommand());

cl::opt<std::string> OldInput(cl::Positional, cl::Required, InDiff,
                              cl::cat(optionCategory()),
                              cl::desc("<old results>"));
cl::opt<std::string> NewInput(cl::Positional, cl::Required, InDiff,
                              cl::cat(optionCategory()),
                              cl::desc("<new results>"));

enum class Change : uint8_t { NewFailure, Fix, LostClaim, NewClaim, Other };

constexpr StringLiteral Headings[] = {"New failures", "Fixes",
                                      "No longer claimed", "Newly claimed",
                                      "Checked differently"};

/// For two statuses that differ.
Change classify(Status Old, Status New) {
  if (isFailure(New))
    return Change::NewFailure;
  if (New == Status::Skipped)
    return Change::LostClaim;
  if (Old == Status::Skipped)
    return Change::NewClaim;
  return isFailure(Old) ? Change::Fix : Change::Other;
}

std::string title(const Run &R) {
  const Target &T = R.Tested;
  return printable(formatv("{0} on {1} ({2} {3})",
                           R.Label.empty() ? R.Origin : R.Label, T.Device,
                           T.Platform, T.Driver)
                       .str());
}

/// Whether \p New has a regression.
bool compare(const Run &Old, const Run &New) {
  StringMap<Status> Before;
  for (const Result &R : Old.Results)
    Before[R.Overload] = R.Outcome;

  std::array<std::vector<std::string>, std::size(Headings)> Lines;
  size_t Shared = 0;
  bool Regressed = false;
  for (const Result &R : New.Results) {
    auto Found = Before.find(R.Overload);
    bool InBoth = Found != Before.end();
    Shared += InBoth;
    if (InBoth ? Found->second == R.Outcome : !isFailure(R.Outcome))
      continue;
    Change Kind =
        InBoth ? classify(Found->second, R.Outcome) : Change::NewFailure;
    // Giving up an overload that did not work takes nothing from a user.
    Regressed |= Kind == Change::NewFailure ||
                 (Kind == Change::LostClaim && !isFailure(Found->second));
    Lines[to_underlying(Kind)].push_back(
        formatv("{0}: {1} -> {2}{3}", R.Overload,
                InBoth ? statusName(Found->second) : "not tested",
                statusName(R.Outcome),
                Kind == Change::LostClaim ? " (" + R.Detail + ")" : ""));
  }

  outs() << "old: " << title(Old) << "\nnew: " << title(New) << "\n";
  for (auto [Heading, Listed] : zip_equal(Headings, Lines)) {
    if (Listed.empty())
      continue;
    outs() << formatv("\n{0} ({1}):\n  {2}\n", Heading, Listed.size(),
                      printable(join(Listed, "\n  ")));
  }
  outs() << formatv(
      "\n{0} overloads are in both runs, {1} only in the old and {2} only "
      "in the new. {3}\n",
      Shared, Before.size() - Shared, New.Results.size() - Shared,
      Regressed ? "There is a regression." : "There is no regression.");
  return Regressed;
}

} // namespace

Exit diff() {
  Expected<Run> Old = readOneRun(OldInput);
  if (!Old)
    return fail(Old.takeError());
  Expected<Run> New = readOneRun(NewInput);
  if (!New)
    return fail(New.takeError());
  bool Regressed = compare(*Old, *New);
  if (Old->Seed != New->Seed)
    warn("the runs have different seeds, and so different inputs");
  if (New->isCutShort())
    return fail(createStringError("'" + NewInput + "' was cut short after " +
                                  Twine(New->Results.size()) + " of " +
                                  Twine(New->Planned) + " overloads"));
  return Regressed ? Exit::Failed : Exit::Done;
}

} // namespace oclconform
