// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Asks a driver about a device.

#include "device/OpenCL.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VersionTuple.h"

#include <CL/cl_ext.h>

using namespace llvm;

namespace oclconform {
namespace {

/// From cl_khr_spirv_queries, which is newer than some systems' headers.
constexpr cl_device_info SpirvExtensionsQuery = 0x12BA;

struct Asker {
  cl_device_id Handle;
  DeviceInfo &Info;

  template <typename T> std::vector<T> list(cl_device_info Query) {
    std::vector<T> Answer;
    cl_int Status = query(Answer, clGetDeviceInfo, Handle, Query);
    if (!Status)
      return Answer;
    Info.FailedQueries.push_back(
        toString(check("clGetDeviceInfo(0x" + utohexstr(Query) + ")", Status)));
    return {};
  }
  template <typename T> T number(cl_device_info Query, T Otherwise = 0) {
    std::vector<T> Answer = list<T>(Query);
    return Answer.empty() ? Otherwise : Answer.front();
  }
  std::string text(cl_device_info Query) { return trimmed(list<char>(Query)); }

  FloatSupport floatSupport(cl_device_info Query) {
    auto Bits = number<cl_device_fp_config>(Query);
    return {(Bits & CL_FP_DENORM) != 0, (Bits & CL_FP_INF_NAN) != 0,
            (Bits & CL_FP_ROUND_TO_NEAREST) != 0};
  }
};

void describeLimits(Asker Ask, DeviceInfo &Info) {
  Info.AddressBits = Ask.number<cl_uint>(CL_DEVICE_ADDRESS_BITS, 64);
  Info.LittleEndian = Ask.number<cl_bool>(CL_DEVICE_ENDIAN_LITTLE, CL_TRUE);
  Info.MaxGroupSize = Ask.number<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE, 1);
  Info.MaxGroupSizes = Ask.list<size_t>(CL_DEVICE_MAX_WORK_ITEM_SIZES);
  Info.MaxGroupSizes.resize(3, 1);
  Info.LocalMemory = Ask.number<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE, 1024);
  Info.ConstantMemory =
      Ask.number<cl_ulong>(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, 1024);
}

void describeLanguages(Asker Ask, DeviceInfo &Info) {
  Info.Languages = languagesUpTo(Ask.text(CL_DEVICE_OPENCL_C_VERSION));
  if (Info.apiVersion() < 300)
    return;
  for (const auto &Entry :
       Ask.list<cl_name_version>(CL_DEVICE_OPENCL_C_ALL_VERSIONS))
    Info.Languages.insert(CL_VERSION_MAJOR(Entry.version) * 100 +
                          CL_VERSION_MINOR(Entry.version) * 10);
  for (const auto &Entry :
       Ask.list<cl_name_version>(CL_DEVICE_OPENCL_C_FEATURES))
    Info.Features.insert(Entry.name);
}

void describeExtensions(Asker Ask, DeviceInfo &Info) {
  std::string Extensions = Ask.text(CL_DEVICE_EXTENSIONS);
  for (StringRef Name : split(Extensions, ' '))
    if (!Name.empty())
      Info.Extensions.insert(Name.str());
  if (Info.apiVersion() >= 300 ||
      Info.Extensions.contains("cl_khr_extended_versioning"))
    for (const auto &Entry :
         Ask.list<cl_name_version>(CL_DEVICE_EXTENSIONS_WITH_VERSION))
      Info.ExtensionVersions.insert({Entry.name, Entry.version});
}

void describeSpirv(Asker Ask, DeviceInfo &Info) {
  if (Info.apiVersion() < 210 && !Info.Extensions.contains("cl_khr_il_program"))
    return;
  Info.SpirvVersion = newestVersion(Ask.text(CL_DEVICE_IL_VERSION), "SPIR-V_");
  if (Info.SpirvVersion && Info.Extensions.contains("cl_khr_spirv_queries"))
    for (const char *Name : Ask.list<const char *>(SpirvExtensionsQuery))
      Info.SpirvExtensions.insert(Name);
}

} // namespace

std::string trimmed(const std::vector<char> &Text) {
  return StringRef(Text.data(), Text.size()).split('\0').first.trim().str();
}

unsigned newestVersion(StringRef Text, StringRef Prefix) {
  unsigned Newest = 0;
  for (StringRef Rest = Text.split(Prefix).second; !Rest.empty();
       Rest = Rest.split(Prefix).second) {
    VersionTuple V;
    if (!V.tryParse(Rest.split(' ').first))
      Newest =
          std::max(Newest, V.getMajor() * 100 + V.getMinor().value_or(0) * 10);
  }
  return Newest;
}

std::set<unsigned> languagesUpTo(StringRef Stated) {
  unsigned Newest = newestVersion(Stated, "OpenCL C ");
  std::set<unsigned> Languages = {100};
  for (unsigned Version : {110U, 120U, 200U})
    // From 3.0 on, 2.0 is optional.
    if (Version <= Newest && (Version < 200 || Newest < 300))
      Languages.insert(Version);
  return Languages;
}

DeviceInfo describe(cl_platform_id Platform, cl_device_id Handle) {
  DeviceInfo Info;
  Asker Ask{Handle, Info};
  std::vector<char> Name;
  query(Name, clGetPlatformInfo, Platform, CL_PLATFORM_NAME);
  Info.Platform = trimmed(Name);
  Info.Name = Ask.text(CL_DEVICE_NAME);
  Info.Version = Ask.text(CL_DEVICE_VERSION);
  Info.Driver = Ask.text(CL_DRIVER_VERSION);
  Info.Embedded = Ask.text(CL_DEVICE_PROFILE) == "EMBEDDED_PROFILE";
  Info.Images = Ask.number<cl_bool>(CL_DEVICE_IMAGE_SUPPORT);
  describeLimits(Ask, Info);
  describeExtensions(Ask, Info);
  Info.Single = Ask.floatSupport(CL_DEVICE_SINGLE_FP_CONFIG);
  if (Info.Extensions.contains("cl_khr_fp16"))
    Info.Half = Ask.floatSupport(CL_DEVICE_HALF_FP_CONFIG);
  if (Info.Extensions.contains("cl_khr_fp64"))
    Info.Double = Ask.floatSupport(CL_DEVICE_DOUBLE_FP_CONFIG);
  describeLanguages(Ask, Info);
  describeSpirv(Ask, Info);
  return Info;
}

void describeFeatures(cl_device_id Handle, FeatureQueries Queries,
                      DeviceInfo &Info) {
  for (const auto &[Number, Extensions, Features] : Queries) {
    if (!set_is_subset(Extensions, Info.Extensions))
      continue;
    auto Answer = Asker{Handle, Info}.number<cl_bitfield>(Number);
    for (const auto &[Name, Position] : Features)
      if (Answer >> Position & 1)
        Info.Features.insert(Name);
  }
}

void describeImageFormats(cl_context Context, cl_device_id Handle,
                          DeviceInfo &Info) {
  constexpr std::pair<ImageAccess, cl_mem_flags> Accesses[] = {
      {ImageAccess::Read, CL_MEM_READ_ONLY},
      {ImageAccess::Write, CL_MEM_WRITE_ONLY},
      {ImageAccess::ReadWrite, CL_MEM_KERNEL_READ_AND_WRITE}};
  // Before 2.0, the embedded profile need not write to arrays of 2D images.
  bool WritesArrays =
      !Info.Embedded || Info.apiVersion() >= 200 ||
      Info.Extensions.contains("cles_khr_2d_image_array_writes");
  bool Has3D = Asker{Handle, Info}.number<size_t>(CL_DEVICE_IMAGE3D_MAX_WIDTH);
  for (cl_mem_object_type Object = CL_MEM_OBJECT_IMAGE2D;
       Object <= CL_MEM_OBJECT_IMAGE1D_BUFFER; ++Object)
    for (auto [Access, Flags] : Accesses) {
      cl_uint Count = 0;
      if ((Object == CL_MEM_OBJECT_IMAGE3D && !Has3D) ||
          (Object == CL_MEM_OBJECT_IMAGE2D_ARRAY &&
           Access != ImageAccess::Read && !WritesArrays) ||
          clGetSupportedImageFormats(Context, Flags, Object, 0, nullptr,
                                     &Count) ||
          !Count)
        continue;
      std::vector<cl_image_format> Formats(Count);
      if (!clGetSupportedImageFormats(Context, Flags, Object, Count,
                                      Formats.data(), nullptr))
        for (auto [Order, Type] : Formats)
          Info.ImageFormats.insert({Object, Order, Type, Access});
    }
}

} // namespace oclconform
