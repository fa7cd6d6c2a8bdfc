// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/OverloadFilter.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace oclconform {
namespace {

std::string suggestion(const Suite &S, StringRef Filter) {
  StringRef Nearest;
  unsigned Least = Filter.size() / 3 + 1;
  for (const Test &T : S.Tests)
    for (StringRef Name : {StringRef(T.Name), extensionOf(T)})
      if (unsigned Distance = Name.edit_distance(Filter, true, Least);
          Distance < Least)
        std::tie(Nearest, Least) = std::pair(Name, Distance);
  return Nearest.empty() ? "" : "; did you mean '" + Nearest.str() + "'?";
}

template <typename Predicate>
void keepIf(std::vector<Variants> &Overloads, Predicate Keep) {
  std::vector<Variants> Kept;
  for (auto [Index, Overload] : enumerate(Overloads))
    if (Keep(Index))
      Kept.push_back(std::move(Overload));
  Overloads = std::move(Kept);
}

/// Sets the entries of the tests that \p Patterns match to \p Value.
Error mark(const Suite &S, ArrayRef<std::string> Patterns, StringRef What,
           std::vector<bool> &Wanted, bool Value) {
  for (const std::string &Text : Patterns) {
    Expected<OverloadPattern> Pattern = OverloadPattern::parse(Text);
    if (!Pattern)
      return createStringError("the " + What + " " +
                               toString(Pattern.takeError()));
    bool Matched = false;
    for (auto [Index, T] : enumerate(S.Tests))
      if (matches(*Pattern, T)) {
        Matched = true;
        Wanted[Index] = Value;
      }
    if (!Matched)
      return createStringError("the " + What + " '" + Text +
                               "' matches no builtin, overload or extension "
                               "of the suite" +
                               suggestion(S, Text));
  }
  return Error::success();
}

} // namespace

Expected<std::vector<Variants>>
filterOverloads(const Suite &S, ArrayRef<std::string> Filters,
                ArrayRef<std::string> Excluded) {
  std::vector<bool> Wanted(S.Tests.size(), Filters.empty());
  if (Error E = mark(S, Filters, "filter", Wanted, true))
    return E;
  if (Error E = mark(S, Excluded, "exclusion", Wanted, false))
    return E;

  MapVector<StringRef, Variants> BySignature;
  for (auto [Index, T] : enumerate(S.Tests))
    if (Wanted[Index])
      BySignature[T.Signature].push_back(&T);
  if (BySignature.empty())
    return createStringError(S.Tests.empty() ? "the suite has no tests"
                                             : "--exclude leaves no overload");
  auto Overloads = make_second_range(BySignature);
  return std::vector<Variants>(Overloads.begin(), Overloads.end());
}

void keepSample(std::vector<Variants> &Overloads, size_t Count, uint64_t Seed) {
  if (Count >= Overloads.size())
    return;
  // By hash, so that a seed picks much the same sample when the suite grows.
  std::vector<uint64_t> Ranks;
  Ranks.reserve(Overloads.size());
  for (const Variants &Overload : Overloads)
    Ranks.push_back(
        xxh3_64bits(std::to_string(Seed) + Overload.front()->Signature));
  std::vector<uint64_t> Sorted = Ranks;
  sort(Sorted);
  keepIf(Overloads, [&](size_t Index) { return Ranks[Index] < Sorted[Count]; });
}

std::optional<Shard> Shard::parse(StringRef Text) {
  Shard S;
  auto [Number, Count] = Text.split('/');
  if (Number.getAsInteger(10, S.Number) || Count.getAsInteger(10, S.Count) ||
      S.Number < 1 || S.Number > S.Count)
    return std::nullopt;
  return S;
}

void Shard::keepOwn(std::vector<Variants> &Overloads) const {
  keepIf(Overloads, [&](size_t Index) { return Index % Count == Number - 1; });
}

} // namespace oclconform
