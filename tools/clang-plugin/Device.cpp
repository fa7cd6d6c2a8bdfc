// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Device.h"
#include "abi/Guard.h"
#include "table/Table.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace llvm;
using namespace oclgen;
using table::Guard;

// The macro comes first, as in the header: a profile overrides it to give a
// version that -cl-std does not take.
unsigned Device::version() const {
  if (Version)
    return Version;
  Version = PP.getLangOpts().getOpenCLCompatibleVersion();
  const clang::MacroInfo *Macro =
      PP.getMacroInfo(PP.getIdentifierInfo("__OPENCL_C_VERSION__"));
  if (Macro && Macro->getNumTokens() == 1)
    to_integer(PP.getSpelling(Macro->getReplacementToken(0)), Version);
  return Version;
}

namespace {

/// A row of the table as an abi::Guard. The table folds a negation into its
/// test, so such a row appears twice: as the Not, and as the Inner test.
struct GuardRow {
  uint32_t Index;
  bool Inner = false;

  abi::GuardKind kind() const {
    using enum abi::GuardKind;
    switch (table::guard(Index).K) {
    case Guard::Defined:
      return Defined;
    case Guard::Undefined:
      return Inner ? Defined : Not;
    case Guard::Since:
      return Since;
    case Guard::Before:
      return Inner ? Since : Not;
    case Guard::AllOf:
      return AllOf;
    case Guard::AnyOf:
      return AnyOf;
    }
    llvm_unreachable("unknown kind of guard");
  }
  unsigned version() const { return table::guard(Index).Value; }
  std::string_view macro() const {
    return table::text(table::guard(Index).Value);
  }
  auto operands() const {
    bool Negates = kind() == abi::GuardKind::Not;
    return map_range(
        Negates ? std::span(&Index, 1) : table::operands(table::guard(Index)),
        [Negates](uint32_t Operand) { return GuardRow{Operand, Negates}; });
  }
};

} // namespace

bool Device::meets(uint32_t Index) const {
  return abi::holds(GuardRow{Index}, version(), [&](std::string_view Macro) {
    return PP.isMacroDefined(Macro);
  });
}

static std::string versionName(unsigned Version) {
  return formatv("OpenCL C {0}.{1}", Version / 100, Version / 10 % 10);
}

/// One way to meet a guard: the tests that must all become true.
using Remedy = std::set<uint32_t>;

static Need needOfTest(const Guard &Test) {
  switch (Test.K) {
  case Guard::Defined:
    return {Need::Addition, std::string(table::text(Test.Value))};
  case Guard::Undefined:
    return {Need::Removal, std::string(table::text(Test.Value)) + " undefined"};
  case Guard::Since:
    return {Need::Upgrade, versionName(Test.Value)};
  default:
    return {Need::Removal, "a version before " + versionName(Test.Value)};
  }
}

static Need needOf(const Remedy &Tests) {
  Need Sum;
  ListSeparator And(" and ");
  for (uint32_t Test : Tests) {
    Need Part = needOfTest(table::guard(Test));
    Sum.Cost += Part.Cost;
    Sum.Text.append(StringRef(And)).append(Part.Text);
  }
  return Sum;
}

/// Keeps the few cheapest of \p Ways, and none that asks for more than another.
static std::vector<Remedy> prune(std::vector<Remedy> Ways) {
  constexpr size_t MostShown = 4;
  sort(Ways, [](const Remedy &A, const Remedy &B) {
    return std::pair(needOf(A).Cost, A) < std::pair(needOf(B).Cost, B);
  });
  std::vector<Remedy> Kept;
  for (Remedy &Way : Ways)
    if (Kept.size() < MostShown && none_of(Kept, [&](const Remedy &Cheaper) {
          return set_is_subset(Cheaper, Way);
        }))
      Kept.push_back(std::move(Way));
  return Kept;
}

static std::vector<Remedy> remedies(const Device &Target, uint32_t Index) {
  const Guard &G = table::guard(Index);
  if (Target.meets(Index))
    return {Remedy()};
  if (G.K != Guard::AllOf && G.K != Guard::AnyOf)
    return {Remedy{Index}};

  std::vector<Remedy> Ways(G.K == Guard::AllOf ? 1 : 0);
  for (uint32_t Operand : table::operands(G)) {
    std::vector<Remedy> Next = remedies(Target, Operand);
    if (G.K == Guard::AllOf) {
      for (const Remedy &More : std::exchange(Next, {}))
        for (const Remedy &Way : Ways)
          set_union(Next.emplace_back(Way), More);
    } else {
      append_range(Next, Ways);
    }
    Ways = prune(std::move(Next));
  }
  return Ways;
}

Need Device::need(uint32_t Index) const {
  std::vector<Remedy> Ways = remedies(*this, Index);
  if (Ways.empty())
    return {Need::Removal, "another device"};
  Need Least = needOf(Ways.front());
  for (const Remedy &Way : drop_begin(Ways))
    if (Need Other = needOf(Way); Other.Cost < Need::Removal)
      Least.Text += ", or " + Other.Text;
  return Least;
}
