// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Process.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

using namespace llvm;

namespace oclcc {

char Failure::ID;

Error badUsage(const Twine &Message) {
  return make_error<Failure>(2, Message.str());
}

std::string installed(StringRef Path) {
  std::string Program = sys::fs::getMainExecutable("oclcc", nullptr);
  return (sys::path::parent_path(sys::path::parent_path(Program)) + "/" + Path)
      .str();
}

Error run(ArrayRef<std::string> Command) {
  std::vector<StringRef> Words(Command.begin(), Command.end());
  std::string Why;
  int Status =
      sys::ExecuteAndWait(Words.front(), Words, std::nullopt, {}, 0, 0, &Why);
  if (Status < 0)
    return createStringError("running '" + Words.front() + "': " + Why);
  return Status ? make_error<Failure>(1, "") : Error::success();
}

Error ScratchFile::create(StringRef Suffix, StringRef Contents) {
  SmallString<128> Name;
  if (std::error_code Why = sys::fs::createTemporaryFile("oclcc", Suffix, Name))
    return createStringError("cannot make a temporary file: " + Why.message());
  Path = Name.str();
  Remover.setFile(Path);
  sys::RemoveFileOnSignal(Path);
  return errorCodeToError(sys::writeFileWithEncoding(Path, Contents));
}

} // namespace oclcc
