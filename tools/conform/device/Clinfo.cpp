// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "device/Clinfo.h"

#include "support/Json.h"
#include "support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

/// One device's answers and its platform's name, as --raw spells them.
using Answers = StringMap<std::string>;

constexpr StringLiteral PlatformName = "CL_PLATFORM_NAME",
                        DeviceName = "CL_DEVICE_NAME";

std::vector<Answers> fromRaw(StringRef Text) {
  std::vector<Answers> Devices;
  StringRef Platform;
  for (StringRef Line : linesOf(Text)) {
    Line = Line.trim();
    if (Line.starts_with("["))
      Line = Line.split(']').second;
    auto [Query, Answer] = getToken(Line);
    if (Query == PlatformName)
      Platform = Answer.trim();
    if (Query == DeviceName)
      Devices.push_back({{PlatformName, Platform.str()}});
    if (!Devices.empty())
      Devices.back().try_emplace(Query, Answer.trim());
  }
  return Devices;
}

std::string rawSpelling(const json::Value &V) {
  if (std::optional<StringRef> Text = V.getAsString())
    return Text->trim().str();
  if (std::optional<bool> Flag = V.getAsBoolean())
    return *Flag ? "CL_TRUE" : "CL_FALSE";
  std::string Words;
  if (const json::Object *Names = V.getAsObject()) {
    for (const auto &Entry : *Names)
      Words += Entry.first.str() + " ";
    return Words;
  }
  if (const json::Array *Items = V.getAsArray()) {
    for (const json::Value &Item : *Items)
      Words += rawSpelling(Item) + " ";
    return Words;
  }
  return formatv("{0}", V);
}

ArrayRef<json::Value> listIn(const json::Value &V, StringRef Key) {
  const json::Array *List =
      V.getAsObject() ? V.getAsObject()->getArray(Key) : nullptr;
  return List ? ArrayRef(List->data(), List->size()) : ArrayRef<json::Value>();
}

void addAnswers(const json::Value &V, Answers &To) {
  if (const json::Object *Fields = V.getAsObject())
    for (const auto &[Query, Answer] : *Fields)
      To[Query] = rawSpelling(Answer);
}

std::vector<Answers> fromJson(const json::Value &Root) {
  std::vector<Answers> Devices;
  for (auto [Platform, Own] :
       zip(listIn(Root, "platforms"), listIn(Root, "devices")))
    for (const json::Value &Device : listIn(Own, "online")) {
      addAnswers(Platform, Devices.emplace_back());
      addAnswers(Device, Devices.back());
    }
  return Devices;
}

/// The words with \p Prefix, without their versions.
std::set<std::string> namesIn(StringRef List, StringRef Prefix) {
  SmallVector<StringRef> Words;
  SplitString(List, Words);
  std::set<std::string> Names;
  for (StringRef Word : Words)
    if (Word.starts_with(Prefix))
      Names.insert(json::fixUTF8(Word.split(':').first));
  return Names;
}

DeviceInfo deviceOf(const Answers &Given) {
  DeviceInfo Info;
  Info.Platform = json::fixUTF8(Given.lookup(PlatformName));
  Info.Name = json::fixUTF8(Given.lookup(DeviceName));
  Info.Version = Given.lookup("CL_DEVICE_VERSION");
  Info.Driver = Given.lookup("CL_DRIVER_VERSION");
  unsigned Api = Info.apiVersion();
  std::string Profile = Given.lookup("CL_DEVICE_PROFILE"),
              Bits = Given.lookup("CL_DEVICE_ADDRESS_BITS"),
              Images = Given.lookup("CL_DEVICE_IMAGE_SUPPORT");
  std::pair<StringRef, bool> Needed[] = {
      {"CL_DEVICE_VERSION", Api != 0},
      {"CL_DEVICE_PROFILE", Profile.ends_with("_PROFILE")},
      {"CL_DEVICE_ADDRESS_BITS", Bits == "32" || Bits == "64"},
      {"CL_DEVICE_IMAGE_SUPPORT", Images == "CL_TRUE" || Images == "CL_FALSE"},
      {"CL_DEVICE_EXTENSIONS", Given.contains("CL_DEVICE_EXTENSIONS")},
      {"CL_DEVICE_OPENCL_C_FEATURES",
       Api < 300 || Given.contains("CL_DEVICE_OPENCL_C_FEATURES")}};
  for (auto [Query, Usable] : Needed)
    if (!Usable)
      Info.FailedQueries.push_back(Query.str());

  Info.Embedded = Profile == "EMBEDDED_PROFILE";
  Info.AddressBits = Bits == "32" ? 32 : 64;
  Info.Images = Images == "CL_TRUE";
  Info.Extensions = namesIn(Given.lookup("CL_DEVICE_EXTENSIONS"), "cl");
  Info.Features =
      namesIn(Given.lookup("CL_DEVICE_OPENCL_C_FEATURES"), "__opencl_");
  Info.Languages = languagesUpTo(Given.lookup("CL_DEVICE_OPENCL_C_VERSION"));
  // That query may stop at 1.2, and the JSON has one key for all the versions.
  if (Api >= 300)
    Info.Languages.insert({300, Api});
  Info.SpirvVersion =
      newestVersion(Given.lookup("CL_DEVICE_IL_VERSION") + " " +
                        Given.lookup("CL_DEVICE_IL_VERSION_KHR"),
                    "SPIR-V_");
  Info.SpirvExtensions =
      namesIn(Given.lookup("CL_DEVICE_SPIRV_EXTENSIONS_KHR"), "SPV_");
  return Info;
}

} // namespace

Expected<std::vector<DeviceInfo>> parseClinfo(StringRef Text) {
  std::vector<Answers> Found;
  if (Text.ltrim().starts_with("{")) {
    Expected<json::Value> Root = parseJson(Text);
    if (!Root)
      return Root.takeError();
    Found = fromJson(*Root);
  } else {
    Found = fromRaw(Text);
  }
  if (Found.empty())
    return createStringError("it describes no device; give what 'clinfo "
                             "--json' or 'clinfo --raw' prints");
  std::vector<DeviceInfo> Devices;
  Devices.reserve(Found.size());
  for (const Answers &Given : Found)
    Devices.push_back(deviceOf(Given));
  return Devices;
}

} // namespace oclconform
