// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Translator.h"

#include "Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace oclcc {

/// The program that \p Variable names; or else the one that the build found, if
/// it is still there, or the one on the path.
static Expected<std::string> findProgram(const char *Variable,
                                         StringRef Configured, StringRef Name) {
  if (const char *Given = std::getenv(Variable); Given && *Given)
    Name = Given;
  else if (sys::fs::can_execute(Configured))
    return Configured.str();
  if (ErrorOr<std::string> Found = sys::findProgramByName(Name))
    return *Found;
  return createStringError("--producer translator needs " + Name +
                           "; put it on the path, or name it in " + Variable);
}

Expected<std::vector<std::string>> clangForTranslator() {
  std::string Configuration = installed("share/oclgen/translator.cfg");
  if (!sys::fs::exists(Configuration))
    return createStringError(
        "--producer translator needs the plugins for clang 19; './run build' "
        "builds them, and so does CMake's -DOCLGEN_BUILD_LLVM19=ON");
  Expected<std::string> Clang =
      findProgram("OCLCC_CLANG_19", OCLGEN_CLANG_19, "clang-19");
  if (!Clang)
    return Clang.takeError();
  return std::vector{*Clang, "--config=" + Configuration};
}

Expected<std::vector<std::string>> translatorOptions(StringRef Output,
                                                     bool AsText) {
  Expected<std::string> Program =
      findProgram("OCLCC_LLVM_SPIRV", OCLGEN_LLVM_SPIRV, "llvm-spirv-19");
  if (!Program)
    return Program.takeError();
  // clang optimizes and writes nothing; its last pass writes the module.
  std::vector<std::string> Options = {"-emit-llvm",
                                      "-Xclang",
                                      "-emit-llvm-only",
                                      "-mllvm",
                                      "-oclgen-translator=" + *Program,
                                      "-mllvm",
                                      "-oclgen-module=" + Output.str()};
  if (AsText)
    Options.insert(Options.end(), {"-mllvm", "-oclgen-text"});
  return Options;
}

} // namespace oclcc
