// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Folding.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

namespace {

/// A text without its numbers, and the numbers by their place in that.
struct Skeleton {
  std::string Text;
  std::map<size_t, std::string> Numbers;

  explicit Skeleton(StringRef Whole) {
    for (char C : Whole)
      (isDigit(C) ? Numbers[Text.size()] : Text) += C;
  }
  std::string at(size_t Place) const {
    auto Found = Numbers.find(Place);
    return Found == Numbers.end() ? "" : Found->second;
  }
};

/// The numbers that some texts with one skeleton have at each place.
using Columns = std::map<size_t, std::vector<std::string>>;

/// One signature's place among those that differ only in a width.
struct Member {
  std::string Group, Width;
};

} // namespace

static Columns columnsOf(ArrayRef<Skeleton> Texts) {
  Columns All;
  for (const Skeleton &Text : Texts)
    for (const auto &[Place, Number] : Text.Numbers)
      All[Place];
  for (auto &[Place, Column] : All)
    for (const Skeleton &Text : Texts)
      Column.push_back(Text.at(Place));
  return All;
}

/// Where a family has two widths, as a shuffle does, the last one is folded.
static std::map<std::string, Member>
groupsOf(const std::set<std::string> &Family) {
  std::map<std::string, std::vector<StringRef>> Alike;
  for (const std::string &Signature : Family)
    Alike[Skeleton(Signature).Text].emplace_back(Signature);
  std::map<std::string, Member> Members;
  for (const auto &[Text, Signatures] : Alike) {
    Columns All =
        columnsOf(std::vector<Skeleton>(Signatures.begin(), Signatures.end()));
    const std::vector<std::string> *Widths = nullptr;
    for (const auto &[Place, Column] : All)
      if (!all_equal(Column) && all_of(Column, [](StringRef Number) {
            return is_contained({"", "2", "3", "4", "8", "16"}, Number);
          }))
        Widths = &Column;
    for (auto [I, Signature] : enumerate(Signatures)) {
      Member &M = Members[Signature.str()] = {Text, Widths ? (*Widths)[I] : ""};
      for (const auto &[Place, Column] : All)
        M.Group += " " + (Widths && Column == *Widths ? "n" : Column[I]);
    }
  }
  return Members;
}

static std::string lineOf(const Finding &F) {
  return F.Detail.empty() ? F.Subject : F.Subject + ": " + F.Detail;
}

/// Empty if the lines differ in more than their numbers.
static std::string merge(ArrayRef<const Finding *> Findings) {
  std::vector<Skeleton> Lines;
  for (const Finding *F : Findings)
    if (Lines.emplace_back(lineOf(*F)).Text != Lines.front().Text)
      return "";
  std::string Text = Lines.front().Text;
  Columns All = columnsOf(Lines);
  for (const auto &[Place, Column] : reverse(All))
    Text.insert(Place, all_equal(Column) ? Column.front()
                                         : "{" + join(Column, ",") + "}");
  return Text;
}

std::vector<std::string> audit::fold(ArrayRef<const Finding *> Findings) {
  // What the specs do not know has its namesakes for a family.
  using FamilyKey = std::pair<const Builtin *, StringRef>;
  auto KeyOf = [](const Finding &F) {
    return F.About ? FamilyKey(F.About->overload().Family, "")
                   : FamilyKey(nullptr, F.Name);
  };
  std::map<FamilyKey, std::set<std::string>> Signatures;
  for (const Finding *F : Findings) {
    std::set<std::string> &Family = Signatures[KeyOf(*F)];
    if (F->About && Family.empty())
      for (const Overload &O : F->About->overload().Family->Overloads)
        Family.insert(O.signature());
    Family.insert(F->Subject);
  }
  using GroupKey = std::pair<FamilyKey, std::string>;
  std::map<FamilyKey, std::map<std::string, Member>> Members;
  std::map<GroupKey, size_t> VectorWidths;
  for (const auto &[Key, Family] : Signatures)
    for (const auto &[Signature, M] : Members[Key] = groupsOf(Family))
      VectorWidths[{Key, M.Group}] += !M.Width.empty();

  auto MemberOf = [&](const Finding *F) -> const Member & {
    return Members[KeyOf(*F)][F->Subject];
  };
  MapVector<GroupKey, std::vector<const Finding *>,
            std::map<GroupKey, unsigned>>
      Groups;
  for (const Finding *F : Findings)
    Groups[{KeyOf(*F), MemberOf(F).Group}].push_back(F);

  std::vector<std::string> Lines;
  for (auto &[Key, Group] : Groups) {
    sort(Group, [&](const Finding *A, const Finding *B) {
      const std::string &One = MemberOf(A).Width, &Other = MemberOf(B).Width;
      return std::pair(One.size(), One) < std::pair(Other.size(), Other);
    });
    size_t Vectors = count_if(
        Group, [&](const Finding *F) { return !MemberOf(F).Width.empty(); });
    std::string Merged =
        Vectors > 1 && Vectors == VectorWidths[Key] ? merge(Group) : "";
    if (!Merged.empty())
      Lines.push_back(Merged);
    else
      for (const Finding *F : Group)
        Lines.push_back(lineOf(*F));
  }
  return Lines;
}

std::vector<std::string> audit::unfold(StringRef Folded) {
  std::vector<std::string> Lines(
      Folded.split('{').second.split('}').first.count(',') + 1);
  while (!Folded.empty()) {
    auto [Common, Rest] = Folded.split('{');
    bool HasBraces = Common.size() != Folded.size();
    SmallVector<StringRef> Choices;
    Rest.split('}').first.split(Choices, ',');
    if (HasBraces && (Choices.size() != Lines.size() || !Rest.contains('}')))
      return {};
    for (auto [I, Line] : enumerate(Lines))
      Line.append(Common).append(HasBraces ? Choices[I] : "");
    Folded = Rest.split('}').second;
  }
  return Lines;
}
