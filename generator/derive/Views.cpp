// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Views.h"
#include "derive/DeviceVersions.h"
#include "model/Fallback.h"

using namespace llvm;
using namespace oclgen;

static View versionView(const Model &M, unsigned Version) {
  std::set<StringRef> Later;
  for (const auto &[First, Macros] : macrosByFirstVersion(M))
    if (First > Version)
      Later.insert(Macros.begin(), Macros.end());
  auto Decide = [=](Condition Atom) -> std::optional<bool> {
    if (Atom.kind() == Condition::Kind::Since)
      return Version >= Atom.version();
    return Later.contains(Atom.macro()) ? std::optional(false) : std::nullopt;
  };
  return {versionName(Version), "OpenCL C " + versionName(Version),
          [=](Condition Guard) { return asSpecified(Guard).resolve(Decide); }};
}

static View deviceView(const Profile &Device) {
  return {Device.Name, "Profile: " + Device.Name, [&](Condition Guard) {
            return asSpecified(Guard).holds(Device.Language)
                       ? Condition()
                       : Condition::never();
          }};
}

std::vector<View> oclgen::viewsOf(const Selection &S) {
  if (S.Device)
    return {{"", "Profile: " + S.Device->Name, [&](Condition Guard) {
               return S.resolve(Guard).isNever() ? Condition::never() : Guard;
             }}};
  std::vector<View> Views = {{"", "All versions", std::identity()}};
  for (unsigned Version : LanguageVersions)
    Views.push_back(versionView(S.M, Version));
  for (const Profile &Device : S.Shipped)
    Views.push_back(deviceView(Device));
  return Views;
}
