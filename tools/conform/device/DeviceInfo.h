// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a driver says about a device.

#ifndef OCLCONFORM_DEVICE_DEVICEINFO_H
#define OCLCONFORM_DEVICE_DEVICEINFO_H

#include <set>
#include <string>

namespace oclconform {

/// What a device's arithmetic has for one floating-point type.
struct FloatSupport {
  bool Denormals = false, InfNaN = false, RoundToNearest = false;
};

/// Versions are written as __OPENCL_C_VERSION__ writes them: 120 for 1.2.
struct DeviceInfo {
  std::string Platform, Name, Version, Driver;
  bool Embedded = false, Images = false;
  unsigned AddressBits = 64;
  size_t MaxGroupSize = 1, LocalMemory = 0;
  FloatSupport Half, Single, Double;
  std::set<std::string> Extensions, Features;
  /// The OpenCL C versions. Never empty.
  std::set<unsigned> Languages;
  /// The newest SPIR-V that it takes, or 0.
  unsigned SpirvVersion = 0;
  /// Empty also where the driver has no way to tell.
  std::set<std::string> SpirvExtensions;
};

/// "1.2" for 120.
inline std::string versionText(unsigned Version) {
  return std::to_string(Version / 100) + "." +
         std::to_string(Version / 10 % 10);
}

} // namespace oclconform

#endif
