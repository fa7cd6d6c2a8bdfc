// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One run of a kernel, as plain data.

#ifndef OCLCONFORM_DEVICE_LAUNCH_H
#define OCLCONFORM_DEVICE_LAUNCH_H

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace oclconform {

using Bytes = std::vector<uint8_t>;

/// Global or constant memory. After the run, Data is what the kernel left.
struct BufferArgument {
  Bytes Data;
};

struct LocalArgument {
  size_t Size = 0;
};

/// A scalar or vector passed by value.
struct ValueArgument {
  Bytes Data;
};

enum class ImageAccess : uint8_t { Read, Write, ReadWrite };

/// The numbers are those of cl.h. After the run, Data is what the kernel left.
struct ImageArgument {
  uint32_t ObjectType = 0, ChannelOrder = 0, ChannelType = 0;
  size_t Width = 1, Height = 1, Depth = 1, Layers = 1;
  /// Tightly packed.
  Bytes Data;
  ImageAccess Access = ImageAccess::ReadWrite;
};

/// All of an image, as clEnqueueReadImage takes it.
std::array<size_t, 3> regionOf(const ImageArgument &Image);

/// The numbers are those of cl.h.
struct SamplerArgument {
  bool Normalized = false;
  uint32_t Addressing = 0, Filter = 0;
};

/// A new, empty pipe.
struct PipeArgument {
  uint32_t PacketSize = 0, Packets = 0;
};

using Argument = std::variant<BufferArgument, LocalArgument, ValueArgument,
                              ImageArgument, SamplerArgument, PipeArgument>;

struct Launch {
  std::string Kernel;
  /// One number for each dimension. Local and Offset may be empty.
  std::vector<size_t> Global, Local, Offset;
  std::vector<Argument> Arguments;
  /// Kernels that run first, one after another, on the very same arguments.
  std::vector<std::string> Before = {};
  /// The kernels use the device's default queue.
  bool Enqueues = false;
};

} // namespace oclconform

#endif
