// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// extensions.cfg: the SPIR-V extensions, as an option of clang.

#include "derive/SpirvExtensions.h"
#include "emit/Output.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

static Error emitExtensions(const Selection &S, raw_ostream &OS) {
  OS << "# The SPIR-V extensions that builtins need, as an option of clang.\n"
        "# Do not edit: run \"oclgen emit spirv-extensions\".\n";
  std::vector<StringRef> Names = spirvExtensions(S);
  for (auto [Index, Name] : enumerate(Names))
    OS << (Index ? ",\\\n+" : "-mllvm --spirv-ext=\\\n+") << Name;
  OS << (Names.empty() ? "" : "\n");
  return Error::success();
}

static const RegisterOutput Registered(
    {"spirv-extensions", "spirv/extensions.cfg",
     "the SPIR-V extensions that builtins need, for clang", emitExtensions});

} // namespace oclgen
