// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen generate and oclgen emit.

#include "cli/Files.h"
#include "cli/Inputs.h"
#include "cli/Libraries.h"
#include "emit/Text.h"
#include "model/Spelling.h"
#include "syntax/Prototype.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

namespace {

struct OutputOptions {
  OutputOptions(Command &Owner, StringRef What, StringRef Help)
      : Path("o", cl::value_desc(What), cl::desc(Help), cl::sub(Owner),
             cl::cat(optionCategory())),
        Dependencies("d", cl::value_desc("FILE"),
                     cl::desc("List the inputs in FILE, as a Makefile rule"),
                     cl::sub(Owner), cl::cat(optionCategory())),
        RuleTarget("dep-target", cl::value_desc("FILE"),
                   cl::desc("The target of that rule (default: the output)"),
                   cl::sub(Owner), cl::cat(optionCategory())),
        Check("check", cl::desc("Write nothing; exit 1 if the output is stale"),
              cl::sub(Owner), cl::cat(optionCategory())),
        IfChanged(
            "write-if-changed",
            cl::desc("Leave an unchanged file's timestamp alone (generate "
                     "always does)"),
            cl::sub(Owner), cl::cat(optionCategory())),
        // LLVM's tablegen() rule passes it to every tool.
        Ignored("long-string-literals", cl::Hidden, cl::sub(Owner)) {}

  cl::opt<std::string> Path, Dependencies, RuleTarget;
  cl::opt<bool> Check, IfChanged, Ignored;
};

} // namespace

static Exit runGenerate();
static Command Generate("generate",
                        "Write every committed output into a folder",
                        runGenerate);
static SelectionOptions GenerateInputs(Generate);
static OutputOptions GenerateOutput(Generate, "DIR", "The folder to write to");

static Exit runEmit();
static Command Emit("emit", "Write one output", runEmit);
static cl::opt<std::string> Kind(cl::Positional, cl::desc("KIND"),
                                 cl::sub(Emit), cl::cat(optionCategory()));
static SelectionOptions EmitInputs(Emit);
static OutputOptions
    EmitOutput(Emit, "FILE",
               "The file or the folder to write (default: standard "
               "output)");
static cl::opt<std::string>
    CString("c-string", cl::value_desc("NAME"),
            cl::desc("Wrap the output as a C string called NAME"),
            cl::sub(Emit), cl::cat(optionCategory()));

static LibraryOptions Library(Emit);
static cl::list<std::string>
    MissingFrom("missing-from", cl::value_desc("LIBRARY..."),
                cl::desc("For the kind 'library': the files to complete"),
                cl::sub(Emit), cl::cat(optionCategory()));

static Exit deliver(const Folder &Files, const OutputOptions &Options,
                    StringRef Target, ArrayRef<std::string> Read,
                    bool KeepUnchanged) {
  if (Options.Check) {
    Error E = checkFiles(Files);
    return E ? fail(std::move(E)) : Exit::Done;
  }
  if (!Options.RuleTarget.empty())
    Target = Options.RuleTarget;
  Error E = writeFiles(Files, KeepUnchanged);
  if (!E && !Options.Dependencies.empty())
    E = writeFiles({{Options.Dependencies, dependencyRule(Target, Read)}},
                   /*KeepUnchanged=*/false);
  return E ? fail(std::move(E)) : Exit::Done;
}

static Exit runGenerate() {
  if (GenerateOutput.Path.empty())
    return badUsage("generate needs -o DIR");
  std::vector<std::string> Read;
  std::optional<Selection> S = GenerateInputs.select(Read);
  if (!S)
    return Exit::Failed;
  std::string Root = (StringRef(GenerateOutput.Path).rtrim('/') + "/").str();
  Folder Files;
  for (const Output &O : outputs())
    if (!O.Path.empty() && (S->Device || !O.NeedsProfile))
      if (Error E = render(O, *S, Root + O.Path.str(), Files))
        return fail(std::move(E));
  return deliver(Files, GenerateOutput, GenerateOutput.Path, Read,
                 /*KeepUnchanged=*/true);
}

static std::string asCString(StringRef Name, StringRef Text) {
  std::string Source = ("static const char " + Name + "[] =").str();
  do {
    StringRef Line =
        Text.take_front(std::min(Text.find('\n'), Text.size()) + 1);
    Source += "\n    " + quote(Line);
    Text = Text.drop_front(Line.size());
  } while (!Text.empty());
  return Source + ";\n";
}

static Exit unknownKind() {
  auto Kinds = map_range(outputs(), [](const Output &O) { return O.Kind; });
  std::string All = "; the kinds are " + join(Kinds, ", ");
  if (Kind.empty())
    return badUsage("emit needs a KIND" + All);
  std::string Hint = Suggestion(Kind).considerAll(Kinds).hint();
  return badUsage("unknown kind '" + Kind + "'" + (Hint.empty() ? All : Hint));
}

static Error renderForLibrary(const Output &O, Selection &S,
                              ArrayRef<std::string> Libraries,
                              const std::string &Path, Folder &Files) {
  Expected<audit::Renaming> Names = Library.renaming(S.M);
  if (!Names)
    return Names.takeError();
  Expected<audit::Inventory> Subject =
      audit::readLibraries(Libraries, S.Triple);
  if (!Subject)
    return Subject.takeError();
  Expected<audit::Audit> A = audit::run(S, *Subject, *Names);
  if (!A)
    return A.takeError();
  S.Library = &*A;
  return render(O, S, Path, Files);
}

static Exit runEmit() {
  const Output *O = find_if(
      outputs(), [](const Output &Known) { return Known.Kind == Kind; });
  if (O == outputs().end())
    return unknownKind();
  std::string Path = EmitOutput.Path.empty() ? "-" : EmitOutput.Path.getValue();
  bool IsFolder = std::holds_alternative<Output::FolderEmitter>(O->Emit);
  if (Path == "-" && IsFolder)
    return badUsage("'" + Kind + "' is a folder, so it needs -o DIR");
  if (Path == "-" && (EmitOutput.Check || !EmitOutput.Dependencies.empty()))
    return badUsage("--check and -d need -o FILE");
  if (CString.getNumOccurrences() && (IsFolder || !isIdentifier(CString)))
    return badUsage(
        "--c-string takes a C identifier, and a KIND that is one file");
  if (O->NeedsProfile && !EmitInputs.hasProfile())
    return badUsage("'" + Kind +
                    "' describes one device, so it needs --profile");
  if (O->NeedsLibrary && MissingFrom.empty())
    return badUsage("'" + Kind + "' needs --missing-from LIBRARY");
  if (!O->NeedsLibrary && (!MissingFrom.empty() || Library.renames()))
    return badUsage(
        "--missing-from, --prefix and --rename are for the kind 'library'");
  if (!O->NeedsLibrary && Kind != "json" && !Library.Triple.empty())
    return badUsage("--target is for the kinds 'json' and 'library'");
  if (Error E = Library.check())
    return badUsage(toString(std::move(E)));

  std::vector<std::string> Read,
      Libraries(MissingFrom.begin(), MissingFrom.end());
  std::optional<Selection> S =
      O->NeedsLibrary
          ? EmitInputs.select(Read, &Libraries, MissingFrom.getPosition(0))
          : EmitInputs.select(Read);
  if (!S)
    return Exit::Failed;
  S->Triple = Library.Triple;
  append_range(Read, Libraries);
  if (O->ListsProfiles)
    S->Shipped = shippedProfiles(S->M);
  Folder Files;
  if (Error E = O->NeedsLibrary
                    ? renderForLibrary(*O, *S, Libraries, Path, Files)
                    : render(*O, *S, Path, Files))
    return fail(std::move(E));
  if (!CString.empty())
    Files[Path] = asCString(CString, Files[Path]);
  return deliver(Files, EmitOutput, Path, Read, EmitOutput.IfChanged);
}
