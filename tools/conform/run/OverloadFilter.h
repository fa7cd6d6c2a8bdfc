// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which overloads --filter, --exclude, --sample and --shard leave.

#ifndef OCLCONFORM_RUN_OVERLOADFILTER_H
#define OCLCONFORM_RUN_OVERLOADFILTER_H

#include "suite/Suite.h"
#include "support/OverloadPattern.h"

#include "llvm/ADT/ArrayRef.h"

namespace oclconform {

/// The tests of one signature. Their guards never hold together.
using Variants = llvm::SmallVector<const Test *, 1>;

/// The name that stands for all sections of the core specification.
inline constexpr llvm::StringRef CoreName = "core";

inline llvm::StringRef extensionOf(const Test &T) {
  return T.IsExtension ? llvm::StringRef(T.Unit) : CoreName;
}

inline bool matches(const OverloadPattern &Pattern, const Test &T) {
  return Pattern.matches(T.Signature, T.Name, extensionOf(T));
}

/// The overloads whose name, signature or extension some filter matches, or
/// all if there is no filter, less the \p Excluded. A pattern that matches
/// nothing is an error.
llvm::Expected<std::vector<Variants>>
filterOverloads(const Suite &S, llvm::ArrayRef<std::string> Filters,
                llvm::ArrayRef<std::string> Excluded);

/// Keeps \p Count of them, in their order.
void keepSample(std::vector<Variants> &Overloads, size_t Count, uint64_t Seed);

struct Shard {
  /// From 1 to Count.
  unsigned Number = 1, Count = 1;

  static std::optional<Shard> parse(llvm::StringRef Text);
  /// Deals the overloads out in turn, so that shards take about as long.
  void keepOwn(std::vector<Variants> &Overloads) const;
};

} // namespace oclconform

#endif
