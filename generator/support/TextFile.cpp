// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/TextFile.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

Expected<std::string> oclgen::readTextFile(StringRef Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  StringRef Bytes = (*File)->getBuffer();
  if (hasUTF16ByteOrderMark({Bytes.data(), Bytes.size()}))
    return createFileError(
        Path, createStringError("the file is UTF-16; save it as UTF-8"));
  if (Bytes.contains('\0'))
    return createFileError(
        Path, createStringError("the file has NUL bytes, so it is UTF-16 or "
                                "not text; save it as UTF-8"));

  Bytes.consume_front("\xEF\xBB\xBF");
  std::string Text;
  Text.reserve(Bytes.size());
  while (!Bytes.empty()) {
    auto [Line, Rest] = Bytes.split('\r');
    Text += Line;
    if (Line.size() != Bytes.size() && !Rest.starts_with("\n"))
      Text += '\n';
    Bytes = Rest;
  }
  return Text;
}
