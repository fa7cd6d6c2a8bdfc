// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Device.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace oclcc {

std::string versionName(unsigned Version) {
  return formatv("{0}.{1}", Version / 100, Version / 10 % 10);
}

unsigned parseVersion(StringRef Text) {
  if (Text.size() < 3 || !isDigit(Text[0]) || Text[1] != '.' ||
      !isDigit(Text[2]))
    return 0;
  return 100 * (Text[0] - '0') + 10 * (Text[2] - '0');
}

Error Device::readConfiguration() {
  BumpPtrAllocator Memory;
  SmallVector<const char *> Words;
  if (Error E = cl::ExpansionContext(Memory, cl::tokenizeConfigFile)
                    .readConfigFile(Configuration, Words))
    return E;
  for (StringRef Word : Words) {
    if (Word.consume_front("--target=")) {
      TakesSpirv = Word.starts_with("spirv");
      AddressBits = Word.contains("64") ? 64 : 32;
    } else if (Word.consume_front("-D__OPENCL_VERSION__=")) {
      to_integer(Word, Version);
    }
  }
  if (!Version)
    return createStringError(Name + " does not give a device's version; write "
                                    "it again with 'oclgen emit config'");
  return Error::success();
}

// The generator alone reads profiles, because it takes the specs to check one.
Error Device::load(StringRef Profile) {
  if (Name.empty())
    Name = Profile;
  if (sys::path::extension(Profile) == ".cfg") {
    // clang searches its own folders for a bare name.
    Configuration =
        ((sys::path::has_parent_path(Profile) ? "" : "./") + Profile).str();
    return readConfiguration();
  }
  if (Error E = Emitted.create("cfg"))
    return E;
  Configuration = Emitted.path();
  if (Error E = run({installed("bin/oclgen"), "emit", "config",
                     "--profile=" + Profile.str(), "-o", Configuration}))
    return E;
  return readConfiguration();
}

} // namespace oclcc
