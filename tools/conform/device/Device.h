// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds and runs kernels. The OpenCL headers stay behind this interface.

#ifndef OCLCONFORM_DEVICE_DEVICE_H
#define OCLCONFORM_DEVICE_DEVICE_H

#include "abi/SuiteFormat.h"
#include "device/DeviceInfo.h"
#include "device/Launch.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <map>

namespace oclconform {

using FeatureQueries = llvm::ArrayRef<oclgen::abi::FeatureQuery>;

/// The bytes of each specialization constant, by its id.
using SpecConstants = std::map<uint32_t, Bytes>;

struct KernelLimits {
  /// The most work-items in a work-group, which may be fewer than the device's.
  size_t GroupSize = 0;
  /// What the kernel uses before it is given any.
  size_t LocalMemory = 0;
};

/// It must not outlive its device.
class Program {
public:
  virtual ~Program() = default;

  virtual llvm::Expected<KernelLimits> limits(llvm::StringRef Kernel) = 0;

  /// Runs a kernel and reads its buffers and images back into \p L. Gives the
  /// seconds that the device spent in it.
  virtual llvm::Expected<double> run(Launch &L) = 0;
};

class Device {
public:
  struct List {
    /// Only their info() may be used, and it has no image formats and
    /// none of the features that only open() asks for.
    std::vector<std::unique_ptr<Device>> Devices;
    /// Why a platform's devices are missing.
    std::vector<std::string> Problems;

    std::vector<DeviceInfo> infos() const;
  };

  /// The devices of every platform. It is an error if there are none.
  static llvm::Expected<List> all();

  /// The device with this number in all(), or the only one with this text in
  /// its platform's or its own name. The first if \p Selector is empty.
  static llvm::Expected<std::unique_ptr<Device>>
  open(llvm::StringRef Selector, FeatureQueries Queries = {});

  virtual ~Device() = default;

  virtual const DeviceInfo &info() const = 0;

  /// The error of a failed build holds the driver's log.
  virtual llvm::Expected<std::unique_ptr<Program>>
  buildSource(llvm::StringRef Source, llvm::StringRef Options) = 0;
  virtual llvm::Expected<std::unique_ptr<Program>>
  buildSpirv(llvm::StringRef Module, llvm::StringRef Options,
             const SpecConstants &Constants = {}) = 0;

  /// Makes the queue that get_default_queue() gives a kernel.
  virtual llvm::Error addDeviceQueue() = 0;

  /// Compiles without linking, so an undefined function is no error.
  virtual llvm::Error compile(llvm::StringRef Source,
                              llvm::StringRef Options) = 0;

private:
  /// Makes a context and a queue, which listing the devices must not.
  virtual llvm::Error start(FeatureQueries Queries) = 0;
};

/// The number of the device that Device::open would take for \p Selector.
llvm::Expected<size_t> chooseDevice(llvm::ArrayRef<DeviceInfo> Devices,
                                    llvm::StringRef Selector);

/// An error that says what to install, if the device takes no SPIR-V.
llvm::Error requireSpirv(const DeviceInfo &Info);

} // namespace oclconform

#endif
