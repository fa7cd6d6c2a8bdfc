// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "emit/compiler/DevicePrelude.h"
#include "derive/DeviceVersions.h"
#include "emit/Text.h"
#include "model/Selection.h"

using namespace llvm;
using namespace oclgen;

static void printDefaultVersion(raw_ostream &OS, StringRef NoStandard) {
  OS << "// With no -cl-std, the version is the device's.\n"
     << "#if defined(" << DefaultVersionMacro << ") && defined(" << NoStandard
     << ")\n"
     << "#undef " << NoStandard << "\n"
     << "#undef __OPENCL_C_VERSION__\n"
     << "#define __OPENCL_C_VERSION__ " << LanguageVersions.back() << "\n"
     << "#endif\n";
}

static void printOlderVersions(raw_ostream &OS, const Model &M) {
  OS << "// An older version lacks some of the device's macros.\n"
     << "#if defined(" << DeviceMacro << ") && " << VersionMacro << " < "
     << DeviceMacro << '\n';
  for (const auto &[Version, Macros] : macrosByFirstVersion(M)) {
    OS << "#if " << VersionMacro << " < " << Version << '\n';
    for (StringRef Name : Macros)
      OS << "#undef " << Name << '\n';
    OS << "#endif\n";
  }
  OS << "#endif\n";
}

void oclgen::printDevicePrelude(raw_ostream &OS, const Selection &S) {
  // A header for one device is for that device's version alone.
  if (StringRef NoStandard = noStandardMacro(S.M);
      !NoStandard.empty() &&
      (!S.Device || S.Device->Language.Version == LanguageVersions.back()))
    printDefaultVersion(OS, NoStandard);
  if (!S.Device)
    printOlderVersions(OS, S.M);
  OS << "// A driver would define it, and kernels test it.\n"
     << "#if defined(OCLGEN_LOWERING) && !defined(__OPENCL_VERSION__)\n"
     << "#define __OPENCL_VERSION__ " << VersionMacro << "\n"
     << "#endif\n";
}
