// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The device of a profile, as clang's configuration file for it.

#ifndef OCLCC_DEVICE_H
#define OCLCC_DEVICE_H

#include "Process.h"

namespace oclcc {

class Device {
public:
  /// \p Profile is JSON, or what "oclgen emit config" made of it.
  llvm::Error load(llvm::StringRef Profile);

  /// The file that the user knows the device by.
  std::string Name;
  std::string Configuration;
  /// Its newest OpenCL C: 120 for 1.2.
  unsigned Version = 0;
  unsigned AddressBits = 64;
  bool TakesSpirv = false;

private:
  llvm::Error readConfiguration();

  ScratchFile Emitted;
};

/// "1.2" for 120.
std::string versionName(unsigned Version);

/// 120 for text that starts with "1.2", and 0 if it starts with no version.
unsigned parseVersion(llvm::StringRef Text);

} // namespace oclcc

#endif
