// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Compile.h"

#include "Translator.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang::options;

namespace oclcc {

/// The last version that clang's -cl-std takes, and the last of OpenCL C.
static constexpr unsigned NewestClangVersion = 300, NewestVersion = 310;

namespace {

/// The command line, with oclcc's own options apart from clang's.
struct Request {
  std::optional<StringRef> Profile, Producer;
  bool Validate = true;
  /// Of OpenCL C; 0 with no -cl-std, or with one for C++.
  unsigned Version = 0;
  std::vector<const char *> ForClang;
};

} // namespace

bool consumeOption(ArrayRef<const char *> &Arguments, StringRef Name,
                   std::optional<StringRef> &Value) {
  StringRef Rest = Arguments.front();
  if (!Rest.consume_front(Name) || !(Rest.empty() || Rest.starts_with("=")))
    return false;
  Arguments.consume_front();
  if (!Rest.consume_front("=") && !Arguments.empty())
    Rest = Arguments.consume_front();
  Value = Rest;
  return true;
}

static Expected<Request> takeOwnOptions(ArrayRef<const char *> Arguments) {
  Request R;
  while (!Arguments.empty()) {
    if (consumeOption(Arguments, "--profile", R.Profile) ||
        consumeOption(Arguments, "--producer", R.Producer))
      continue;
    StringRef Word = Arguments.consume_front();
    if (Word == "--no-validate") {
      R.Validate = false;
    } else if (Word == "-create-library" || Word == "-enable-link-options") {
      return badUsage("'" + Word +
                      "' is an option of clLinkProgram; link with spirv-link");
    } else if (StringRef Name = Word; Name.consume_front("-cl-std=")) {
      R.Version = Name.consume_front_insensitive("CL") && Name.size() == 3
                      ? parseVersion(Name)
                      : 0;
      R.ForClang.push_back(R.Version == NewestVersion ? "-cl-std=CL3.0"
                                                      : Word.data());
    } else if (Word != "-cl-no-subgroup-ifp") {
      // That one only permits an optimization, and clang does not know it.
      R.ForClang.push_back(Word.data());
    }
  }
  if (R.Profile == "")
    return badUsage("--profile needs a FILE");
  if (R.Producer && R.Producer != "backend" && R.Producer != "translator")
    return badUsage("unknown producer '" + *R.Producer +
                    "'; choose 'backend' or 'translator'");
  return R;
}

/// clang would find the same mistakes, but could not tell them from a kernel's.
static Expected<opt::InputArgList>
parseClangOptions(ArrayRef<const char *> Arguments) {
  const opt::OptTable &Table = clang::getDriverOptTable();
  opt::Visibility Visible(ClangOption);
  unsigned Index = 0, Missing = 0;
  opt::InputArgList List = Table.ParseArgs(Arguments, Index, Missing, Visible);
  if (Missing)
    return badUsage(Twine("'") + Arguments[Index] + "' needs a value");
  if (const opt::Arg *Unknown = List.getLastArg(OPT_UNKNOWN)) {
    std::string Name = Unknown->getAsString(List), Nearest;
    bool Near = Table.findNearest(Name, Nearest, Visible) <= 2;
    return badUsage("unknown option '" + Name + "'" +
                    (Near ? "; did you mean '" + Nearest + "'?" : ""));
  }
  std::vector<std::string> Inputs = List.getAllArgValues(OPT_INPUT);
  if (Inputs.empty())
    return badUsage("name a file to compile (see --help)");
  if (Inputs.size() > 1)
    return badUsage("'" + Inputs[0] + "' and '" + Inputs[1] +
                    "' are two sources; compile each, and link the modules "
                    "with spirv-link");
  return std::move(List);
}

static bool writesModule(const opt::ArgList &List) {
  return !List.hasArg(OPT_E, OPT_M, OPT_MM, OPT_fsyntax_only, OPT_emit_llvm);
}

static Error checkDevice(const Device &D, const Request &R,
                         const opt::ArgList &List) {
  if (R.Version > D.Version)
    return createStringError(D.Name + ": the device has OpenCL C " +
                             versionName(D.Version) + ", so it cannot take " +
                             "-cl-std=CL" + versionName(R.Version));
  if (!D.TakesSpirv && writesModule(List))
    return createStringError(D.Name + ": the device takes no SPIR-V; give its "
                                      "\"spirv\" version, or use -emit-llvm");
  return Error::success();
}

static std::vector<std::string> clangForBackend() {
  const char *Clang = std::getenv("OCLCC_CLANG");
  return {Clang && *Clang ? Clang : OCLGEN_CLANG,
          "--config=" + installed("share/oclgen/spirv64.cfg")};
}

static Expected<std::vector<std::string>>
clangCommand(const Request &R, const opt::ArgList &List, const Device *D) {
  bool Translates = R.Producer == "translator";
  std::vector<std::string> Command = clangForBackend();
  if (Translates)
    if (Error E = clangForTranslator().moveInto(Command))
      return E;
  Command.emplace_back("-fno-crash-diagnostics");
  // A profile's target, or the user's, overrides that of the first file.
  if (D)
    Command.push_back("--config=" + D->Configuration);
  if (!R.Validate)
    Command.insert(Command.end(), {"-mllvm", "-oclgen-validate=false"});
  // Drivers only warn of this, and real kernels rely on it.
  if (!is_contained(List.getAllArgValues(OPT_W_Joined), "error"))
    Command.emplace_back("-Wno-error=incompatible-pointer-types");
  if (R.Version > NewestClangVersion)
    Command.insert(Command.end(),
                   {"-U__OPENCL_C_VERSION__",
                    "-D__OPENCL_C_VERSION__=" + utostr(R.Version)});

  // clang goes by a file's suffix, but a kernel may have any.
  StringRef Source = List.getLastArgValue(OPT_INPUT);
  if (!is_contained({".clcpp", ".ll", ".bc"}, sys::path::extension(Source)))
    Command.emplace_back("-xcl");
  if (!List.hasArg(OPT_E, OPT_M, OPT_MM, OPT_fsyntax_only, OPT_S))
    Command.emplace_back("-c");

  std::string Output = List.getLastArgValue(OPT_o).str();
  if (!List.hasArg(OPT_o, OPT_S) && writesModule(List)) {
    if (Source == "-")
      return badUsage("standard input needs -o FILE");
    Output = (sys::path::stem(Source) + ".spv").str();
    Command.insert(Command.end(), {"-o", Output});
  }
  if (Output != "-" && sys::fs::equivalent(Source, Output))
    return badUsage("'" + Output + "' is both the source and the output");
  if (Translates && writesModule(List)) {
    if (Output.empty())
      Output = Source == "-" ? "-" : (sys::path::stem(Source) + ".s").str();
    auto Options = translatorOptions(Output, List.hasArg(OPT_S));
    if (!Options)
      return Options.takeError();
    append_range(Command, *Options);
  }
  append_range(Command, R.ForClang);
  return Command;
}

Error compile(ArrayRef<const char *> Arguments, const Device *Given) {
  Expected<Request> R = takeOwnOptions(Arguments);
  if (!R)
    return R.takeError();
  Expected<opt::InputArgList> List = parseClangOptions(R->ForClang);
  if (!List)
    return List.takeError();

  Device Named;
  if (R->Profile) {
    if (Given)
      return badUsage("--profile names a second device");
    if (Error E = Named.load(*R->Profile))
      return E;
    Given = &Named;
  }
  if (Given)
    if (Error E = checkDevice(*Given, *R, *List))
      return E;
  Expected<std::vector<std::string>> Command = clangCommand(*R, *List, Given);
  return Command ? run(*Command) : Command.takeError();
}

} // namespace oclcc
