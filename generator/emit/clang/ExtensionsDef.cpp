// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCLExtensions.def: the X-macro list from which clang knows extensions and
// features.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/clang/HelperMacros.h"
#include "model/Selection.h"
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

/// Feature macros are part of the core from this version on.
static constexpr unsigned FeaturesCoreIn = 300;

static Condition inVersion(Condition C, unsigned Version) {
  return C.resolve([&](Condition Test) -> std::optional<bool> {
    if (Test.kind() == Condition::Kind::Since)
      return Version >= Test.version();
    return std::nullopt;
  });
}

static bool possibleIn(const Option &O, unsigned Version) {
  return !inVersion(O.Needs, Version).isNever() &&
         all_of(O.Depends, [&](const Option *Other) {
           return !inVersion(Other->Needs, Version).isNever();
         });
}

/// A feature that an extension's file defines comes with that extension.
static bool isExtensionFeature(const Option &O, const Model &M) {
  return any_of(M.Units, [&](const Unit *U) {
    return U->isExtension() && U->Where.File == O.Where.File;
  });
}

static void printOption(const Option &O, const Model &M, raw_ostream &OS) {
  bool HasMacroBeforeCore = O.Extension || isExtensionFeature(O, M);
  unsigned CoreIn = O.Extension ? O.Extension->CoreIn : FeaturesCoreIn;
  std::optional<unsigned> Available;
  SmallVector<std::string> Core, Optional;
  for (unsigned Version : LanguageVersions) {
    if (Version > NewestClangVersion)
      break;
    bool Mandatory = inVersion(O.Guard, Version).isAlways();
    if (!possibleIn(O, Version) ||
        !(HasMacroBeforeCore || Mandatory || Version >= CoreIn))
      continue;
    Available = Available.value_or(Version);
    if (Mandatory || (CoreIn && Version >= CoreIn))
      (Mandatory ? Core : Optional).push_back("OCL_C_" + utostr(Version / 10));
  }
  if (!Available)
    return;
  auto Mask = [](ArrayRef<std::string> Versions) {
    return Versions.empty() ? "0U" : join(Versions, " | ");
  };
  OS << "OPENCL_GENERIC_EXTENSION(" << O.Name << ", "
     << (O.Extension ? "true" : "false") << ", " << *Available << ", "
     << Mask(Core) << ", " << Mask(Optional) << ")\n";
}

static Error emitExtensionsDef(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "clang-extensions",
              "clang's list of OpenCL extensions and features");
  OS << Prologue;
  for (const Option *O : S.M.Options)
    if (!O->Extension || S.includes(*O->Extension))
      printOption(*O, S.M, OS);
  OS << Epilogue;
  return Error::success();
}

static const RegisterOutput
    Registered({"clang-extensions", "clang/OpenCLExtensions.def",
                "clang's list of extensions and features", emitExtensionsDef});
