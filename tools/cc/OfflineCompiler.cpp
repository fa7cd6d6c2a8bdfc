// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cl_offline_compiler: OpenCL-CTS's arguments and its description of a device.

#include "Compile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace oclcc {
namespace {

struct DeviceFile {
  std::string Extensions;
  unsigned AddressBits = 0, Version = 0, SpirvVersion = 0;
  bool Images = false;

  /// What the value should have been, or nothing if it is right.
  StringRef read(StringRef Key, StringRef Value);
};

} // namespace

StringRef DeviceFile::read(StringRef Key, StringRef Value) {
  if (Key == "CL_DEVICE_EXTENSIONS") {
    Extensions = json::fixUTF8(Value);
  } else if (Key == "CL_DEVICE_ADDRESS_BITS") {
    if (Value != "32" && Value != "64")
      return "32 or 64";
    to_integer(Value, AddressBits);
  } else if (Key == "CL_DEVICE_IMAGE_SUPPORT") {
    if (Value != "0" && Value != "1")
      return "0 or 1";
    Images = Value == "1";
  } else if (Key == "CL_DEVICE_VERSION") {
    Version = Value.consume_front("OpenCL ") ? parseVersion(Value) : 0;
    if (Version < 100 || Version > 310)
      return "\"OpenCL \" and a version from 1.0 to 3.1";
    // OpenCL 2.1 and 2.2 have OpenCL C 2.0.
    if (Version / 100 == 2)
      Version = 200;
  } else if (Key == "CL_DEVICE_IL_VERSION") {
    for (StringRef Language : split(Value, ' '))
      if (Language.consume_front("SPIR-V_"))
        SpirvVersion = std::max(SpirvVersion, parseVersion(Language));
    if (!SpirvVersion)
      return "a list with a version of SPIR-V, such as \"SPIR-V_1.0\"";
  }
  return "";
}

static Expected<DeviceFile> readDeviceFile(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xef\xbb\xbf");
  DeviceFile Found;
  unsigned Number = 0;
  for (StringRef Line : split(Text, '\n')) {
    std::string Place = formatv("{0}:{1}: ", Path, ++Number);
    Line = Line.trim();
    if (Line.empty() || Line.starts_with("#"))
      continue;
    auto [Key, Value] = Line.split('=');
    Key = Key.rtrim();
    if (!Line.contains('=') || !Key.starts_with("CL_"))
      return createStringError(
          Place + "expected a line such as CL_DEVICE_ADDRESS_BITS=64");
    if (StringRef Right = Found.read(Key, Value.trim(" \t\"")); !Right.empty())
      return createStringError(Place + Key + " must be " + Right);
  }
  for (auto [Key, Value] : {std::pair("VERSION", Found.Version),
                            {"ADDRESS_BITS", Found.AddressBits},
                            {"IL_VERSION", Found.SpirvVersion}})
    if (!Value)
      return createStringError(Path + ": CL_DEVICE_" + Key + " is missing");
  return Found;
}

// The file has no features. The tests ask the device before they use one, so
// every feature that it could have is the best guess.
static std::string profileOf(const DeviceFile &File) {
  json::Object Profile{
      {"format", 1},
      {"opencl_c", versionName(File.Version)},
      {"address_bits", File.AddressBits},
      {"images", File.Images},
      {"extensions", File.Extensions},
      {"features", File.Version >= 200 ? "all" : ""},
      {"spirv", json::Object{{"version", versionName(File.SpirvVersion)}}}};
  return formatv("{0}", json::Value(std::move(Profile)));
}

static Error loadDevice(StringRef Path, Device &D) {
  Expected<DeviceFile> File = readDeviceFile(Path);
  if (!File)
    return File.takeError();
  if (const char *Profile = std::getenv("OCLCC_PROFILE"); Profile && *Profile) {
    if (Error E = D.load(Profile))
      return E;
    if (D.AddressBits != File->AddressBits)
      return createStringError(formatv(
          "OCLCC_PROFILE: {0} has {1} address bits, but the device of {2} has "
          "{3}",
          Profile, D.AddressBits, Path, File->AddressBits));
    return Error::success();
  }
  ScratchFile Profile;
  if (Error E = Profile.create("json", profileOf(*File)))
    return E;
  D.Name = Path;
  if (Error E = D.load(Profile.path()))
    return joinErrors(std::move(E),
                      createStringError(Path +
                                        ": no profile can be made of "
                                        "it; name one in OCLCC_PROFILE"));
  return Error::success();
}

Error compileForConformanceTests(ArrayRef<const char *> Arguments) {
  std::optional<StringRef> Source, Output, DevicePath, Mode;
  const std::pair<StringRef, std::optional<StringRef> &> Options[] = {
      {"--source", Source},
      {"--output", Output},
      {"--cl-device-info", DevicePath},
      {"--mode", Mode}};
  while (!Arguments.empty()) {
    if (any_of(Options, [&](const auto &Option) {
          return consumeOption(Arguments, Option.first, Option.second);
        }))
      continue;
    if (StringRef Word = Arguments.consume_front(); Word != "--")
      return badUsage("unknown argument '" + Word +
                      "'; build options go after --");
    break;
  }
  for (const auto &[Name, Value] : Options)
    if (Value.value_or("").empty())
      return badUsage(Name + " is missing (see --help)");
  if (Mode != "spir-v")
    return badUsage("--mode is '" + *Mode + "', but only 'spir-v' is made");

  Device D;
  if (Error E = loadDevice(*DevicePath, D))
    return E;
  // clBuildProgram's default, which a later -cl-std overrides.
  std::string Standard = "-cl-std=CL" + versionName(std::min(D.Version, 120U));
  // Each value is the end of an argument, so a null follows it.
  std::vector<const char *> Build = {Standard.c_str(), Source->data(), "-o",
                                     Output->data()};
  append_range(Build, Arguments);
  return compile(Build, &D);
}

} // namespace oclcc
