// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Report.h"
#include "compare/audit/Folding.h"
#include "compare/audit/Totals.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

namespace {

struct KindName {
  StringLiteral Key, Heading;
};
/// In the order of Finding::Kind.
constexpr KindName KindNames[] = {
    {"missing", "Missing"},
    {"near_miss", "Near misses"},
    {"wrong_type", "Wrong types"},
    {"wrong_attributes", "Wrong attributes"},
    {"wrong_value", "Wrong values"},
    {"extra", "Extra overloads"},
    {"unknown", "Unknown to the specs, which is no fault"}};

constexpr std::pair<const char *, unsigned Total::*> Counts[] = {
    {"present", &Total::Present},
    {"missing", &Total::Missing},
    {"wrong", &Total::Wrong},
    {"extra", &Total::Extra},
    {"accepted", &Total::Accepted}};

} // namespace

static void printTotals(raw_ostream &OS, ArrayRef<Total> Rows) {
  size_t Width = 0;
  for (const Total &Row : Rows)
    if (!Row.isAbsent())
      Width = std::max(Width, Row.Name.size());
  if (Width) {
    OS.indent(Width + 12);
    for (auto [Name, Column] : Counts)
      OS << right_justify(Name, 9);
    OS << '\n';
  }
  std::string Absent;
  size_t LineStart = 0;
  for (const Total &Row : Rows) {
    if (Row.isAbsent()) {
      if (Absent.empty() || Absent.size() - LineStart + Row.Name.size() > 98) {
        LineStart = Absent.size();
        Absent += "\n ";
      }
      Absent.append(" ").append(Row.Name);
      continue;
    }
    OS << left_justify(Row.Name, Width + 2) << left_justify(Row.state(), 10);
    for (auto [Name, Column] : Counts)
      OS << format_decimal(Row.*Column, 9);
    OS << '\n';
  }
  if (!Absent.empty())
    OS << "\nNot at all, which is no fault:" << Absent << '\n';
}

void audit::printReport(raw_ostream &OS, const Audit &A) {
  OS << A.Subject.Triple << ", OpenCL C " << versionName(A.Language.Version)
     << (A.S.Device ? ", profile " + A.S.Device->Name : "")
     << (A.S.Device || A.Subject.Language ? "" : " by its functions") << "\n\n";
  printTotals(OS, totals(A));

  for (auto [Kind, Names] : enumerate(KindNames)) {
    std::vector<const Finding *> Findings;
    for (const Finding &F : A.Findings)
      if (F.K == Kind && !F.Accepted)
        Findings.push_back(&F);
    if (!Findings.empty())
      OS << '\n' << Names.Heading << " (" << Findings.size() << "):\n";
    for (const std::string &Line : fold(Findings))
      OS << "  " << Line << '\n';
  }
  if (A.Subject.Language && !A.Subject.ShowsConvergence)
    OS << "\nThis compiler takes every function for convergent, so that is not "
          "checked.\n";
  for (StringRef Name : A.Subject.Macros)
    OS << "\n" << Name << " is a macro, so its overloads are not checked.\n";
  size_t Faults = count_if(A.Findings, std::mem_fn(&Finding::isFault));
  OS << '\n'
     << (Faults ? std::to_string(Faults) : "No")
     << (Faults == 1 ? " fault\n" : " faults\n");
}

static void writeFinding(json::OStream &J, const Finding &F) {
  J.attribute("kind", KindNames[F.K].Key);
  J.attribute("subject", json::fixUTF8(F.Subject));
  if (F.Owner)
    J.attribute("unit", F.Owner->Name);
  if (!F.Detail.empty())
    J.attribute("detail", json::fixUTF8(F.Detail));
  if (F.About)
    J.attribute("symbol", F.About->Symbol);
  if (!F.FoundSymbol.empty())
    J.attribute("found", json::fixUTF8(F.FoundSymbol));
  J.attribute("fault", F.isFault());
}

void audit::printJson(raw_ostream &OS, const Audit &A) {
  std::map<const Entry *, const Finding *> Faults;
  for (const Finding &F : A.Findings)
    Faults.try_emplace(F.About, &F);
  json::OStream J(OS, 1);
  J.object([&] {
    J.attribute("format", 1);
    J.attribute("target", json::fixUTF8(A.Subject.Triple));
    J.attribute("opencl_c", versionName(A.Language.Version));
    J.attributeArray("totals", [&] {
      for (const Total &Row : totals(A))
        J.object([&] {
          J.attribute("name", Row.Name);
          J.attribute("state", Row.state());
          for (auto [Name, Column] : Counts)
            J.attribute(Name, Row.*Column);
        });
    });
    J.attributeArray("findings", [&] {
      for (const Finding &F : A.Findings)
        J.object([&] { writeFinding(J, F); });
    });
    J.attributeArray("overloads", [&] {
      for (const Entry &E : A.Entries) {
        if (!E.Selected)
          continue;
        auto Fault = Faults.find(&E);
        J.object([&] {
          J.attribute("signature", E.overload().signature());
          J.attribute("symbol", E.Symbol);
          J.attribute("unit", E.overload().Owner->Name);
          J.attribute("status", Fault != Faults.end()
                                    ? StringRef(KindNames[Fault->second->K].Key)
                                : E.Found ? "present"
                                          : "not_owed");
        });
      }
    });
  });
  OS << '\n';
}
