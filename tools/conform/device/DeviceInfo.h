// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a driver says about a device.

#ifndef OCLCONFORM_DEVICE_DEVICEINFO_H
#define OCLCONFORM_DEVICE_DEVICEINFO_H

#include "device/Launch.h"

#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <map>
#include <set>

namespace oclconform {

/// What a device's arithmetic has for one floating-point type.
struct FloatSupport {
  bool Denormals = false, InfNaN = false, RoundToNearest = false;
};

/// The numbers are those of cl.h.
struct ImageFormat {
  uint32_t ObjectType = 0, ChannelOrder = 0, ChannelType = 0;
  ImageAccess Access = ImageAccess::Read;

  auto operator<=>(const ImageFormat &) const = default;
};

/// The newest version in text such as "SPIR-V_1.0 SPIR-V_1.2", or 0.
unsigned newestVersion(llvm::StringRef Text, llvm::StringRef Prefix);
/// The versions that a CL_DEVICE_OPENCL_C_VERSION implies.
std::set<unsigned> languagesUpTo(llvm::StringRef Stated);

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

  bool LittleEndian = true;
  /// For each of three dimensions.
  std::vector<size_t> MaxGroupSizes = {1, 1, 1};
  size_t ConstantMemory = 0;
  /// As CL_MAKE_VERSION packs them. Empty where the driver has no way to tell.
  std::map<std::string, uint32_t> ExtensionVersions;
  std::set<ImageFormat> ImageFormats;
  /// What the driver would not say. The least that a device has stands in.
  std::vector<std::string> FailedQueries;

  /// For a work-group of one dimension.
  size_t longestGroup() const {
    return std::min(MaxGroupSize, MaxGroupSizes[0]);
  }
  unsigned apiVersion() const { return newestVersion(Version, "OpenCL "); }
};

/// "1.2" for 120.
inline std::string versionText(unsigned Version) {
  return std::to_string(Version / 100) + "." +
         std::to_string(Version / 10 % 10);
}

} // namespace oclconform

#endif
