// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCLExtensions.def: the X-macro list from which clang knows extensions and
// features.

#include "derive/ClangExtensions.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral Prologue = R"(
// Define OPENCLEXTNAME(name), or
// OPENCL_GENERIC_EXTENSION(name, pragma, available, core, optional):
//   pragma     "#pragma OPENCL EXTENSION" takes the name
//   available  the first OpenCL C version in which a device can have it
//   core       the versions in which every device has it
//   optional   the versions in which it is an optional part of the core

#ifndef OPENCL_GENERIC_EXTENSION
#ifndef OPENCLEXTNAME
#error "define OPENCLEXTNAME or OPENCL_GENERIC_EXTENSION"
#endif
#define OPENCL_GENERIC_EXTENSION(name, ...) OPENCLEXTNAME(name)
#endif
)";

static constexpr StringLiteral Epilogue = R"(
#undef OPENCL_GENERIC_EXTENSION
#undef OPENCLEXTNAME
)";

static std::string mask(ArrayRef<unsigned> Versions) {
  if (Versions.empty())
    return "0U";
  auto Name = [](unsigned Version) { return "OCL_C_" + utostr(Version / 10); };
  // clang has names for "1.1 and later" and for "1.2 and later".
  for (unsigned First : {110, 120})
    if (equal(Versions, make_filter_range(LanguageVersions, [&](unsigned V) {
                return V >= First && V <= NewestClangVersion;
              })))
      return Name(First) + "P";
  return join(map_range(Versions, Name), " | ");
}

static void printRows(raw_ostream &OS, StringRef Title,
                      ArrayRef<ClangRow> Rows) {
  if (!Rows.empty())
    printHeading(OS, Title);
  for (const ClangRow &Row : Rows)
    OS << "OPENCL_GENERIC_EXTENSION(" << Row.Name << ", "
       << (Row.Pragma ? "true" : "false") << ", " << Row.Available << ", "
       << mask(Row.Core) << ", " << mask(Row.Optional) << ")\n";
}

static Error emitExtensionsDef(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "clang-extensions",
              "clang's list of OpenCL extensions and features");
  OS << Prologue;
  ClangExtensions Extensions = clangExtensions(S);
  printRows(OS, "As clang has them", Extensions.ClangsRows);
  printRows(OS, "As their specifications have them", Extensions.SpecRows);
  OS << Epilogue;
  return Error::success();
}

static const RegisterOutput
    Registered({"clang-extensions", "clang/OpenCLExtensions.def",
                "clang's list of extensions and features", emitExtensionsDef});
