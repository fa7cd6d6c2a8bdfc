// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The only file that includes the OpenCL bindings, which are slow to compile.

#include "device/Device.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VersionTuple.h"

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/opencl.hpp>

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace oclconform {
namespace {

/// From cl_khr_spirv_queries, which is newer than some systems' headers.
constexpr cl_device_info SpirvExtensionsQuery = 0x12BA;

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
    NAMED(CL_OUT_OF_HOST_MEMORY);
    NAMED(CL_OUT_OF_RESOURCES);
#undef NAMED
  default:
    return "an error";
  }
}

Error failure(const char *Call, cl_int Status, StringRef Log = "") {
  return llvm::createStringError(
      llvm::Twine(Call) + " gave " + statusName(Status) + " (" +
      llvm::Twine(Status) + ")" + (Log.empty() ? "" : "\n") + Log);
}

/// Runs \p Body, and turns the bindings' exceptions into errors.
template <typename Result, typename Function> Result guarded(Function Body) {
  try {
    return Body();
  } catch (const cl::BuildError &E) {
    std::string Log;
    for (const auto &Entry : E.getBuildLog())
      Log += Entry.second.c_str();
    return failure(E.what(), E.err(), StringRef(Log).trim());
  } catch (const cl::Error &E) {
    return failure(E.what(), E.err());
  }
}

/// Drivers pad their strings with spaces and NULs.
std::string trimmed(const std::string &Text) {
  return StringRef(Text.c_str()).trim().str();
}

/// The newest version in text such as "SPIR-V_1.0 SPIR-V_1.2", or 0.
unsigned newestVersion(StringRef Text, StringRef Prefix) {
  unsigned Newest = 0;
  for (StringRef Rest = Text.split(Prefix).second; !Rest.empty();
       Rest = Rest.split(Prefix).second) {
    llvm::VersionTuple V;
    if (!V.tryParse(Rest.split(' ').first))
      Newest =
          std::max(Newest, V.getMajor() * 100 + V.getMinor().value_or(0) * 10);
  }
  return Newest;
}

FloatSupport floatSupport(const cl::Device &D, cl_device_info Query) {
  cl_device_fp_config Bits = 0;
  D.getInfo(Query, &Bits);
  return {(Bits & CL_FP_DENORM) != 0, (Bits & CL_FP_INF_NAN) != 0,
          (Bits & CL_FP_ROUND_TO_NEAREST) != 0};
}

void describeLanguages(const cl::Device &D, DeviceInfo &Info) {
  unsigned Stated = newestVersion(
      trimmed(D.getInfo<CL_DEVICE_OPENCL_C_VERSION>()), "OpenCL C ");
  for (unsigned Version : {100U, 110U, 120U, 200U})
    if (Version == 100 || (Version <= Stated && Stated < 300))
      Info.Languages.insert(Version);
  if (newestVersion(Info.Version, "OpenCL ") < 300)
    return;
  for (const auto &Entry : D.getInfo<CL_DEVICE_OPENCL_C_ALL_VERSIONS>())
    Info.Languages.insert(CL_VERSION_MAJOR(Entry.version) * 100 +
                          CL_VERSION_MINOR(Entry.version) * 10);
  for (const auto &Entry : D.getInfo<CL_DEVICE_OPENCL_C_FEATURES>())
    Info.Features.insert(Entry.name);
}

void describeSpirv(const cl::Device &D, DeviceInfo &Info) {
  if (newestVersion(Info.Version, "OpenCL ") < 210)
    return;
  Info.SpirvVersion =
      newestVersion(trimmed(D.getInfo<CL_DEVICE_IL_VERSION>()), "SPIR-V_");
  if (!Info.SpirvVersion || !Info.Extensions.contains("cl_khr_spirv_queries"))
    return;
  std::vector<const char *> Names;
  D.getInfo(SpirvExtensionsQuery, &Names);
  Info.SpirvExtensions.insert(Names.begin(), Names.end());
}

DeviceInfo describe(const cl::Platform &P, const cl::Device &D) {
  DeviceInfo Info;
  Info.Platform = trimmed(P.getInfo<CL_PLATFORM_NAME>());
  Info.Name = trimmed(D.getInfo<CL_DEVICE_NAME>());
  Info.Version = trimmed(D.getInfo<CL_DEVICE_VERSION>());
  Info.Driver = trimmed(D.getInfo<CL_DRIVER_VERSION>());
  Info.Embedded = trimmed(D.getInfo<CL_DEVICE_PROFILE>()) == "EMBEDDED_PROFILE";
  Info.Images = D.getInfo<CL_DEVICE_IMAGE_SUPPORT>();
  Info.AddressBits = D.getInfo<CL_DEVICE_ADDRESS_BITS>();
  Info.MaxGroupSize = D.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
  Info.LocalMemory = D.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
  std::string Extensions = trimmed(D.getInfo<CL_DEVICE_EXTENSIONS>());
  for (StringRef Name : llvm::split(Extensions, ' '))
    if (!Name.empty())
      Info.Extensions.insert(Name.str());

  Info.Single = floatSupport(D, CL_DEVICE_SINGLE_FP_CONFIG);
  if (Info.Extensions.contains("cl_khr_fp16"))
    Info.Half = floatSupport(D, CL_DEVICE_HALF_FP_CONFIG);
  if (Info.Extensions.contains("cl_khr_fp64"))
    Info.Double = floatSupport(D, CL_DEVICE_DOUBLE_FP_CONFIG);
  describeLanguages(D, Info);
  describeSpirv(D, Info);
  return Info;
}

cl::NDRange range(const std::vector<size_t> &Sizes) {
  switch (Sizes.size()) {
  case 0:
    return cl::NullRange;
  case 1:
    return {Sizes[0]};
  case 2:
    return {Sizes[0], Sizes[1]};
  default:
    return {Sizes[0], Sizes[1], Sizes[2]};
  }
}

std::array<size_t, 3> region(const ImageArgument &Image) {
  if (Image.ObjectType == CL_MEM_OBJECT_IMAGE1D_ARRAY)
    return {Image.Width, Image.Layers, 1};
  if (Image.ObjectType == CL_MEM_OBJECT_IMAGE2D_ARRAY)
    return {Image.Width, Image.Height, Image.Layers};
  return {Image.Width, Image.Height, Image.Depth};
}

/// Sets a kernel's arguments, and owns their objects until they are read back.
class Binder {
public:
  Binder(const cl::Context &Context, const cl::CommandQueue &Queue,
         cl::Kernel &Kernel)
      : Context(Context), Queue(Queue), Kernel(Kernel) {}

  void operator()(BufferArgument &A) {
    Kernel.setArg(Next++, Buffers.emplace_back(upload(A.Data), &A).first);
  }
  void operator()(const LocalArgument &A) {
    Kernel.setArg(Next++, cl::Local(A.Size));
  }
  void operator()(const ValueArgument &A) {
    Kernel.setArg(Next++, A.Data.size(), A.Data.data());
  }
  void operator()(ImageArgument &A) {
    Kernel.setArg(Next++, Images.emplace_back(upload(A), &A).first);
  }
  void operator()(const SamplerArgument &A) {
    // The bindings' constructor calls a function that OpenCL 1.2 lacks.
    cl_int Status = CL_SUCCESS;
    Samplers.emplace_back(clCreateSampler(Context(), A.Normalized, A.Addressing,
                                          A.Filter, &Status));
    cl::detail::errHandler(Status, "clCreateSampler");
    Kernel.setArg(Next++, Samplers.back());
  }

  void readBack() {
    for (auto &[Buffer, A] : Buffers)
      Queue.enqueueReadBuffer(Buffer, CL_TRUE, 0, A->Data.size(),
                              A->Data.data());
    for (auto &[Image, A] : Images)
      Queue.enqueueReadImage(Image, CL_TRUE, {0, 0, 0}, region(*A), 0, 0,
                             A->Data.data());
  }

private:
  cl::Buffer upload(Bytes &Data) {
    return {Context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, Data.size(),
            Data.data()};
  }

  /// The bindings have a class for each image type; any of them holds this.
  cl::Image2D upload(ImageArgument &A) {
    cl_image_format Format{A.ChannelOrder, A.ChannelType};
    cl_image_desc Shape{A.ObjectType, A.Width, A.Height, A.Depth, A.Layers};
    bool InBuffer = A.ObjectType == CL_MEM_OBJECT_IMAGE1D_BUFFER;
    if (InBuffer)
      Shape.buffer = Backing.emplace_back(upload(A.Data))();
    cl_int Status = CL_SUCCESS;
    cl::Image2D Image(clCreateImage(
        Context(), CL_MEM_READ_WRITE | (InBuffer ? 0 : CL_MEM_COPY_HOST_PTR),
        &Format, &Shape, InBuffer ? nullptr : A.Data.data(), &Status));
    cl::detail::errHandler(Status, "clCreateImage");
    return Image;
  }

  const cl::Context &Context;
  const cl::CommandQueue &Queue;
  cl::Kernel &Kernel;
  cl_uint Next = 0;
  std::vector<cl::Buffer> Backing;
  std::vector<std::pair<cl::Buffer, BufferArgument *>> Buffers;
  std::vector<std::pair<cl::Image2D, ImageArgument *>> Images;
  std::vector<cl::Sampler> Samplers;
};

class OpenCLProgram final : public Program {
public:
  OpenCLProgram(cl::Context Context, cl::CommandQueue Queue, cl::Program Built)
      : Context(std::move(Context)), Queue(std::move(Queue)),
        Built(std::move(Built)) {}

  Expected<double> run(Launch &L) override {
    return guarded<Expected<double>>([&] {
      cl::Kernel Kernel(Built, L.Kernel.c_str());
      Binder Bound(Context, Queue, Kernel);
      for (Argument &A : L.Arguments)
        std::visit(Bound, A);
      cl::Event Done;
      Queue.enqueueNDRangeKernel(Kernel, range(L.Offset), range(L.Global),
                                 range(L.Local), nullptr, &Done);
      Done.wait();
      Bound.readBack();
      cl_ulong Start = Done.getProfilingInfo<CL_PROFILING_COMMAND_START>();
      cl_ulong End = Done.getProfilingInfo<CL_PROFILING_COMMAND_END>();
      return static_cast<double>(End - Start) / 1e9;
    });
  }

private:
  cl::Context Context;
  cl::CommandQueue Queue;
  cl::Program Built;
};

class OpenCLDevice final : public Device {
  using Built = Expected<std::unique_ptr<Program>>;

public:
  OpenCLDevice(const cl::Platform &P, const cl::Device &D)
      : Handle(D), Info(describe(P, D)) {}

  const DeviceInfo &info() const override { return Info; }

  Built buildSource(StringRef Source, StringRef Options) override {
    return guarded<Built>(
        [&] { return build(cl::Program(context(), Source.str()), Options); });
  }

  Built buildSpirv(StringRef Module, StringRef Options,
                   const SpecConstants &Constants) override {
    if (Error E = requireSpirv(Info))
      return E;
    return guarded<Built>([&] {
      cl::Program P(context(), std::vector<char>(Module.begin(), Module.end()));
      for (const auto &[Id, Value] : Constants)
        P.setSpecializationConstant(Id, Value.size(), Value.data());
      return build(P, Options);
    });
  }

  Error addDeviceQueue() override {
    return guarded<Error>([&] {
      DeviceQueue = cl::DeviceCommandQueue::makeDefault(context(), Handle);
      return Error::success();
    });
  }

  Error compile(StringRef Source, StringRef Options) override {
    return guarded<Error>([&] {
      cl::Program(context(), Source.str()).compile(Options.str().c_str());
      return Error::success();
    });
  }

private:
  /// Made on first use, so that listing devices starts none of them.
  const cl::Context &context() {
    if (!Context()) {
      Context = cl::Context(Handle);
      Queue = cl::CommandQueue(Context, Handle, CL_QUEUE_PROFILING_ENABLE);
    }
    return Context;
  }

  std::unique_ptr<Program> build(const cl::Program &P, StringRef Options) {
    P.build(Handle, Options.str().c_str());
    // Some drivers find an undefined function only when they make a kernel.
    std::string Names = trimmed(P.getInfo<CL_PROGRAM_KERNEL_NAMES>());
    for (StringRef Name : llvm::split(Names, ';'))
      if (!Name.empty())
        cl::Kernel Made(P, Name.str().c_str());
    return std::make_unique<OpenCLProgram>(Context, Queue, P);
  }

  cl::Device Handle;
  DeviceInfo Info;
  cl::Context Context;
  cl::CommandQueue Queue;
  cl::DeviceCommandQueue DeviceQueue;
};

} // namespace

Expected<std::vector<std::unique_ptr<Device>>> Device::all() {
  using Devices = std::vector<std::unique_ptr<Device>>;
  constexpr const char *Advice =
      "; install your device's driver, or one for the CPU (on Debian, "
      "pocl-opencl-icd). If OCL_ICD_VENDORS is set, it must name a driver";

  cl_uint Count = 0;
  if (clGetPlatformIDs(0, nullptr, &Count) != CL_SUCCESS || !Count)
    return llvm::createStringError(llvm::Twine("no OpenCL platform was found") +
                                   Advice);
  return guarded<Expected<Devices>>([&]() -> Expected<Devices> {
    std::vector<cl::Platform> Platforms;
    cl::Platform::get(&Platforms);
    Devices Found;
    for (const cl::Platform &P : Platforms) {
      std::vector<cl::Device> Handles;
      P.getDevices(CL_DEVICE_TYPE_ALL, &Handles);
      for (const cl::Device &D : Handles)
        Found.push_back(std::make_unique<OpenCLDevice>(P, D));
    }
    if (Found.empty())
      return llvm::createStringError(
          llvm::Twine("no OpenCL platform has a device") + Advice);
    return Found;
  });
}

} // namespace oclconform
