// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a run found, and its JSON form.

#ifndef OCLCONFORM_RESULTS_RESULTS_H
#define OCLCONFORM_RESULTS_RESULTS_H

#include "support/Text.h"

#include "llvm/Support/JSON.h"

#include <array>

namespace oclconform {

/// Those from Wrong on are failures.
enum class Status : uint8_t {
  Passed,
  BuiltOnly,
  Skipped,
  Wrong,
  NotBuilt,
  NotRun,
  Crashed,
  TimedOut
};

/// In the order of Status, as JSON and people read them.
inline constexpr std::array<llvm::StringLiteral, 8> StatusNames = {
    "passed",    "built only", "skipped", "wrong",
    "not built", "not run",    "crashed", "timed out"};

inline llvm::StringRef statusName(Status S) {
  return StatusNames[static_cast<size_t>(S)];
}
inline bool isFailure(Status S) { return S >= Status::Wrong; }

struct Result {
  /// Extension is "core" for an overload that has a Section.
  std::string Overload, Name, Extension, Section;
  Status Outcome = Status::Skipped;
  /// Where the expected values came from, and what went wrong.
  std::string Method, Detail;
  /// The first wrong value.
  std::string Inputs, Expected, Actual;
  /// Relative to the run's folder.
  std::string Reproducer;
  /// A failure that the run's baseline has.
  bool Known = false;
};

/// What was tested.
struct Target {
  std::string Platform, Device, Version, Driver;
  std::string Language, SpirvCompiler, BuildOptions, Included;

  bool operator==(const Target &) const = default;
};

struct Run {
  Target Tested;
  /// Stands for all that a result depends on but the overload.
  std::string Fingerprint;
  uint64_t Seed = 0;
  /// More than there are results if the run was cut short.
  uint64_t Planned = 0;
  std::vector<Result> Results = {};
  std::string Label = {};
  /// "2/3", and what stands for the overloads that the shards share out. Older
  /// results have neither.
  std::string Shard = {}, Selection = {};
  /// The file that it was read from.
  std::string Origin = {};

  bool isCutShort() const { return Results.size() < Planned; }
};

class Totals {
public:
  Totals() = default;
  explicit Totals(llvm::ArrayRef<Result> Results);

  void add(Status S) { ++Counts[static_cast<size_t>(S)]; }
  size_t operator[](Status S) const { return Counts[static_cast<size_t>(S)]; }
  size_t all() const;
  size_t failures() const;
  /// "12 passed, 1 wrong".
  std::string text() const;

private:
  std::array<size_t, StatusNames.size()> Counts{};
};

/// The detail, then the inputs and the two values, a line each.
std::string describe(const Result &R);

llvm::json::Value toJSON(const Target &T);
llvm::json::Value toJSON(const Result &R);
bool fromJSON(const llvm::json::Value &V, Target &T, llvm::json::Path P);
bool fromJSON(const llvm::json::Value &V, Result &R, llvm::json::Path P);
bool fromJSON(const llvm::json::Value &V, Run &R, llvm::json::Path P);

/// On one line if there are no results; otherwise each has its own.
void printJson(const Run &R, llvm::raw_ostream &OS);
void printJUnit(const Run &R, llvm::raw_ostream &OS);
/// A column for each run.
void printHtml(llvm::ArrayRef<Run> Runs, llvm::raw_ostream &OS);

} // namespace oclconform

#endif
