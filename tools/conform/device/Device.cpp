// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the devices, and builds programs for one.

#include "device/OpenCL.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

StringRef statusName(cl_int Status) {
  switch (Status) {
#define NAMED(Name)                                                            \
  case Name:                                                                   \
    return #Name
    NAMED(CL_BUILD_PROGRAM_FAILURE);
    NAMED(CL_COMPILE_PROGRAM_FAILURE);
    NAMED(CL_IMAGE_FORMAT_NOT_SUPPORTED);
    NAMED(CL_INVALID_ARG_INDEX);
    NAMED(CL_INVALID_ARG_SIZE);
    NAMED(CL_INVALID_BINARY);
    NAMED(CL_INVALID_BUILD_OPTIONS);
    NAMED(CL_INVALID_KERNEL_ARGS);
    NAMED(CL_INVALID_KERNEL_NAME);
    NAMED(CL_INVALID_OPERATION);
    NAMED(CL_INVALID_PROGRAM_EXECUTABLE);
    NAMED(CL_INVALID_SPEC_ID);
    NAMED(CL_INVALID_VALUE);
    NAMED(CL_INVALID_WORK_GROUP_SIZE);
    NAMED(CL_INVALID_WORK_ITEM_SIZE);
    NAMED(CL_OUT_OF_HOST_MEMORY);
    NAMED(CL_OUT_OF_RESOURCES);
#undef NAMED
  default:
    return "an error";
  }
}

class OpenCLDevice final : public Device {
  using Built = Expected<std::unique_ptr<Program>>;

public:
  OpenCLDevice(cl_platform_id Platform, cl_device_id Handle)
      : Platform(Platform), Handle(Handle), Info(describe(Platform, Handle)) {}

  const DeviceInfo &info() const override { return Info; }

  Built buildSource(StringRef Source, StringRef Options) override {
    Expected<Owned<cl_program>> P = fromSource(Source);
    return P ? build(std::move(*P), Options) : P.takeError();
  }

  Built buildSpirv(StringRef Module, StringRef Options,
                   const SpecConstants &Constants) override {
    if (Error E = requireSpirv(Info))
      return E;
    auto *Create = &clCreateProgramWithIL;
    if (Info.apiVersion() < 210)
      Create = reinterpret_cast<decltype(Create)>(
          clGetExtensionFunctionAddressForPlatform(Platform,
                                                   "clCreateProgramWithILKHR"));
    if (!Create)
      return createStringError("the driver has no clCreateProgramWithILKHR");
    cl_int Status = CL_SUCCESS;
    Owned<cl_program> P(
        Create(Context.get(), Module.data(), Module.size(), &Status),
        clReleaseProgram);
    if (Error E = check("clCreateProgramWithIL", Status))
      return E;
    for (const auto &[Id, Value] : Constants)
      if (Error E = check("clSetProgramSpecializationConstant",
                          clSetProgramSpecializationConstant(
                              P.get(), Id, Value.size(), Value.data())))
        return E;
    return build(std::move(P), Options);
  }

  Error addDeviceQueue() override {
    if (DeviceQueue)
      return Error::success();
    constexpr cl_queue_properties Properties[] = {
        CL_QUEUE_PROPERTIES,
        CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE |
            CL_QUEUE_ON_DEVICE | CL_QUEUE_ON_DEVICE_DEFAULT,
        0};
    cl_int Status = CL_SUCCESS;
    DeviceQueue.reset(clCreateCommandQueueWithProperties(Context.get(), Handle,
                                                         Properties, &Status));
    return check("clCreateCommandQueueWithProperties", Status);
  }

  Error compile(StringRef Source, StringRef Options) override {
    Expected<Owned<cl_program>> P = fromSource(Source);
    if (!P)
      return P.takeError();
    return checkBuild("clCompileProgram", P->get(),
                      clCompileProgram(P->get(), 1, &Handle,
                                       Options.str().c_str(), 0, nullptr,
                                       nullptr, nullptr, nullptr));
  }

private:
  Error start(FeatureQueries Queries) override {
    describeFeatures(Handle, Queries, Info);
    cl_int Status = CL_SUCCESS;
    Context.reset(
        clCreateContext(nullptr, 1, &Handle, nullptr, nullptr, &Status));
    if (Error E = check("clCreateContext", Status))
      return E;
    if (Info.Images)
      describeImageFormats(Context.get(), Handle, Info);
    Queue.reset(clCreateCommandQueue(Context.get(), Handle,
                                     CL_QUEUE_PROFILING_ENABLE, &Status));
    return check("clCreateCommandQueue", Status);
  }

  Expected<Owned<cl_program>> fromSource(StringRef Source) {
    std::string Terminated = Source.str();
    const char *Text = Terminated.c_str();
    size_t Length = Terminated.size();
    cl_int Status = CL_SUCCESS;
    Owned<cl_program> P(
        clCreateProgramWithSource(Context.get(), 1, &Text, &Length, &Status),
        clReleaseProgram);
    if (Error E = check("clCreateProgramWithSource", Status))
      return E;
    return P;
  }

  Error checkBuild(const char *Call, cl_program P, cl_int Status) {
    std::vector<char> Log;
    if (Status)
      query(Log, clGetProgramBuildInfo, P, Handle, CL_PROGRAM_BUILD_LOG);
    return check(Call, Status, trimmed(Log));
  }

  Built build(Owned<cl_program> P, StringRef Options) {
    if (Error E =
            checkBuild("clBuildProgram", P.get(),
                       clBuildProgram(P.get(), 1, &Handle,
                                      Options.str().c_str(), nullptr, nullptr)))
      return E;
    std::vector<char> Answer;
    query(Answer, clGetProgramInfo, P.get(), CL_PROGRAM_KERNEL_NAMES);
    std::string Names = trimmed(Answer);
    std::unique_ptr<Program> Whole =
        wrapProgram(*this, Context.get(), Queue.get(), Handle, std::move(P));
    // Some drivers find an undefined function only when they make a kernel.
    for (StringRef Name : split(Names, ';'))
      if (!Name.empty())
        if (Error E = Whole->limits(Name).takeError())
          return E;
    return Whole;
  }

  cl_platform_id Platform;
  cl_device_id Handle;
  DeviceInfo Info;
  Owned<cl_context> Context{nullptr, clReleaseContext};
  Owned<cl_command_queue> Queue{nullptr, clReleaseCommandQueue},
      DeviceQueue{nullptr, clReleaseCommandQueue};
};

} // namespace

Error check(const Twine &Call, cl_int Status, StringRef Log) {
  if (Status == CL_SUCCESS)
    return Error::success();
  return createStringError(Call + " gave " + statusName(Status) + " (" +
                           Twine(Status) + ")" + (Log.empty() ? "" : "\n") +
                           Log);
}

Expected<Device::List> Device::all() {
  constexpr const char *Advice =
      "; install your device's driver, or one for the CPU (on Debian, "
      "pocl-opencl-icd). If OCL_ICD_VENDORS is set, it must name a driver";

  cl_uint Count = 0;
  clGetPlatformIDs(0, nullptr, &Count);
  std::vector<cl_platform_id> Platforms(Count);
  if (!Count || clGetPlatformIDs(Count, Platforms.data(), nullptr))
    return createStringError(Twine("no OpenCL platform was found") + Advice);

  List Found;
  for (cl_platform_id Platform : Platforms) {
    cl_int Status =
        clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &Count);
    std::vector<cl_device_id> Handles(Status ? 0 : Count);
    if (!Handles.empty())
      Status = clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, Count,
                              Handles.data(), nullptr);
    if (!Status) {
      for (cl_device_id Handle : Handles)
        Found.Devices.push_back(
            std::make_unique<OpenCLDevice>(Platform, Handle));
    } else if (Status != CL_DEVICE_NOT_FOUND) {
      std::vector<char> Name;
      query(Name, clGetPlatformInfo, Platform, CL_PLATFORM_NAME);
      Found.Problems.push_back(toString(check(
          "the platform '" + trimmed(Name) + "' is left out: clGetDeviceIDs",
          Status)));
    }
  }
  if (!Found.Devices.empty())
    return Found;
  return createStringError(Twine("no OpenCL platform has a device") + Advice +
                           (Found.Problems.empty() ? "" : "\n") +
                           join(Found.Problems, "\n"));
}

} // namespace oclconform
