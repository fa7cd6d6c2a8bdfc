// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The part of the model that --only, --profile and --used-by leave.

#ifndef OCLGEN_MODEL_SELECTION_H
#define OCLGEN_MODEL_SELECTION_H

#include "model/Model.h"
#include "model/Profile.h"

namespace oclgen {

namespace audit {
struct Audit;
} // namespace audit

/// The name that stands for all core sections in --only.
inline constexpr llvm::StringLiteral CoreName = "core";

struct Selection {
  using Names = std::set<std::string, std::less<>>;

  const Model &M;
  /// Extension names, and perhaps CoreName.
  std::optional<Names> Only = std::nullopt;
  std::optional<Profile> Device = std::nullopt;
  /// Every identifier in the kernels, and every one that pasting may make.
  std::optional<Names> Used = std::nullopt;
  /// The same for opencl_ext.h, where the kernels include it.
  Names UsedByFallbacks = {};
  /// The functions that the kernels define themselves.
  Names OwnFunctions = {};
  /// The profiles that come with oclgen, for an output that lists them.
  std::vector<Profile> Shipped = {};
  /// The release that clang's files are for, if not the default one.
  std::optional<unsigned> Clang = std::nullopt;
  /// clang's list of extensions follows the specifications, and not clang.
  bool SpecVersions = false;
  /// The triple of --target, or empty.
  std::string Triple = {};
  /// What the libraries of --missing-from have and lack.
  const audit::Audit *Library = nullptr;

  bool isWhole() const { return !Only && !Device && !Used; }
  bool includes(const Unit &U) const;
  bool mentions(llvm::StringRef Name) const;
  /// \p Guard with all that the device decides filled in. A profile does not
  /// decide StrictMacro.
  Condition resolve(Condition Guard) const;
  /// Its owner is included, its name mentioned and its guard may hold.
  bool includes(const Overload &O) const;
  /// The included overloads, in the order of the specs.
  std::vector<const Overload *> overloads() const;
};

} // namespace oclgen

#endif
