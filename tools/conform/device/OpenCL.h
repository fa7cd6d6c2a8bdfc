// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the files of this folder share. Nothing outside it calls OpenCL.

#ifndef OCLCONFORM_DEVICE_OPENCL_H
#define OCLCONFORM_DEVICE_OPENCL_H

#include "device/Device.h"

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

namespace oclconform {

/// Owns one reference to an OpenCL object.
template <typename Object>
using Owned =
    std::unique_ptr<std::remove_pointer_t<Object>, cl_int (*)(Object)>;

/// Success, or an error such as "clFinish gave CL_OUT_OF_RESOURCES (-5)".
llvm::Error check(const llvm::Twine &Call, cl_int Status,
                  llvm::StringRef Log = "");

/// Calls one of the clGet...Info functions. \p Which is all that it takes
/// before the size.
template <typename Element, typename... Arguments>
cl_int query(std::vector<Element> &Answer, auto *Get, Arguments... Which) {
  size_t Size = 0;
  cl_int Status = Get(Which..., 0, nullptr, &Size);
  Answer.resize(Status ? 0 : Size / sizeof(Element));
  return Answer.empty() ? Status
                        : Get(Which..., Answer.size() * sizeof(Element),
                              static_cast<void *>(Answer.data()), nullptr);
}

/// Drivers pad their strings with spaces and NULs.
std::string trimmed(const std::vector<char> &Text);

/// All that the next two do not add. A query that fails is noted, and costs
/// only its own answer.
DeviceInfo describe(cl_platform_id Platform, cl_device_id Handle);
void describeFeatures(cl_device_id Handle, FeatureQueries Queries,
                      DeviceInfo &Info);
void describeImageFormats(cl_context Context, cl_device_id Handle,
                          DeviceInfo &Info);

/// \p Owner has the context and the queue, and must outlive the result.
std::unique_ptr<Program> wrapProgram(Device &Owner, cl_context Context,
                                     cl_command_queue Queue,
                                     cl_device_id Handle,
                                     Owned<cl_program> Built);

} // namespace oclconform

#endif
