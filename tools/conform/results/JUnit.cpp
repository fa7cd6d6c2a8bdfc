// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// JUnit XML: a test suite for each extension, a test case for each overload.

#include "results/Results.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

void printText(StringRef Text, raw_ostream &OS) {
  printHTMLEscaped(printable(Text), OS);
}

void printAttribute(StringRef Name, StringRef Value, raw_ostream &OS) {
  OS << " " << Name << "=\"";
  printText(Value, OS);
  OS << "\"";
}

/// JUnit has no third verdict, and what was only built has not passed. A known
/// failure must not fail the job that shows the file.
StringRef tagOf(const Result &R) {
  if (R.Outcome == Status::Passed)
    return "";
  if (!isFailure(R.Outcome) || R.Known)
    return "skipped";
  return R.Outcome <= Status::NotBuilt ? "failure" : "error";
}

void printCounts(ArrayRef<Result> Results, raw_ostream &OS) {
  auto Count = [&](StringRef Tag) {
    return count(map_range(Results, tagOf), Tag);
  };
  OS << " tests=\"" << Results.size() << "\" failures=\"" << Count("failure")
     << "\" errors=\"" << Count("error") << "\" skipped=\"" << Count("skipped")
     << "\"";
}

void printCase(const Result &R, raw_ostream &OS) {
  OS << "    <testcase";
  printAttribute("classname", R.Extension + "." + R.Name, OS);
  printAttribute("name", R.Overload, OS);
  if (R.Outcome == Status::Passed) {
    OS << "/>\n";
    return;
  }
  StringRef Tag = tagOf(R);
  OS << "><" << Tag;
  printAttribute(
      "message",
      (R.Known ? "known failure: " : "") + statusName(R.Outcome).str(), OS);
  OS << ">";
  printText(describe(R), OS);
  if (!R.Reproducer.empty())
    printText("\nreproducer: " + R.Reproducer, OS);
  OS << "</" << Tag << "></testcase>\n";
}

void printProperties(const Target &T, raw_ostream &OS) {
  json::Value Fields = toJSON(T);
  OS << "    <properties>\n";
  for (const auto *Field : json::sortedElements(*Fields.getAsObject())) {
    OS << "      <property";
    printAttribute("name", Field->first, OS);
    printAttribute("value", *Field->second.getAsString(), OS);
    OS << "/>\n";
  }
  OS << "    </properties>\n";
}

} // namespace

void printJUnit(const Run &R, raw_ostream &OS) {
  MapVector<StringRef, std::vector<Result>> Suites;
  for (const Result &Each : R.Results)
    Suites[Each.Extension].push_back(Each);

  OS << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites";
  printAttribute("name", R.Tested.Platform + ": " + R.Tested.Device, OS);
  printCounts(R.Results, OS);
  OS << ">\n";
  for (const auto &[Extension, Results] : Suites) {
    OS << "  <testsuite";
    printAttribute("name", Extension, OS);
    printCounts(Results, OS);
    OS << ">\n";
    printProperties(R.Tested, OS);
    for (const Result &Each : Results)
      printCase(Each, OS);
    OS << "  </testsuite>\n";
  }
  OS << "</testsuites>\n";
}

} // namespace oclconform
