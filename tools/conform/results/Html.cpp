// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The report page: page/ with the results in it as JSON.

#include "results/Results.h"

#include "llvm/ADT/MapVector.h"

#include <map>

using namespace llvm;

namespace oclconform {
namespace {

constexpr StringLiteral Page =
#include "ReportPage.inc"
    ;

/// Each cell is null, a status's number, or that number and a note's. Many
/// cells have the same note, such as why an extension was skipped.
json::Value pageData(ArrayRef<Run> Runs) {
  MapVector<StringRef, const Result *> Rows;
  for (const Run &R : Runs)
    for (const Result &Each : R.Results)
      Rows.try_emplace(Each.Overload, &Each);

  json::Array Overloads, Targets, Notes;
  for (const auto &[Signature, R] : Rows)
    Overloads.push_back(
        json::Array{R->Extension, R->Section, R->Name, Signature});

  std::map<std::vector<std::string>, size_t> NoteNumbers;
  auto CellOf = [&](const Result &R) -> json::Value {
    int Number = static_cast<int>(R.Outcome);
    if (describe(R).empty())
      return Number;
    auto [Note, IsNew] = NoteNumbers.try_emplace(
        {R.Detail, R.Inputs, R.Expected, R.Actual, R.Reproducer}, Notes.size());
    if (IsNew)
      Notes.push_back(Note->first);
    return json::Array{Number, Note->second};
  };
  for (const Run &R : Runs) {
    json::Array Cells(std::vector<std::nullptr_t>(Rows.size()));
    for (const Result &Each : R.Results)
      Cells[Rows.find(Each.Overload) - Rows.begin()] = CellOf(Each);
    bool HasTwin = count_if(Runs, [&](const Run &Other) {
                     return Other.Tested == R.Tested && Other.Label == R.Label;
                   }) > 1;
    std::string Label = R.Label;
    if (HasTwin)
      Label += (Label.empty() ? "" : ", ") + R.Origin;
    Targets.push_back(json::Object{{"target", R.Tested},
                                   {"label", printable(Label)},
                                   {"cutShort", R.isCutShort()},
                                   {"cells", std::move(Cells)}});
  }
  return json::Object{{"statuses", json::Array(StatusNames)},
                      {"firstFailure", static_cast<int>(Status::Wrong)},
                      {"overloads", std::move(Overloads)},
                      {"columns", std::move(Targets)},
                      {"notes", std::move(Notes)}};
}

} // namespace

void printHtml(ArrayRef<Run> Runs, raw_ostream &OS) {
  std::string Data;
  raw_string_ostream(Data) << pageData(Runs);
  auto [Before, After] = Page.split("{{data}}");
  OS << Before;
  // Without a '<', nothing in the data can end its script element.
  for (char C : Data) {
    if (C == '<')
      OS << "\\u003c";
    else
      OS << C;
  }
  OS << After;
}

} // namespace oclconform
