// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// opencl-c-base.h: the types, constants and macros.

#include "derive/ClangExtensions.h"
#include "derive/DeviceVersions.h"
#include "derive/HelperMacros.h"
#include "emit/Output.h"
#include "emit/compiler/Declarations.h"
#include "emit/compiler/DevicePrelude.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static void printScalarsAndVectors(raw_ostream &OS, const Selection &S) {
  printHeading(OS, "Scalars and vectors");
  GuardPrinter Guards(OS);
  for (const Type *Ty : S.M.Types) {
    bool IsVector = Ty->is(Type::Kind::Vector);
    Condition Guard = S.resolve(Ty->Guard);
    if ((!IsVector && Ty->Definition.empty()) || isDeclaredByItsUnit(*Ty) ||
        Guard.isNever())
      continue;
    Guards.enter(Guard);
    OS << "typedef " << (IsVector ? Ty->Element->Name : Ty->Definition) << ' '
       << Ty->Name;
    if (IsVector)
      OS << " __attribute__((__ext_vector_type__(" << Ty->Width << ")))";
    OS << ";\n";
  }
}

static void printExtensionMacros(raw_ostream &OS, const Selection &S) {
  ClangExtensions Extensions = clangExtensions(S);
  GuardPrinter Guards(OS);
  // A device's configuration file defines just the macros that the device has.
  Condition NoDevice = !Condition::defined(DeviceMacro);
  for (const auto &[Name, Guard] : Extensions.BaseMacros) {
    Guards.enter(Guard & NoDevice);
    OS << "#define " << Name << " 1\n";
  }
  for (const auto &[Name, Guard] : Extensions.RetractableMacros) {
    Guards.enter(Guard);
    OS << "#ifdef __undef_" << Name << "\n#undef " << Name << "\n#endif\n";
  }
}

static void printHelperMacros(raw_ostream &OS, const Selection &S) {
  printHeading(OS, "For OpenCLBuiltins.td");
  for (const auto &[Name, T] : S.M.TypesByName)
    if (needsOwnName(*T))
      OS << "#define " << tableTypeName(*T) << ' ' << T->Canonical->Name
         << '\n';
  for (const auto &[Name, Macro] : helperMacros(S))
    if (Condition Guard = Macro.Predefined ? !Macro.Meaning : Macro.Meaning;
        !Guard.isNever())
      OS << "#if " << Guard.toPreprocessor(VersionMacro) << '\n'
         << (Macro.Predefined ? "#undef " + Name : "#define " + Name + " 1")
         << "\n#endif\n";
}

static Error emitBaseHeader(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "base-header",
              "The types, constants and macros of OpenCL C.");
  OS << "#ifndef _OPENCL_BASE_H_\n#define _OPENCL_BASE_H_\n\n";
  printVersionMacro(OS, VersionMacro);
  printExtensionMacros(OS, S);
  printDevicePrelude(OS, S);
  printPragmas(OS, S);
  printScalarsAndVectors(OS, S);
  for (const auto &[U, Contents] : contentsByUnit(S)) {
    if (!Contents.hasBasePart())
      continue;
    printUnitHeading(OS, *U);
    printBasePart(OS, S, *U, Contents);
  }
  printHelperMacros(OS, S);
  OS << "\n#pragma OPENCL EXTENSION all : disable\n"
     << "\n#endif // _OPENCL_BASE_H_\n";
  return Error::success();
}

static const RegisterOutput
    Registered({"base-header", "compiler/opencl-c-base.h",
                "a compiler's types, constants and macros", emitBaseHeader});
