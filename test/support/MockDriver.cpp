// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Preloaded over a real driver, this makes it misbehave as the environment
// says:
//
//   MOCK_AT_START=HOW        while the platforms are listed
//   MOCK_AT_BUILD=HOW:TEXT   while a source with TEXT in it is built
//   MOCK_AT_LAUNCH=HOW:TEXT  when a kernel from such a source is launched
//   MOCK_NAME=TEXT           the device's name
//   MOCK_EXTENSIONS=TEXT     the extensions that it advertises
//   MOCK_BUILDS=FILE         gets a line for each program that is built
//   MOCK_AT_DEVICES=HOW      while the first platform's devices are listed
//   MOCK_BAD_QUERY=NUMBER    a query of clGetDeviceInfo that fails
//   MOCK_VERSION=NAME:NUMBER the one extension whose version it states
//   MOCK_BITS=NUMBER:BITS    its answer to a query for a bit field
//
// HOW is crash, exit, hang, refuse, dawdle for half a second, or poison: crash
// in the next build.
//
// The words of MOCK_DEVICE make it a lesser device that is still conformant,
// and that refuses what is beyond its limits:
//
//   flush     single precision flushes subnormals
//   truncate  arithmetic rounds toward zero; only over PoCL, and from source
//   small     no kernel takes more than 16 work-items in a group
//   narrow    a work-group has at most 4 x 2 x 1 work-items
//   embedded  the embedded profile, with 1 KB of local and of constant memory
//   bytes     images have only 8-bit channels
//   old       OpenCL 1.2, which has no clCreateProgramWithIL
//
// With "boast" it does not admit to flushing or truncating, which is a fault.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <unistd.h>

// The C++ library stays out of this file, so that a driver can load its own.

#define REAL(Name) reinterpret_cast<decltype(&(Name))>(dlsym(RTLD_NEXT, #Name))

namespace {

char *LastSource = nullptr;
bool Poisoned = false;

constexpr size_t SmallGroup = 16, NarrowGroup[] = {4, 2, 1};
constexpr cl_ulong EmbeddedMemory = 1024;
// PoCL sets the processor's rounding mode before each kernel, and restores it.
constexpr char Truncate[] =
    "#define get_global_id(n) (__builtin_ia32_ldmxcsr("
    "__builtin_ia32_stmxcsr() | 0x6000), get_global_id(n))\n";

bool is(const char *Word) {
  const char *Words = getenv("MOCK_DEVICE");
  return Words && strstr(Words, Word);
}

bool hasFormat(const cl_image_format &Format) {
  cl_channel_type Type = Format.image_channel_data_type;
  return !is("bytes") || Type == CL_UNORM_INT8 || Type == CL_SIGNED_INT8 ||
         Type == CL_UNSIGNED_INT8;
}

const char *textFor(cl_device_info Query) {
  switch (Query) {
  case CL_DEVICE_NAME:
    return getenv("MOCK_NAME");
  case CL_DEVICE_EXTENSIONS:
    return getenv("MOCK_EXTENSIONS");
  case CL_DEVICE_PROFILE:
    return is("embedded") ? "EMBEDDED_PROFILE" : nullptr;
  case CL_DEVICE_VERSION:
    return is("old") ? "OpenCL 1.2 mock" : nullptr;
  case CL_DEVICE_OPENCL_C_VERSION:
    return is("old") ? "OpenCL C 1.2 mock" : nullptr;
  default:
    return nullptr;
  }
}

/// Whether the call is to be refused.
bool misbehave(const char *Variable) {
  const char *How = getenv(Variable);
  if (!How)
    return false;
  const char *Colon = strchr(How, ':');
  if (Colon && !(LastSource && strstr(LastSource, Colon + 1)))
    return false;
  auto Is = [&](const char *Word) { return !strncmp(How, Word, strlen(Word)); };

  fprintf(stderr, "mock driver: %s\n", How);
  if (Is("crash"))
    abort();
  if (Is("exit"))
    _exit(0);
  while (Is("hang"))
    pause();
  if (Is("dawdle"))
    usleep(500000);
  Poisoned = Is("poison");
  return Is("refuse");
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are those of cl.h.

cl_int clGetPlatformIDs(cl_uint Room, cl_platform_id *Platforms,
                        cl_uint *Count) {
  misbehave("MOCK_AT_START");
  return REAL(clGetPlatformIDs)(Room, Platforms, Count);
}

cl_int clGetDeviceIDs(cl_platform_id Platform, cl_device_type Type,
                      cl_uint Room, cl_device_id *Devices, cl_uint *Count) {
  static cl_platform_id First = Platform;
  if (Platform == First && misbehave("MOCK_AT_DEVICES"))
    return CL_OUT_OF_HOST_MEMORY;
  return REAL(clGetDeviceIDs)(Platform, Type, Room, Devices, Count);
}

cl_int clGetDeviceInfo(cl_device_id Device, cl_device_info Query, size_t Room,
                       void *Value, size_t *Size) {
  auto Give = [&](const void *Answer, size_t Length) {
    if (Size)
      *Size = Length;
    if (Value)
      memcpy(Value, Answer, std::min(Room, Length));
    return CL_SUCCESS;
  };
  const char *Bad = getenv("MOCK_BAD_QUERY"), *Version = getenv("MOCK_VERSION");
  if ((Bad && strtoul(Bad, nullptr, 0) == Query) ||
      (is("old") && Query >= CL_DEVICE_NUMERIC_VERSION && Query < 0x1100))
    return CL_INVALID_VALUE;
  if (const char *Text = textFor(Query))
    return Give(Text, strlen(Text) + 1);
  if (Version && Query == CL_DEVICE_EXTENSIONS_WITH_VERSION) {
    cl_name_version Entry{};
    size_t Length = strcspn(Version, ":");
    memcpy(Entry.name, Version, std::min(Length, sizeof Entry.name - 1));
    Entry.version = strtoul(Version + Length + 1, nullptr, 0);
    return Give(&Entry, sizeof Entry);
  }
  char *Bits = getenv("MOCK_BITS");
  if (Bits && strtoul(Bits, &Bits, 0) == Query) {
    cl_bitfield Answer = strtoul(Bits + 1, nullptr, 0);
    return Give(&Answer, sizeof Answer);
  }
  if (is("narrow") && Query == CL_DEVICE_MAX_WORK_ITEM_SIZES)
    return Give(NarrowGroup, sizeof NarrowGroup);
  if (is("embedded") && (Query == CL_DEVICE_LOCAL_MEM_SIZE ||
                         Query == CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE))
    return Give(&EmbeddedMemory, sizeof EmbeddedMemory);
  cl_int Status = REAL(clGetDeviceInfo)(Device, Query, Room, Value, Size);
  if (Value && !is("boast") && Query == CL_DEVICE_SINGLE_FP_CONFIG)
    *static_cast<cl_device_fp_config *>(Value) &=
        ~((is("flush") ? CL_FP_DENORM : 0) |
          (is("truncate") ? CL_FP_ROUND_TO_NEAREST : 0));
  return Status;
}

cl_int clGetKernelWorkGroupInfo(cl_kernel Kernel, cl_device_id Device,
                                cl_kernel_work_group_info Query, size_t Room,
                                void *Value, size_t *Size) {
  cl_int Status =
      REAL(clGetKernelWorkGroupInfo)(Kernel, Device, Query, Room, Value, Size);
  if (Value && is("small") && Query == CL_KERNEL_WORK_GROUP_SIZE)
    *static_cast<size_t *>(Value) = SmallGroup;
  return Status;
}

cl_int clGetSupportedImageFormats(cl_context Context, cl_mem_flags Flags,
                                  cl_mem_object_type Type, cl_uint Room,
                                  cl_image_format *Formats, cl_uint *Count) {
  constexpr cl_uint Most = 1024;
  cl_image_format All[Most];
  cl_uint Found = 0;
  cl_int Status =
      REAL(clGetSupportedImageFormats)(Context, Flags, Type, Most, All, &Found);
  Found = std::partition(All, All + std::min(Found, Most), hasFormat) - All;
  std::copy_n(All, std::min(Room, Found), Formats);
  if (Count)
    *Count = Found;
  return Status;
}

cl_mem clCreateImage(cl_context Context, cl_mem_flags Flags,
                     const cl_image_format *Format, const cl_image_desc *Shape,
                     void *Data, cl_int *Status) {
  if (hasFormat(*Format))
    return REAL(clCreateImage)(Context, Flags, Format, Shape, Data, Status);
  *Status = CL_IMAGE_FORMAT_NOT_SUPPORTED;
  return nullptr;
}

cl_int clSetKernelArg(cl_kernel Kernel, cl_uint Index, size_t Size,
                      const void *Value) {
  if (is("embedded") && !Value && Size > EmbeddedMemory)
    return CL_OUT_OF_RESOURCES;
  return REAL(clSetKernelArg)(Kernel, Index, Size, Value);
}

cl_int clBuildProgram(cl_program Program, cl_uint Count,
                      const cl_device_id *Devices, const char *Options,
                      void(CL_CALLBACK *Notify)(cl_program, void *),
                      void *Data) {
  char All[4096];
  snprintf(All, sizeof All, "%s -cl-denorms-are-zero", Options ? Options : "");
  return REAL(clBuildProgram)(Program, Count, Devices,
                              is("flush") ? All : Options, Notify, Data);
}

cl_program clCreateProgramWithIL(cl_context Context, const void *Module,
                                 size_t Size, cl_int *Status) {
  if (!is("old"))
    return REAL(clCreateProgramWithIL)(Context, Module, Size, Status);
  *Status = CL_INVALID_OPERATION;
  return nullptr;
}

// After a tail call, dlsym would search from our caller and find this library.
[[clang::disable_tail_calls]] void *
clGetExtensionFunctionAddressForPlatform(cl_platform_id Platform,
                                         const char *Name) {
  if (is("old") && !strcmp(Name, "clCreateProgramWithILKHR"))
    return reinterpret_cast<void *>(REAL(clCreateProgramWithIL));
  return REAL(clGetExtensionFunctionAddressForPlatform)(Platform, Name);
}

cl_program clCreateProgramWithSource(cl_context Context, cl_uint Count,
                                     const char **Texts, const size_t *Lengths,
                                     cl_int *Status) {
  if (Poisoned)
    abort();
  free(LastSource);
  LastSource = strdup(Texts[0]);
  const char *Path = getenv("MOCK_BUILDS");
  if (FILE *Builds = Path ? fopen(Path, "a") : nullptr) {
    fprintf(Builds, "%d\n", getpid());
    fclose(Builds);
  }
  if (misbehave("MOCK_AT_BUILD")) {
    *Status = CL_OUT_OF_HOST_MEMORY;
    return nullptr;
  }
  if (is("truncate")) {
    const char *Both[] = {Truncate, LastSource};
    return REAL(clCreateProgramWithSource)(Context, 2, Both, nullptr, Status);
  }
  return REAL(clCreateProgramWithSource)(Context, Count, Texts, Lengths,
                                         Status);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue Queue, cl_kernel Kernel,
                              cl_uint Dimensions, const size_t *Offset,
                              const size_t *Global, const size_t *Local,
                              cl_uint Waits, const cl_event *WaitFor,
                              cl_event *Done) {
  if (misbehave("MOCK_AT_LAUNCH"))
    return CL_OUT_OF_RESOURCES;
  size_t Items = 1;
  for (cl_uint D = 0; Local && D < Dimensions; Items *= Local[D++])
    if (is("narrow") && Local[D] > NarrowGroup[D])
      return CL_INVALID_WORK_ITEM_SIZE;
  if (is("small") && Items > SmallGroup)
    return CL_INVALID_WORK_GROUP_SIZE;
  return REAL(clEnqueueNDRangeKernel)(Queue, Kernel, Dimensions, Offset, Global,
                                      Local, Waits, WaitFor, Done);
}

// NOLINTEND(readability-identifier-naming)
