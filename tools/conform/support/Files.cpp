// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Files.h"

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
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

Error writeFile(const std::string &Path,
                function_ref<void(raw_ostream &)> Print) {
  StringRef Folder = sys::path::parent_path(Path);
  if (!Folder.empty())
    if (std::error_code Code = sys::fs::create_directories(Folder))
      return createFileError(Folder, Code);
  if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
        Print(OS);
        return Error::success();
      }))
    return createFileError(Path, errorToErrorCode(std::move(E)));
  return Error::success();
}

std::string joinPath(StringRef Folder, StringRef Name) {
  SmallString<128> Path(Folder);
  sys::path::append(Path, Name);
  return Path.str().str();
}

} // namespace oclconform
