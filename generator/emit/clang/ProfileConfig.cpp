// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A clang configuration file that makes an offline compile see one device.

#include "derive/DeviceVersions.h"
#include "derive/SpirvExtensions.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Clang.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static void printConfigBanner(const Selection &S, raw_ostream &OS) {
  std::string Banner;
  raw_string_ostream BannerOS(Banner);
  printBanner(BannerOS, S, "config", "clang's options for one device");
  printComment(BannerOS, "Give it after declare.cfg or spirv" +
                             Twine(S.Device->AddressBits) +
                             ".cfg, as a second --config.");
  for (StringRef Line : split(StringRef(Banner).rtrim(), '\n')) {
    Line.consume_front("//");
    OS << '#' << Line << '\n';
  }
}

static void printTarget(const Profile &Device, ArrayRef<StringRef> Extensions,
                        raw_ostream &OS) {
  if (!Device.SpirvVersion) {
    OS << "--target=" << (Device.AddressBits == 64 ? "spir64" : "spir") << '\n';
    return;
  }
  OS << "--target=spirv" << Device.AddressBits << 'v'
     << versionName(Device.SpirvVersion) << "\n-mllvm --spirv-ext=";
  interleave(Extensions, OS, [&](StringRef Name) { OS << '+' << Name; }, ",");
  OS << '\n';
}

// An attribute needs no option that only the pass knows, and stays in bitcode.
static void printForLowering(const Configuration &Language,
                             ArrayRef<StringRef> Extensions, raw_ostream &OS) {
  OS << "\n# Tells the lowering pass about the device.\n"
     << "-Xclang -default-function-attr -Xclang oclgen-profile=opencl_c="
     << Language.Version;
  for (StringRef Name : Language.Macros)
    OS << ',' << Name;
  for (StringRef Name : Extensions)
    OS << ',' << Name;
  OS << '\n';
}

/// noStandardMacro(), if the device needs it and does not have it anyway.
static StringRef usableNoStandardMacro(const Selection &S) {
  StringRef Name = noStandardMacro(S.M);
  const Configuration &Language = S.Device->Language;
  return Language.Version > NewestClangVersion &&
                 !Language.Macros.contains(Name)
             ? Name
             : "";
}

static void printLanguage(const Selection &S, raw_ostream &OS) {
  unsigned Version = S.Device->Language.Version;
  StringRef NoStandard = usableNoStandardMacro(S);
  if (!NoStandard.empty())
    OS << "\n# clang has no -cl-std for this version, so the base header sets "
          "it. It does\n# so when this -cl-ext arrives, which a -cl-std on the "
          "command line prevents.\n"
       << "-cl-ext=+" << NoStandard << " -D" << DefaultVersionMacro
       << "\n-Xpreprocessor ";
  OS << "-cl-std=CL" << versionName(std::min(Version, NewestClangVersion))
     << " -D__OPENCL_VERSION__=" << Version << " -D" << DeviceMacro << '='
     << Version << '\n';
  if (Version > NewestClangVersion && NoStandard.empty())
    OS << "-U__OPENCL_C_VERSION__ -D__OPENCL_C_VERSION__=" << Version << '\n';
}

// -cl-ext sets the language rules, but it neither defines the macro of an
// extension that clang does not know, nor clears those that the target defines.
static void printMacros(const Selection &S, raw_ostream &OS) {
  const auto &Macros = S.Device->Language.Macros;
  StringRef NoStandard = usableNoStandardMacro(S);
  // What -Xclang passes would come after the driver's own -cl-ext, and undo it.
  OS << (NoStandard.empty() ? "-Xclang" : "-Xpreprocessor") << " -cl-ext=-all";
  for (StringRef Name : Macros)
    if (S.M.findOption(Name))
      OS << ",+" << Name;
  OS << "\n\n";

  for (StringRef Name : Macros)
    OS << "-D" << Name << "=1\n";
  OS << '\n';

  std::set<StringRef> Absent = {EmbeddedMacro, ImageMacro};
  for (const Option *O : S.M.Options)
    Absent.insert(O->Name);
  for (StringRef Name : Absent)
    if (!Macros.contains(Name) && Name != NoStandard)
      OS << "-U" << Name << '\n';
}

static Error emitProfileConfig(const Selection &S, raw_ostream &OS) {
  printConfigBanner(S, OS);
  std::vector<StringRef> Extensions = spirvExtensions(S);
  OS << '\n';
  printTarget(*S.Device, Extensions, OS);
  printLanguage(S, OS);
  printMacros(S, OS);
  printForLowering(S.Device->Language, deviceSpirvExtensions(S), OS);
  return Error::success();
}

static const RegisterOutput
    Registered({"config", "clang/device.cfg",
                "clang's options for the device of --profile",
                emitProfileConfig, /*NeedsProfile=*/true});
