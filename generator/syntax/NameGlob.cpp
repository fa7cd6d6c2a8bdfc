// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/NameGlob.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

/// Adds \p Start with each word that \p Pattern can begin with.
static void addPrefixes(const std::string &Start, StringRef Pattern,
                        std::vector<std::string> &Prefixes) {
  StringRef Word = Pattern.take_while(isWordPart);
  StringRef Rest = Pattern.drop_front(Word.size());
  std::string Prefix = Start + Word.str();
  bool Chooses = Rest.consume_front("{");
  auto [Choices, After] = Rest.split('}');
  // A comma or a brace may be escaped, or inside a class.
  if (!Chooses || Choices.find_first_of("[\\") != StringRef::npos)
    return Prefixes.push_back(std::move(Prefix));
  SmallVector<StringRef> Each;
  Choices.split(Each, ',');
  for (StringRef Choice : Each)
    addPrefixes(Prefix, (Choice + After).str(), Prefixes);
}

Expected<NameGlob> NameGlob::create(StringRef Pattern) {
  constexpr size_t MaxAlternatives = 1024;
  NameGlob Result;
  if (Error E =
          GlobPattern::create(Pattern, MaxAlternatives).moveInto(Result.Glob))
    return E;
  std::vector<std::string> All;
  addPrefixes("", Pattern, All);
  sort(All);
  for (std::string &Prefix : All)
    if (Result.Prefixes.empty() || !Prefix.starts_with(Result.Prefixes.back()))
      Result.Prefixes.push_back(std::move(Prefix));
  return Result;
}
