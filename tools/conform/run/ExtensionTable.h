// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How much of each extension a driver really has.

#ifndef OCLCONFORM_RUN_EXTENSIONTABLE_H
#define OCLCONFORM_RUN_EXTENSIONTABLE_H

#include "run/DriverProxy.h"
#include "run/OverloadFilter.h"

namespace oclconform {

struct ExtensionSupport {
  bool Advertised = false, Defined = false;
  /// Of a few of its overloads. Unset if the suite has none that could exist.
  std::optional<bool> Declared, Links;

  bool isConsistent() const {
    return Defined == Advertised && Declared.value_or(Defined) == Defined &&
           Links.value_or(Defined) == Defined;
  }
};

struct ExtensionTable {
  unsigned Language = 0;
  /// Advertised, or defined by the compiler.
  MacroSet Features;
  std::map<std::string, ExtensionSupport> Extensions;
};

/// Looks at the extensions of \p Overloads in the newest OpenCL C of \p Info,
/// and with \p AllAdvertised also at those that the suite does not know.
llvm::Expected<ExtensionTable>
probeExtensions(DriverProxy &Driver, const DeviceInfo &Info,
                llvm::ArrayRef<Variants> Overloads, bool AllAdvertised);

} // namespace oclconform

#endif
