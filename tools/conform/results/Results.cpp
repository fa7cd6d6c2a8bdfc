// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "results/Results.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <numeric>

using namespace llvm;

namespace oclconform {
namespace {

constexpr int64_t Format = 1;

template <typename Owner> struct Field {
  StringLiteral Key;
  std::string Owner::*Member;
  /// Otherwise it is left out when empty.
  bool Required = false;
};

constexpr Field<Target> TargetFields[] = {
    {"platform", &Target::Platform, true},
    {"device", &Target::Device, true},
    {"version", &Target::Version},
    {"driver", &Target::Driver},
    {"language", &Target::Language},
    {"spirv_compiler", &Target::SpirvCompiler},
    {"build_options", &Target::BuildOptions},
    {"included", &Target::Included}};

constexpr Field<Result> ResultFields[] = {
    {"overload", &Result::Overload, true},
    {"name", &Result::Name, true},
    {"extension", &Result::Extension, true},
    {"section", &Result::Section},
    {"method", &Result::Method},
    {"detail", &Result::Detail},
    {"inputs", &Result::Inputs},
    {"expected", &Result::Expected},
    {"actual", &Result::Actual},
    {"reproducer", &Result::Reproducer}};

template <typename Owner, size_t N>
json::Object write(const Owner &From, const Field<Owner> (&Fields)[N]) {
  json::Object Object;
  for (const Field<Owner> &F : Fields)
    if (F.Required || !(From.*F.Member).empty())
      Object[F.Key] = printable(From.*F.Member);
  return Object;
}

template <typename Owner, size_t N>
bool read(json::ObjectMapper &Mapper, Owner &To,
          const Field<Owner> (&Fields)[N]) {
  return Mapper && all_of(Fields, [&](const Field<Owner> &F) {
           return F.Required ? Mapper.map(F.Key, To.*F.Member)
                             : Mapper.mapOptional(F.Key, To.*F.Member);
         });
}

} // namespace

Totals::Totals(ArrayRef<Result> Results) {
  for (const Result &R : Results)
    add(R.Outcome);
}

size_t Totals::all() const {
  return std::accumulate(Counts.begin(), Counts.end(), size_t{0});
}

size_t Totals::failures() const {
  return std::accumulate(Counts.begin() + static_cast<size_t>(Status::Wrong),
                         Counts.end(), size_t{0});
}

std::string Totals::text() const {
  std::vector<std::string> Parts;
  for (auto [Name, Count] : zip_equal(StatusNames, Counts))
    if (Count || Parts.empty())
      Parts.push_back(formatv("{0} {1}", Count, Name));
  return join(Parts, ", ");
}

std::string describe(const Result &R) {
  std::string Text = R.Detail;
  for (auto [Label, Value] : {std::pair{"inputs:     ", &R.Inputs},
                              {"expected:   ", &R.Expected},
                              {"actual:     ", &R.Actual}})
    if (!Value->empty())
      Text += (Text.empty() ? "" : "\n") + (Label + *Value);
  return Text;
}

json::Value toJSON(const Target &T) { return write(T, TargetFields); }

json::Value toJSON(const Result &R) {
  json::Object Object = write(R, ResultFields);
  Object["status"] = statusName(R.Outcome);
  if (R.Known)
    Object["known"] = true;
  return Object;
}

bool fromJSON(const json::Value &V, Target &T, json::Path P) {
  json::ObjectMapper Mapper(V, P);
  return read(Mapper, T, TargetFields);
}

bool fromJSON(const json::Value &V, Result &R, json::Path P) {
  json::ObjectMapper Mapper(V, P);
  std::string Name;
  if (!read(Mapper, R, ResultFields) || !Mapper.map("status", Name) ||
      !Mapper.mapOptional("known", R.Known))
    return false;
  const auto *Found = find(StatusNames, Name);
  if (Found == StatusNames.end()) {
    P.field("status").report("unknown status");
    return false;
  }
  R.Outcome = static_cast<Status>(Found - StatusNames.begin());
  return true;
}

bool fromJSON(const json::Value &V, Run &R, json::Path P) {
  json::ObjectMapper Mapper(V, P);
  int64_t Stated = 0;
  if (!Mapper || !Mapper.map("format", Stated))
    return false;
  if (Stated != Format) {
    P.field("format").report("this oclconform reads only format 1");
    return false;
  }
  return Mapper.map("target", R.Tested) &&
         Mapper.mapOptional("fingerprint", R.Fingerprint) &&
         Mapper.mapOptional("label", R.Label) &&
         Mapper.mapOptional("shard", R.Shard) &&
         Mapper.mapOptional("selection", R.Selection) &&
         Mapper.mapOptional("seed", R.Seed) &&
         Mapper.mapOptional("planned", R.Planned) &&
         Mapper.map("results", R.Results);
}

void printJson(const Run &R, raw_ostream &OS) {
  json::OStream J(OS);
  J.object([&] {
    J.attribute("format", Format);
    J.attribute("target", R.Tested);
    J.attribute("fingerprint", R.Fingerprint);
    if (!R.Label.empty())
      J.attribute("label", printable(R.Label));
    J.attribute("shard", R.Shard);
    J.attribute("selection", R.Selection);
    J.attribute("seed", R.Seed);
    J.attribute("planned", R.Planned);
    J.attributeObject("totals", [&] {
      Totals Sum(R.Results);
      for (auto [Index, Name] : enumerate(StatusNames))
        J.attribute(Name, Sum[static_cast<Status>(Index)]);
    });
    J.attributeArray("results", [&] {
      for (const Result &Each : R.Results)
        J.rawValue([&](raw_ostream &Line) { Line << "\n" << toJSON(Each); });
    });
  });
  OS << "\n";
}

} // namespace oclconform
