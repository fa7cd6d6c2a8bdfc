// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/Builder.h"

#include "support/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace oclconform {
namespace {

std::string withStandard(StringRef Options, unsigned Language) {
  // 1.0 is not a value of -cl-std.
  std::string Standard =
      Language > 100 ? "-cl-std=" + standardName(Language) + " " : "";
  return StringRef(Standard + Options.str()).trim().str();
}

/// The folder's name changes from run to run, and means nothing to a reader.
std::string withoutFolder(StringRef Log, const std::string &Folder) {
  std::string Prefix = Folder + "/";
  return join(split(Log.trim(), Prefix), "");
}

Expected<std::string> compileToSpirv(const std::string &Command,
                                     StringRef Source, unsigned Language) {
  SmallString<128> Folder;
  if (std::error_code Code = sys::fs::createUniqueDirectory("spirv", Folder))
    return createFileError(Folder, Code);
  scope_exit Remove([&] { std::ignore = sys::fs::remove_directories(Folder); });
  std::string Input = joinPath(Folder, "batch.cl"),
              Output = joinPath(Folder, "batch.spv"),
              Log = joinPath(Folder, "log");
  if (Error E = writeFile(Input, [&](raw_ostream &OS) { OS << Source; }))
    return E;

  std::string Script = StringRef(Command).rtrim().str() + " \"$@\"",
              Standard = "-cl-std=" + standardName(Language);
  int Status = sys::ExecuteAndWait(
      "/bin/sh",
      {"sh", "-c", Script, "sh", Standard, "-c", Input, "-o", Output},
      std::nullopt, {std::nullopt, Log, Log});
  if (!Status && sys::fs::exists(Output))
    return readText(Output);
  std::string Said = expectedToOptional(readText(Log)).value_or("");
  return createStringError(
      Twine("the SPIR-V compiler ") + (Status ? "failed" : "wrote no module") +
      (Said.empty() ? "" : "\n") + withoutFolder(Said, Folder.c_str()));
}

} // namespace

std::string standardName(unsigned Language) {
  return "CL" + versionText(Language);
}

Expected<std::unique_ptr<Program>> Builder::build(Device &D, StringRef Source,
                                                  unsigned Language) const {
  std::string Whole = Included + Source.str();
  if (SpirvCompiler.empty())
    return D.buildSource(Whole, withStandard(Options, Language));
  Expected<std::string> Module = compileToSpirv(SpirvCompiler, Whole, Language);
  if (!Module)
    return Module.takeError();
  // Drivers should ignore -cl-std here, but without it Intel's reads a module
  // as OpenCL C 1.2, and cannot link atomics on generic pointers.
  return D.buildSpirv(*Module, D.info().Languages.contains(Language)
                                   ? withStandard(Options, Language)
                                   : Options);
}

Error Builder::compile(Device &D, StringRef Source, unsigned Language) const {
  return D.compile(Included + Source.str(), withStandard(Options, Language));
}

std::string Builder::driverOptions(unsigned Language) const {
  return withStandard(Options, Language);
}

std::string Builder::instructions(StringRef File, unsigned Language) const {
  std::string Build = "build options: " + withStandard(Options, Language);
  if (SpirvCompiler.empty())
    return Build;
  return "compile: " + SpirvCompiler + " -cl-std=" + standardName(Language) +
         " -c " + File.str() + " -o kernel.spv\n" + Build;
}

} // namespace oclconform
