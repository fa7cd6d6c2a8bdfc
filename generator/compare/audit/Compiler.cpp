// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Compiler.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

static constexpr StringLiteral SourceName = "/oclgen-audit.cl";

static std::string contentsOf(const std::string &Path) {
  auto File = MemoryBuffer::getFile(Path);
  return File ? (*File)->getBuffer().str() : "";
}

Error audit::failure(StringRef Command, const Compilation &Failed) {
  SmallVector<StringRef> Lines;
  StringRef(Failed.Log).trim().split(Lines, '\n');
  Lines.truncate(std::min<size_t>(Lines.size(), 5));
  return createStringError(
      "'" + Command + "' does not compile OpenCL C as clang's driver does:\n" +
      join(Lines, "\n"));
}

Expected<Compilation> audit::compile(StringRef Command, StringRef Flags,
                                     StringRef Source) {
  SmallString<128> Folder;
  if (std::error_code EC =
          sys::fs::createUniqueDirectory("oclgen-audit", Folder))
    return createFileError("a temporary folder", EC);
  scope_exit Remove([&] { std::ignore = sys::fs::remove_directories(Folder); });
  std::string Input = (Folder + SourceName).str(), Output = Input + ".out",
              Log = Input + ".log";
  if (Error E = writeToOutput(Input, [&](raw_ostream &OS) {
        OS << Source;
        return Error::success();
      }))
    return std::move(E);

  std::string Script =
      (Command + " " + Flags +
       " -w -ferror-limit=0 -Wno-fatal-errors -fno-spell-checking"
       " -fno-caret-diagnostics -fno-color-diagnostics"
       " -fshow-overloads=best \"$1\"")
          .str();
  int Status = sys::ExecuteAndWait("/bin/sh", {"sh", "-c", Script, "sh", Input},
                                   std::nullopt, {StringRef(), Output, Log});
  Compilation Result{Status == 0, contentsOf(Output), contentsOf(Log), {}};
  if (Status != 0 && Status != 1)
    return failure(Command, Result);
  for (StringRef Line : split(Result.Log, '\n')) {
    auto [Place, Message] = Line.split(SourceName).second.split(" error: ");
    if (size_t Number; !Message.empty() && Place.consume_front(":") &&
                       !Place.consumeInteger(10, Number))
      Result.Errors.try_emplace(Number - 1, Message);
  }
  return Result;
}
