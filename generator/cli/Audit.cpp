// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen audit.

#include "cli/Files.h"
#include "cli/Inputs.h"
#include "cli/Libraries.h"
#include "compare/audit/Baseline.h"
#include "compare/audit/CompilerProbe.h"
#include "compare/audit/Report.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace oclgen;

static Exit runAudit();
static Command AuditCommand(
    "audit",
    "Hold each LIBRARY, or a compiler's declarations, against the specs",
    runAudit);
static SelectionOptions AuditInputs(AuditCommand, "[LIBRARY...] [SPEC.td...]");
static LibraryOptions AuditLibrary(AuditCommand);

static cl::opt<std::string>
    Compiler("compiler", cl::value_desc("COMMAND"),
             cl::desc("Audit what this clang-based compiler declares"),
             cl::sub(AuditCommand), cl::cat(optionCategory()));
static cl::opt<std::string> Json(
    "json", cl::value_desc("FILE"),
    cl::desc("Write each overload and finding to FILE; - prints nothing else"),
    cl::sub(AuditCommand), cl::cat(optionCategory()));
static cl::opt<std::string>
    Baseline("baseline", cl::value_desc("FILE"),
             cl::desc("Accept the functions and findings that FILE lists"),
             cl::sub(AuditCommand), cl::cat(optionCategory()));
static cl::opt<std::string>
    NewBaseline("write-baseline", cl::value_desc("FILE"),
                cl::desc("List today's faults in FILE, for --baseline"),
                cl::sub(AuditCommand), cl::cat(optionCategory()));

static Error deliver(const audit::Audit &A) {
  Folder Files;
  auto Print = [&](const std::string &Path, auto Printer) {
    if (Path.empty())
      return;
    raw_string_ostream OS(Files[Path]);
    OS.SetBufferSize(1 << 16);
    Printer(OS, A);
    OS.flush();
  };
  Print(Json, audit::printJson);
  Print(NewBaseline, audit::printBaseline);
  if (!Files.contains("-"))
    Print("-", audit::printReport);
  return writeFiles(Files, /*KeepUnchanged=*/false);
}

static Expected<bool> hasFaults(const Selection &S,
                                ArrayRef<std::string> Paths) {
  Expected<audit::Renaming> Names = AuditLibrary.renaming(S.M);
  if (!Names)
    return Names.takeError();
  Expected<audit::Inventory> Subject =
      Paths.empty() ? audit::probeCompiler(S, Compiler)
                    : audit::readLibraries(Paths, AuditLibrary.Triple);
  if (!Subject)
    return Subject.takeError();
  Expected<audit::Audit> A = audit::run(S, *Subject, *Names);
  if (!A)
    return A.takeError();
  if (!Baseline.empty())
    if (Error E = applyBaseline(Baseline, *A, errs()))
      return std::move(E);
  if (Error E = deliver(*A))
    return std::move(E);
  return any_of(A->Findings, std::mem_fn(&audit::Finding::isFault));
}

static Exit runAudit() {
  if (Error E = AuditLibrary.check())
    return badUsage(toString(std::move(E)));
  if (!Compiler.empty() &&
      (AuditLibrary.renames() || !AuditLibrary.Triple.empty()))
    return badUsage("--prefix, --rename and --target are for a library; a "
                    "compiler has its own");
  if (!Json.empty() && Json == NewBaseline.getValue())
    return badUsage("--json and --write-baseline name one file");
  std::vector<std::string> Read, Paths;
  std::optional<Selection> S = AuditInputs.select(Read, &Paths, 0);
  if (!S)
    return Exit::Failed;
  if (Paths.empty() == Compiler.empty())
    return badUsage("audit needs either a LIBRARY or --compiler COMMAND");
  append_range(Read, Paths);
  for (const std::string &Path : Read)
    if (sys::fs::equivalent(Path, Json) ||
        sys::fs::equivalent(Path, NewBaseline))
      return badUsage("the output would overwrite '" + Path + "'");
  Expected<bool> Faulty = hasFaults(*S, Paths);
  if (!Faulty)
    return fail(Faulty.takeError());
  return *Faulty ? Exit::Failed : Exit::Done;
}
