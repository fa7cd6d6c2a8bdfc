// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The JSON in which a DriverProxy and its children pass things to each other.

#ifndef OCLCONFORM_RUN_MESSAGES_H
#define OCLCONFORM_RUN_MESSAGES_H

#include "batch/BatchProgram.h"

#include "llvm/Support/JSON.h"

namespace oclconform {

struct DeviceList {
  std::vector<DeviceInfo> Devices;
  /// As in Device::List.
  std::vector<std::string> Problems;
};

/// What tells one device from another, for a run's fingerprint.
llvm::json::Value identityOf(const DeviceInfo &Info);

llvm::json::Value toJSON(const DeviceList &List);
llvm::json::Value toJSON(const DeviceInfo &Info);
llvm::json::Value toJSON(const CheckOptions &Options);
llvm::json::Value toJSON(const Outcome &O);

bool fromJSON(const llvm::json::Value &V, DeviceList &List, llvm::json::Path P);
bool fromJSON(const llvm::json::Value &V, DeviceInfo &Info, llvm::json::Path P);
bool fromJSON(const llvm::json::Value &V, CheckOptions &Options,
              llvm::json::Path P);
bool fromJSON(const llvm::json::Value &V, Outcome &O, llvm::json::Path P);

} // namespace oclconform

#endif
