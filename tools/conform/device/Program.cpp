// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Launches the kernels of a built program.

#include "device/OpenCL.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

#include <array>

using namespace llvm;

namespace oclconform {
namespace {

/// Sets the kernels' arguments, and owns their objects until they are read
/// back.
class Binder {
public:
  Binder(cl_context Context, ArrayRef<cl_kernel> Kernels)
      : Context(Context), Kernels(Kernels) {}

  Error operator()(BufferArgument &A) {
    return bind("clCreateBuffer",
                Buffers.emplace_back(upload(A.Data), &A).first);
  }
  Error operator()(const LocalArgument &A) { return set(A.Size, nullptr); }
  Error operator()(const ValueArgument &A) {
    return set(A.Data.size(), A.Data.data());
  }
  Error operator()(ImageArgument &A) {
    return bind("clCreateImage", Images.emplace_back(upload(A), &A).first);
  }
  Error operator()(const SamplerArgument &A) {
    cl_sampler Sampler =
        clCreateSampler(Context, A.Normalized, A.Addressing, A.Filter, &Status);
    Samplers.emplace_back(Sampler, clReleaseSampler);
    return bind("clCreateSampler", Sampler);
  }
  Error operator()(const PipeArgument &A) {
    return bind("clCreatePipe",
                keep(clCreatePipe(Context, 0, A.PacketSize, A.Packets, nullptr,
                                  &Status)));
  }

  Error readBack(cl_command_queue Queue) {
    for (auto &[Buffer, A] : Buffers)
      if (Error E = check("clEnqueueReadBuffer",
                          clEnqueueReadBuffer(Queue, Buffer, CL_TRUE, 0,
                                              A->Data.size(), A->Data.data(), 0,
                                              nullptr, nullptr)))
        return E;
    constexpr size_t Origin[3] = {};
    for (auto &[Image, A] : Images)
      if (Error E =
              check("clEnqueueReadImage",
                    clEnqueueReadImage(Queue, Image, CL_TRUE, Origin,
                                       regionOf(*A).data(), 0, 0,
                                       A->Data.data(), 0, nullptr, nullptr)))
        return E;
    return Error::success();
  }

private:
  Error set(size_t Size, const void *Value) {
    cl_uint Index = Next++;
    for (cl_kernel Kernel : Kernels)
      if (Error E = check("clSetKernelArg",
                          clSetKernelArg(Kernel, Index, Size, Value)))
        return E;
    return Error::success();
  }
  /// For an object that the call \p Maker has just made, or failed to make.
  Error bind(const char *Maker, const void *Object) {
    return Status ? check(Maker, Status)
                  : set(sizeof Object, static_cast<const void *>(&Object));
  }
  cl_mem keep(cl_mem Object) {
    return Memory.emplace_back(Object, clReleaseMemObject).get();
  }

  cl_mem upload(Bytes &Data) {
    return keep(clCreateBuffer(Context,
                               CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
                               Data.size(), Data.data(), &Status));
  }
  cl_mem upload(ImageArgument &A) {
    cl_image_format Format{A.ChannelOrder, A.ChannelType};
    cl_image_desc Shape{A.ObjectType, A.Width, A.Height, A.Depth, A.Layers};
    cl_mem_flags Flags = A.Access == ImageAccess::Read    ? CL_MEM_READ_ONLY
                         : A.Access == ImageAccess::Write ? CL_MEM_WRITE_ONLY
                                                          : CL_MEM_READ_WRITE;
    bool InBuffer = A.ObjectType == CL_MEM_OBJECT_IMAGE1D_BUFFER;
    if (InBuffer)
      Shape.buffer = upload(A.Data);
    return keep(clCreateImage(
        Context, Flags | (InBuffer ? 0 : CL_MEM_COPY_HOST_PTR), &Format, &Shape,
        InBuffer ? nullptr : A.Data.data(), &Status));
  }

  cl_context Context;
  ArrayRef<cl_kernel> Kernels;
  cl_int Status = CL_SUCCESS;
  cl_uint Next = 0;
  std::vector<Owned<cl_mem>> Memory;
  std::vector<Owned<cl_sampler>> Samplers;
  std::vector<std::pair<cl_mem, BufferArgument *>> Buffers;
  std::vector<std::pair<cl_mem, ImageArgument *>> Images;
};

class OpenCLProgram final : public Program {
public:
  OpenCLProgram(Device &Owner, cl_context Context, cl_command_queue Queue,
                cl_device_id Handle, Owned<cl_program> Built)
      : Owner(Owner), Context(Context), Queue(Queue), Handle(Handle),
        Built(std::move(Built)) {}

  Expected<KernelLimits> limits(StringRef Name) override {
    Expected<cl_kernel> Kernel = kernel(Name);
    if (!Kernel)
      return Kernel.takeError();
    size_t GroupSize = 0;
    cl_ulong LocalMemory = 0;
    if (Error E = check(
            "clGetKernelWorkGroupInfo",
            clGetKernelWorkGroupInfo(*Kernel, Handle, CL_KERNEL_WORK_GROUP_SIZE,
                                     sizeof GroupSize, &GroupSize, nullptr)))
      return E;
    clGetKernelWorkGroupInfo(*Kernel, Handle, CL_KERNEL_LOCAL_MEM_SIZE,
                             sizeof LocalMemory, &LocalMemory, nullptr);
    return KernelLimits{GroupSize, LocalMemory};
  }

  Expected<double> run(Launch &L) override {
    if (L.Enqueues)
      if (Error E = Owner.addDeviceQueue())
        return E;
    std::vector<std::string> Names = L.Before;
    Names.push_back(L.Kernel);
    std::vector<cl_kernel> Kernels;
    for (const std::string &Name : Names) {
      Expected<cl_kernel> Kernel = kernel(Name);
      if (!Kernel)
        return Kernel.takeError();
      Kernels.push_back(*Kernel);
    }
    Binder Bound(Context, Kernels);
    for (Argument &A : L.Arguments)
      if (Error E = std::visit(Bound, A))
        return E;
    double Seconds = 0;
    for (cl_kernel Kernel : Kernels)
      if (Error E = enqueue(Kernel, L).moveInto(Seconds))
        return E;
    if (Error E = Bound.readBack(Queue))
      return E;
    return Seconds;
  }

private:
  Expected<double> enqueue(cl_kernel Kernel, const Launch &L) {
    auto Sizes = [](const std::vector<size_t> &Given) {
      // OpenCL 1.0 takes no offset, not even one of zero.
      return all_of(Given, std::logical_not<>()) ? nullptr : Given.data();
    };
    cl_event Done = nullptr;
    if (Error E =
            check("clEnqueueNDRangeKernel",
                  clEnqueueNDRangeKernel(Queue, Kernel, L.Global.size(),
                                         Sizes(L.Offset), Sizes(L.Global),
                                         Sizes(L.Local), 0, nullptr, &Done)))
      return E;
    Owned<cl_event> Event(Done, clReleaseEvent);
    if (Error E = check("clWaitForEvents", clWaitForEvents(1, &Done)))
      return E;
    auto Time = [&](cl_profiling_info When) {
      cl_ulong Nanoseconds = 0;
      clGetEventProfilingInfo(Done, When, sizeof Nanoseconds, &Nanoseconds,
                              nullptr);
      return Nanoseconds;
    };
    return static_cast<double>(Time(CL_PROFILING_COMMAND_END) -
                               Time(CL_PROFILING_COMMAND_START)) /
           1e9;
  }

  Expected<cl_kernel> kernel(StringRef Name) {
    if (auto Known = Made.find(Name); Known != Made.end())
      return Known->second.get();
    cl_int Status = CL_SUCCESS;
    Owned<cl_kernel> Kernel(
        clCreateKernel(Built.get(), Name.str().c_str(), &Status),
        clReleaseKernel);
    if (Error E = check("clCreateKernel", Status))
      return E;
    return Made.try_emplace(Name, std::move(Kernel)).first->second.get();
  }

  Device &Owner;
  cl_context Context;
  cl_command_queue Queue;
  cl_device_id Handle;
  Owned<cl_program> Built;
  StringMap<Owned<cl_kernel>> Made;
};

} // namespace

std::array<size_t, 3> regionOf(const ImageArgument &Image) {
  if (Image.ObjectType == CL_MEM_OBJECT_IMAGE1D_ARRAY)
    return {Image.Width, Image.Layers, 1};
  if (Image.ObjectType == CL_MEM_OBJECT_IMAGE2D_ARRAY)
    return {Image.Width, Image.Height, Image.Layers};
  return {Image.Width, Image.Height, Image.Depth};
}

std::unique_ptr<Program> wrapProgram(Device &Owner, cl_context Context,
                                     cl_command_queue Queue,
                                     cl_device_id Handle,
                                     Owned<cl_program> Built) {
  return std::make_unique<OpenCLProgram>(Owner, Context, Queue, Handle,
                                         std::move(Built));
}

} // namespace oclconform
