// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Devices that are elsewhere, as clinfo describes them.

#ifndef OCLCONFORM_DEVICE_CLINFO_H
#define OCLCONFORM_DEVICE_CLINFO_H

#include "device/DeviceInfo.h"

#include "llvm/Support/Error.h"

namespace oclconform {

/// Reads what "clinfo --json" or "clinfo --raw" printed. It fills in only what
/// a profile needs, and gives at least one device. FailedQueries names the
/// answers that are missing or make no sense.
llvm::Expected<std::vector<DeviceInfo>> parseClinfo(llvm::StringRef Text);

} // namespace oclconform

#endif
