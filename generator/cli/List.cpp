// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen list.

#include "cli/Inputs.h"
#include "derive/Wording.h"
#include "sema/SpecReader.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace oclgen;

static Exit runList();
static Command List("list", "List the extensions", runList);
static SpecOptions ListInputs(List);

static Exit runList() {
  const Specs *Read = ListInputs.read();
  if (!Read)
    return Exit::Failed;
  std::map<const Unit *, size_t> Counts;
  for (const Overload *O : Selection{Read->M}.overloads())
    ++Counts[O->Owner];

  using Line = std::array<std::string, 5>;
  std::vector<Line> Lines = {
      {"EXTENSION", "VERSION", "KIND", "OVERLOADS", "SUMMARY"}};
  for (const Option *O : make_second_range(Read->M.OptionsByName))
    if (const Unit *U = O->Extension)
      Lines.push_back({U->Name.str(), U->Version.str(), kindName(*U).str(),
                       std::to_string(Counts[U]), oneLine(U->Summary)});
  std::array<size_t, 4> Widths = {};
  for (const Line &L : Lines)
    for (auto [Width, Cell] : zip(Widths, L))
      Width = std::max(Width, Cell.size());
  for (const Line &L : Lines) {
    for (auto [Width, Cell] : zip(Widths, L))
      outs() << left_justify(Cell, Width + 2);
    outs() << L.back() << '\n';
  }
  return Exit::Done;
}
