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

struct Column {
  const Target *Tested = nullptr;
  bool CutShort = false;
  std::map<size_t, const Result *> ByRow;
};

/// Each cell is null, a status's number, or that number and a note's. Many
/// cells have the same note, such as why an extension was skipped.
json::Value pageData(ArrayRef<Run> Runs) {
  MapVector<StringRef, const Result *> Rows;
  std::vector<Column> Columns;
  for (const Run &R : Runs) {
    auto Found = find_if(
        Columns, [&](const Column &C) { return *C.Tested == R.Tested; });
    Column &C =
        Found == Columns.end() ? Columns.emplace_back(&R.Tested) : *Found;
    C.CutShort |= R.Results.size() < R.Planned;
    for (const Result &Each : R.Results) {
      auto *Row = Rows.try_emplace(Each.Overload, &Each).first;
      C.ByRow[Row - Rows.begin()] = &Each;
    }
  }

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
  for (const Column &C : Columns) {
    json::Array Cells(std::vector<std::nullptr_t>(Rows.size()));
    for (auto [Row, R] : C.ByRow)
      Cells[Row] = CellOf(*R);
    Targets.push_back(json::Object{{"target", *C.Tested},
                                   {"cutShort", C.CutShort},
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
