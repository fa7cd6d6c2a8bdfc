// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Modules.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

namespace {

class LibraryReader {
public:
  explicit LibraryReader(StringRef Triple) : Override(Triple) {}

  Error read(MemoryBufferRef File, bool InArchive = false);

  Inventory All;

private:
  Error readArchive(MemoryBufferRef File);
  Error adopt(Expected<std::string> Triple);

  StringRef Override;
};

} // namespace

Error LibraryReader::adopt(Expected<std::string> Triple) {
  if (!Triple)
    return Triple.takeError();
  if (!Override.empty())
    *Triple = Override;
  if (Triple->empty())
    return createStringError("it names no target; give one with --target");
  Expected<SymbolStyle> Style = symbolStyleFor(*Triple);
  if (!Style)
    return Style.takeError();
  if (All.Triple.empty()) {
    All.Triple = *Triple;
    All.Style = *Style;
  } else if (Style->AddressBits != All.Style.AddressBits ||
             Style->Spaces != All.Style.Spaces) {
    return createStringError("it is for " + *Triple +
                             ", but an earlier module is for " + All.Triple);
  }
  return Error::success();
}

Error LibraryReader::readArchive(MemoryBufferRef File) {
  auto Archive = object::Archive::create(File);
  if (!Archive)
    return Archive.takeError();
  auto ReadMember = [&](const object::Archive::Child &Member) -> Error {
    Expected<MemoryBufferRef> Contents = Member.getMemoryBufferRef();
    if (!Contents)
      return Contents.takeError();
    if (Error E = read(*Contents, /*InArchive=*/true))
      return createFileError(Contents->getBufferIdentifier(), std::move(E));
    return Error::success();
  };
  Error Broken = Error::success();
  for (const object::Archive::Child &Member : (*Archive)->children(Broken))
    if (Error E = ReadMember(Member))
      return joinErrors(std::move(E), std::move(Broken));
  if (!Broken && (*Archive)->isEmpty())
    return createStringError("the archive is empty");
  return Broken;
}

Error LibraryReader::read(MemoryBufferRef File, bool InArchive) {
  file_magic Kind = identify_magic(File.getBuffer());
  if (Kind == file_magic::bitcode)
    return adopt(readBitcode(File, All));
  if (Kind == file_magic::spirv_object)
    return adopt(readSpirv(File, All));
  if (Kind == file_magic::archive && !InArchive)
    return readArchive(File);
  return createStringError(
      "not a library: expected LLVM bitcode, SPIR-V, or an archive of them");
}

Expected<Inventory> audit::readLibraries(ArrayRef<std::string> Paths,
                                         StringRef Triple) {
  LibraryReader Reader(Triple);
  for (const std::string &Path : Paths) {
    auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
    if (!File)
      return createFileError(Path, File.getError());
    if (Error E = Reader.read(**File))
      return createFileError(Path, std::move(E));
  }
  return std::move(Reader.All);
}
