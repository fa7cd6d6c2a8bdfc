// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns OpenCL C into a program, on the device or through a SPIR-V compiler.

#ifndef OCLCONFORM_RUN_BUILDER_H
#define OCLCONFORM_RUN_BUILDER_H

#include "device/Device.h"

namespace oclconform {

/// "CL1.2" for 120.
std::string standardName(unsigned Language);

struct Builder {
  /// A shell command; empty to build from source.
  std::string SpirvCompiler;
  /// For the driver.
  std::string Options;
  /// Text that goes before every source.
  std::string Included;

  llvm::Expected<std::unique_ptr<Program>>
  build(Device &D, llvm::StringRef Source, unsigned Language) const;
  /// Only the first half of building from source.
  llvm::Error compile(Device &D, llvm::StringRef Source,
                      unsigned Language) const;

  /// All that the driver is given from source.
  std::string driverOptions(unsigned Language) const;
  /// How to do by hand what build() does to \p File.
  std::string instructions(llvm::StringRef File, unsigned Language) const;
};

} // namespace oclconform

#endif
