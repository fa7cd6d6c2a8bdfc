// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The images that a test can be given on a device.

#ifndef OCLCONFORM_REFERENCE_IMAGEFORMATS_H
#define OCLCONFORM_REFERENCE_IMAGEFORMATS_H

#include "device/DeviceInfo.h"
#include "suite/Suite.h"

namespace oclconform {

struct ImageKind {
  llvm::StringLiteral Name;
  uint32_t ObjectType;
  unsigned Dimensions;
  bool Arrayed = false, Depth = false;
};

/// Of the first argument. Null if that is no image, or a multisampled one,
/// which only OpenGL can make.
const ImageKind *imageKindOf(const Test &T);

struct PixelFormat {
  ImageFormat Format;
  /// What a channel is stored as. In an integer, a float is normalized.
  ScalarType Channel;
};

/// The formats in which the device has the image of \p T, among those that its
/// reference knows.
std::vector<PixelFormat> usableFormats(const Test &T, const DeviceInfo &Device);

/// What the device lacks to have the images of \p T. Empty if nothing.
std::string missingForImages(const Test &T, const DeviceInfo &Device);

} // namespace oclconform

#endif
