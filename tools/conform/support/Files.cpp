// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Files.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace oclconform {

Expected<std::string> readText(const Twine &Path) {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  StringRef Text = (*File)->getBuffer();
  ArrayRef<char> Raw(Text.data(), Text.size());
  if (std::string Converted;
      hasUTF16ByteOrderMark(Raw) && convertUTF16ToUTF8String(Raw, Converted))
    return Converted;
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

/// A stream that is destroyed with an error in it ends the process.
static std::error_code printTo(raw_fd_ostream &OS,
                               function_ref<void(raw_ostream &)> Print) {
  Print(OS);
  OS.flush();
  std::error_code Code = OS.error();
  OS.clear_error();
  return Code;
}

static std::error_code replace(const std::string &Path,
                               function_ref<void(raw_ostream &)> Print) {
  if (Path == "-")
    return printTo(outs(), Print);
  std::error_code Code;
  // A device or a pipe must stay what it is.
  if (bool Special = false; !sys::fs::is_other(Path, Special) && Special) {
    raw_fd_ostream OS(Path, Code);
    return Code ? Code : printTo(OS, Print);
  }
  auto Temporary = sys::fs::TempFile::create(Path + ".temp-%%%%%%");
  if (!Temporary)
    return errorToErrorCode(Temporary.takeError());
  raw_fd_ostream OS(Temporary->FD, /*shouldClose=*/false);
  Code = printTo(OS, Print);
  if (Code) {
    consumeError(Temporary->discard());
    return Code;
  }
  return errorToErrorCode(Temporary->keep(Path));
}

Error writeFile(const std::string &Path,
                function_ref<void(raw_ostream &)> Print) {
  StringRef Folder = sys::path::parent_path(Path);
  if (!Folder.empty())
    if (std::error_code Code = sys::fs::create_directories(Folder))
      return createFileError(Folder, Code);
  std::error_code Code = replace(Path, Print);
  return Code ? createFileError(Path, Code) : Error::success();
}

std::string joinPath(StringRef Folder, StringRef Name) {
  SmallString<128> Path(Folder);
  sys::path::append(Path, Name);
  return Path.str().str();
}

} // namespace oclconform
