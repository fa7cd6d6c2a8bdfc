// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// opencl-c-base.h: the types, constants and macros.

#include "emit/Output.h"
#include "emit/clang/HelperMacros.h"
#include "emit/compiler/Declarations.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static void printScalarsAndVectors(raw_ostream &OS, const Selection &S) {
  printHeading(OS, "Scalars and vectors");
  GuardPrinter Guards(OS);
  for (const Type *Ty : S.M.Types) {
    bool IsVector = Ty->is(Type::Kind::Vector);
    Condition Guard = S.resolve(Ty->Guard);
    if ((!IsVector && Ty->Definition.empty()) || Guard.isNever())
      continue;
    Guards.enter(Guard);
    OS << "typedef " << (IsVector ? Ty->Element->Name : Ty->Definition) << ' '
       << Ty->Name;
    if (IsVector)
      OS << " __attribute__((__ext_vector_type__(" << Ty->Width << ")))";
    OS << ";\n";
  }
}

static Error emitBaseHeader(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "base-header",
              "The types, constants and macros of OpenCL C.");
  OS << "#ifndef _OPENCL_BASE_H_\n#define _OPENCL_BASE_H_\n\n";
  printVersionMacro(OS, VersionMacro);
  printPragmas(OS, S);
  printScalarsAndVectors(OS, S);
  for (const auto &[U, Contents] : contentsByUnit(S)) {
    if (!Contents.hasBasePart())
      continue;
    printUnitHeading(OS, *U);
    printBasePart(OS, S, *U, Contents);
  }
  printClangHelperMacros(S, OS);
  OS << "\n#pragma OPENCL EXTENSION all : disable\n"
     << "\n#endif // _OPENCL_BASE_H_\n";
  return Error::success();
}

static const RegisterOutput
    Registered({"base-header", "compiler/opencl-c-base.h",
                "a compiler's types, constants and macros", emitBaseHeader});
