// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Guards in JSON files: true, false, ["since", 200], ["defined", "MACRO"],
// ["not", G], ["all", G, ...] or ["any", G, ...].

#ifndef OCLGEN_ABI_GUARDJSON_H
#define OCLGEN_ABI_GUARDJSON_H

#include "abi/Guard.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

#include <vector>

namespace oclgen::abi {

/// In the order of GuardKind.
inline constexpr llvm::StringLiteral GuardOperators[] = {"since", "defined",
                                                         "not", "any", "all"};

template <Guard T> void writeGuard(llvm::json::OStream &J, const T &G) {
  GuardKind Kind = G.kind();
  if (Kind > GuardKind::Not && G.operands().empty())
    return J.value(Kind == GuardKind::AllOf);
  J.array([&] {
    J.value(GuardOperators[static_cast<size_t>(Kind)]);
    if (Kind == GuardKind::Since)
      J.value(G.version());
    else if (Kind == GuardKind::Defined)
      J.value(llvm::StringRef(G.macro()));
    for (const auto &Operand : G.operands())
      abi::writeGuard(J, Operand);
  });
}

/// A guard as a file states it. By default it always holds.
struct GuardTree {
  GuardKind Kind = GuardKind::AllOf;
  unsigned Version = 0;
  std::string Macro;
  std::vector<GuardTree> Operands;

  GuardKind kind() const { return Kind; }
  unsigned version() const { return Version; }
  std::string_view macro() const { return Macro; }
  const std::vector<GuardTree> &operands() const { return Operands; }
};

inline bool fromJSON(const llvm::json::Value &V, GuardTree &G,
                     llvm::json::Path P) {
  G = {};
  if (std::optional<bool> Holds = V.getAsBoolean()) {
    G.Kind = *Holds ? GuardKind::AllOf : GuardKind::AnyOf;
    return true;
  }
  auto Reject = [&] {
    P.report("expected a condition");
    return false;
  };
  const llvm::json::Array *Parts = V.getAsArray();
  if (!Parts || Parts->size() < 2)
    return Reject();
  const auto *Operator =
      llvm::find(GuardOperators, Parts->front().getAsString().value_or(""));
  if (Operator == std::end(GuardOperators))
    return Reject();
  G.Kind = static_cast<GuardKind>(Operator - GuardOperators);
  if (G.Kind <= GuardKind::Not && Parts->size() != 2)
    return Reject();
  if (G.Kind == GuardKind::Since)
    return fromJSON(Parts->back(), G.Version, P) || Reject();
  if (G.Kind == GuardKind::Defined)
    return fromJSON(Parts->back(), G.Macro, P) || Reject();
  for (size_t I = 1; I < Parts->size(); ++I)
    if (!fromJSON((*Parts)[I], G.Operands.emplace_back(), P.index(I)))
      return false;
  return true;
}

/// Format 1 of a suite's manifest has {"since": 200} and {"all_of": [G, ...]}.
/// This rewrites such a guard, and leaves anything else for fromJSON to reject.
inline void upgradeManifestGuard(llvm::json::Value &V) {
  llvm::json::Object *Members = V.getAsObject();
  if (!Members || Members->size() != 1)
    return;
  std::string Key = Members->begin()->first.str();
  llvm::json::Value Content = std::move(Members->begin()->second);
  llvm::json::Array *Operands = Content.getAsArray();
  if (!Operands || (Key != "all_of" && Key != "any_of" && Key != "none_of")) {
    V = llvm::json::Array{Key, std::move(Content)};
    return;
  }
  llvm::for_each(*Operands, upgradeManifestGuard);
  if (Operands->empty())
    Content = Key == "all_of";
  else
    Operands->insert(Operands->begin(), Key == "all_of" ? "all" : "any");
  if (Key == "none_of")
    V = llvm::json::Array{"not", std::move(Content)};
  else
    V = std::move(Content);
}

} // namespace oclgen::abi

#endif
