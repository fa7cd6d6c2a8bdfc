// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/spirv/Extensions.h"

#include "emit/Output.h"
#include "model/Lowering.h"
#include "model/Selection.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

/// Whether a device that has \p O takes that SPIR-V extension. An OpenCL
/// extension comes with its author's, but not with another author's that merely
/// has a fitting instruction.
static bool comesWith(StringRef Spirv, const Overload &O) {
  auto Author = [](StringRef Name) {
    return Name.split('_').second.split('_').first;
  };
  return Author(O.Owner->Name).equals_insensitive(Author(Spirv));
}

/// An OpenCL extension that only admits a SPIR-V extension is named after it,
/// with or without "spirv" after the author.
static bool hasNamesake(const Profile &Device, StringRef Spirv) {
  std::string Lower = Spirv.split('_').second.lower();
  auto [Author, Rest] = StringRef(Lower).split('_');
  return any_of(ArrayRef<StringRef>{"_", "_spirv_"}, [&](StringRef Between) {
    return Device.Language.Macros.contains(
        ("cl_" + Author + Between + Rest).str());
  });
}

std::vector<StringRef> spirvExtensions(const Selection &S) {
  std::set<StringRef> Wanted;
  if (S.Device)
    Wanted.insert(S.Device->SpirvExtensions.begin(),
                  S.Device->SpirvExtensions.end());
  for (const Builtin *Family : S.M.Builtins)
    for (const Overload &O : Family->Overloads)
      for (const Need &N : O.Lowered->forTarget().Needs)
        if (!N.Extension.empty() && !Wanted.contains(N.Extension) &&
            (!S.Device ||
             (comesWith(N.Extension, O) && O.Guard.holds(S.Device->Language))))
          Wanted.insert(N.Extension);

  std::vector<StringRef> Names = S.M.Spirv->Producer.Extensions;
  erase_if(Names, [&](StringRef Name) {
    return !Wanted.contains(Name) &&
           !(S.Device && hasNamesake(*S.Device, Name));
  });
  sort(Names);
  return Names;
}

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
