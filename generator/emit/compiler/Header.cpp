// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// opencl-c.h: every overloaded builtin.

#include "emit/Output.h"
#include "emit/compiler/Declarations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static Error emitHeader(const Selection &S, raw_ostream &OS) {
  // Without the core it adds to a compiler's own declarations, so it has a
  // guard of its own and leaves the kernel's pragmas in force.
  bool AddOn = S.Only && !S.Only->contains(std::string_view(CoreName));
  std::string Once =
      AddOn ? "OCLGEN_" + join(*S.Only, "_") + "_H" : "_OPENCL_H_";
  auto Units = contentsByUnit(S);

  printBanner(OS, S, "header",
              AddOn ? "Extensions, to add to a compiler's own builtins."
                    : "The builtin functions of OpenCL C.");
  OS << "#ifndef " << Once << "\n#define " << Once << "\n\n";
  // A driver has the types, but may have no such file.
  if (AddOn)
    OS << "#if !defined(_OPENCL_BASE_H_) && defined(__has_include)\n"
       << "#if __has_include(\"opencl-c-base.h\")\n";
  OS << "#include \"opencl-c-base.h\"\n"
     << (AddOn ? "#endif\n#endif\n\n" : "\n");
  printVersionMacro(OS, VersionMacro);
  std::set<StringRef> Needed;
  if (AddOn)
    for (const Overload *O : S.overloads())
      Needed.merge(O->Guard.macros());
  printPragmas(OS, S, AddOn ? &Needed : nullptr);
  if (!AddOn)
    printKnownPragmas(OS, S);

  for (const auto &[U, Contents] : Units) {
    bool Repeated = !U->Bundled && Contents.hasBasePart();
    if (Contents.Overloaded.empty() && !Repeated)
      continue;
    printUnitHeading(OS, *U);
    if (Repeated)
      printBasePart(OS, S, *U, Contents);
    if (!Contents.Overloaded.empty())
      printFunctions(OS, S, *U, Contents.Overloaded);
  }
  if (!AddOn)
    OS << "\n#pragma OPENCL EXTENSION all : disable\n";
  OS << "\n#endif // " << Once << '\n';
  return Error::success();
}

static const RegisterOutput Registered({"header", "compiler/opencl-c.h",
                                        "a compiler's builtin functions",
                                        emitHeader});
