// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which of the chosen overloads a device claims, and in which OpenCL C version.

#ifndef OCLCONFORM_RUN_CLAIMEDTESTS_H
#define OCLCONFORM_RUN_CLAIMEDTESTS_H

#include "run/DriverProxy.h"
#include "run/OverloadFilter.h"

namespace oclconform {

/// Those that any guard of the suite tests.
MacroSet guardMacros(const Suite &S);

/// The macros that follow from what the driver says.
MacroSet advertisedMacros(const DeviceInfo &Info, unsigned Language);

struct ClaimedTests {
  /// One for each OpenCL C version in use, the newest first. Never empty.
  std::vector<BatchRequest> Parts;
  /// Each with the reason.
  std::vector<std::pair<const Test *, std::string>> Skipped;

  void keepOnly(llvm::ArrayRef<Variants> Overloads);
  void dropSkipped(std::vector<Variants> &Overloads) const;
};

/// Gives each overload the newest version of \p Info in which it exists.
/// \p Base has the seed, the group size and the macros to assume.
llvm::Expected<ClaimedTests>
findClaimedTests(DriverProxy &Driver, const DeviceInfo &Info,
                 llvm::ArrayRef<Variants> Overloads, const CheckOptions &Base);

} // namespace oclconform

#endif
