// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/OverloadFilter.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/GlobPattern.h"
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

} // namespace

std::vector<std::string> splitFilters(ArrayRef<std::string> Lists) {
  std::vector<std::string> Filters;
  for (StringRef List : Lists) {
    int Depth = 0;
    Filters.emplace_back();
    for (char C : List) {
      Depth += StringRef("([{").contains(C) - StringRef(")]}").contains(C);
      if (C == ',' && !Depth)
        Filters.emplace_back();
      else
        Filters.back() += C;
    }
  }
  for (std::string &Filter : Filters)
    Filter = StringRef(Filter).trim().str();
  return Filters;
}

Expected<std::vector<Variants>> filterOverloads(const Suite &S,
                                                ArrayRef<std::string> Filters) {
  std::vector<bool> Wanted(S.Tests.size(), Filters.empty());
  for (const std::string &Filter : Filters) {
    Expected<GlobPattern> Glob = GlobPattern::create(Filter, 1024);
    if (!Glob)
      return createStringError("the filter '" + Filter +
                               "' is not valid: " + toString(Glob.takeError()));
    // Otherwise "*half*" would take every overload with a half in it.
    bool OnSignature = StringRef(Filter).contains('(');
    bool Matched = false;
    for (auto [Index, T] : enumerate(S.Tests))
      if (OnSignature ? Glob->match(T.Signature)
                      : Glob->match(T.Name) || Glob->match(extensionOf(T)))
        Matched = Wanted[Index] = true;
    if (!Matched)
      return createStringError("the filter '" + Filter +
                               "' matches no builtin, overload or extension "
                               "of the suite" +
                               suggestion(S, Filter));
  }

  MapVector<StringRef, Variants> BySignature;
  for (auto [Index, T] : enumerate(S.Tests))
    if (Wanted[Index])
      BySignature[T.Signature].push_back(&T);
  if (BySignature.empty())
    return createStringError("the suite has no tests");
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
