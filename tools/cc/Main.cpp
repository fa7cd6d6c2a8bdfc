// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclcc, which is also cl_offline_compiler: OpenCL C to SPIR-V.

#include "Compile.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace oclcc;

static constexpr StringLiteral Help =
    R"(OVERVIEW: Compiles OpenCL C to a validated SPIR-V module

USAGE: oclcc [options] FILE [-o FILE]

OPTIONS:

  -o FILE                - Write the module to FILE (default: the source's name, with .spv)
  --profile=<FILE>       - Compile for the device of this profile
  --producer=<NAME>      - What writes the SPIR-V: backend (the default) or translator
  --no-validate          - Write the module even if it is invalid
  --target=<TRIPLE>      - spirv64 (the default) or spirv32, with a version as in spirv64v1.2
  -cl-std=<VERSION>      - CL1.0, CL1.1, CL1.2, CL2.0, CL3.0, CL3.1, CLC++ or CLC++2021
  -cl-kernel-arg-info    - Keep the names and types of kernels' arguments
  -cl-opt-disable        - Do not optimize
  -cl-fast-relaxed-math  - Trade floating-point accuracy for speed
  -D NAME                - Define a macro
  -I DIR                 - Look for included files in DIR too
  -g                     - Keep source lines
  --help                 - Print this text
  --version              - Print the version

NOTES:

  Every other option of clBuildProgram, and of clang, works too.
  For clangd, which loads no plugin, use share/oclgen/editor.cfg.

ENVIRONMENT:

  OCLCC_CLANG names the clang to run. With --producer=translator, OCLCC_CLANG_19
  names it, and OCLCC_LLVM_SPIRV the translator.
)";

static constexpr StringLiteral OfflineHelp =
    R"(OVERVIEW: oclcc, with the arguments that OpenCL-CTS gives an offline compiler

USAGE: cl_offline_compiler --source=FILE --output=FILE --cl-device-info=FILE --mode=spir-v [-- build options]

OPTIONS:

  --source=<FILE>          - The OpenCL C to compile
  --output=<FILE>          - The module to write
  --cl-device-info=<FILE>  - The tests' description of the device
  --mode=<MODE>            - spir-v
  --help                   - Print this text
  --version                - Print the version

ENVIRONMENT:

  OCLCC_PROFILE names the device's profile. Without it, the device is taken to
  have every feature that its extensions allow.
  OCLCC_CLANG names the clang to run.
)";

static Error dispatch(bool IsOffline, ArrayRef<char *> Given) {
  BumpPtrAllocator Memory;
  SmallVector<const char *> Arguments(Given.begin(), Given.end());
  if (Error E = cl::ExpansionContext(Memory, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Arguments))
    return E;
  for (StringRef Word : Arguments) {
    if (Word == "--help" || Word == "-help" || Word == "-h")
      outs() << (IsOffline ? OfflineHelp : Help);
    else if (Word == "--version")
      outs() << "oclcc " OCLGEN_VERSION "\n";
    else
      continue;
    return Error::success();
  }
  return IsOffline ? compileForConformanceTests(Arguments) : compile(Arguments);
}

int main(int Argc, char **Argv) {
  StringRef Name = sys::path::filename(Argv[0]);
  int Status = 0;
  auto Report = [&](int Code, StringRef Message) {
    Status = Code;
    if (!Message.empty())
      WithColor::error(errs(), Name) << Message << '\n';
  };
  handleAllErrors(
      dispatch(Name.starts_with("cl_offline_compiler"),
               {Argv + 1, Argv + Argc}),
      [&](const Failure &F) { Report(F.Status, F.Message); },
      [&](const ErrorInfoBase &E) { Report(1, E.message()); });
  return Status;
}
