#include "Device.h"
#include "table/Table.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetOperations.h"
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

bool Device::meets(uint32_t Index) const {
  const Guard &G = table::guard(Index);
  auto Meets = [this](uint32_t Operand) { return meets(Operand); };
  switch (G.K) {
  case Guard::Defined:
    return PP.isMacroDefined(table::text(G.Value));
  case Guard::Undefined:
    return !PP.isMacroDefined(table::text(G.Value));
  case Guard::Since:
    return version() >= G.Value;
  case Guard::Before:
    return version() < G.Value;
  case Guard::AllOf:
    return all_of(table::operands(G), Meets);
  case Guard::AnyOf:
    return any_of(table::operands(G), Meets);
  }
  llvm_unreachable("unknown kind of guard");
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
