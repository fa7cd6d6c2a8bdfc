// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/ImageFormats.h"

#include "llvm/ADT/STLExtras.h"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

using namespace llvm;

namespace oclconform {
namespace {

using enum ScalarType::Kind;

constexpr ImageKind ImageKinds[] = {
    {"image1d_t", CL_MEM_OBJECT_IMAGE1D, 1},
    {"image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER, 1},
    {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY, 1, true},
    {"image2d_t", CL_MEM_OBJECT_IMAGE2D, 2},
    {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, 2, true},
    {"image2d_depth_t", CL_MEM_OBJECT_IMAGE2D, 2, false, true},
    {"image2d_array_depth_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, 2, true, true},
    {"image3d_t", CL_MEM_OBJECT_IMAGE3D, 3}};

struct ChannelType {
  uint32_t Number;
  /// As a kernel sees it, and as it is stored.
  ScalarType Color, Channel;
};

constexpr ChannelType ChannelTypes[] = {
    {CL_FLOAT, FloatType, FloatType},
    {CL_UNORM_INT8, FloatType, {Unsigned, 8}},
    {CL_UNORM_INT16, FloatType, {Unsigned, 16}},
    {CL_HALF_FLOAT, HalfType, HalfType},
    {CL_SIGNED_INT32, IntType, IntType},
    {CL_SIGNED_INT8, IntType, {Signed, 8}},
    {CL_UNSIGNED_INT32, UIntType, UIntType},
    {CL_UNSIGNED_INT8, UIntType, {Unsigned, 8}}};

bool suits(const ChannelType &Type, const Test &T) {
  StringRef Name = T.Name;
  if (Name.starts_with("read_image"))
    return Type.Color == T.Result.Type;
  if (Name.starts_with("write_image"))
    return Type.Color == T.Arguments.back().Type;
  // Block reads and writes are undefined for pixels of more than four bytes.
  return !Name.contains("block") || Type.Number == CL_UNSIGNED_INT8;
}

} // namespace

const ImageKind *imageKindOf(const Test &T) {
  if (T.Arguments.empty() || T.Arguments[0].K != Operand::Kind::Image)
    return nullptr;
  const ImageKind *Found = find_if(ImageKinds, [&](const ImageKind &Kind) {
    return Kind.Name == T.Arguments[0].Spelling;
  });
  return Found == std::end(ImageKinds) ? nullptr : Found;
}

std::vector<PixelFormat> usableFormats(const Test &T,
                                       const DeviceInfo &Device) {
  const ImageKind &Kind = *imageKindOf(T);
  StringRef Word = T.Arguments[0].Access;
  ImageAccess Access = Word == "read_only"    ? ImageAccess::Read
                       : Word == "write_only" ? ImageAccess::Write
                                              : ImageAccess::ReadWrite;
  std::vector<PixelFormat> Usable;
  for (const ChannelType &Type : ChannelTypes) {
    ImageFormat Format{Kind.ObjectType,
                       uint32_t(Kind.Depth ? CL_DEPTH : CL_RGBA), Type.Number,
                       Access};
    if (suits(Type, T) && Device.ImageFormats.contains(Format))
      Usable.push_back({Format, Type.Channel});
  }
  return Usable;
}

std::string missingForImages(const Test &T, const DeviceInfo &Device) {
  const ImageKind *Kind = imageKindOf(T);
  if (!Kind)
    return "";
  // They are core in OpenCL 2.x alone.
  constexpr const char *Depth = "cl_khr_depth_images";
  if (Kind->Depth && Device.apiVersion() / 100 != 2 &&
      !Device.Extensions.contains(Depth))
    return Depth;
  if (usableFormats(T, Device).empty())
    return "an image format for " + T.Arguments[0].Access + " " +
           T.Arguments[0].Spelling + " that suits it";
  return "";
}

} // namespace oclconform
