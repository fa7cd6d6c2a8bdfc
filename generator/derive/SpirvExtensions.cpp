// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/SpirvExtensions.h"

#include "model/Lowering.h"
#include "model/Selection.h"

using namespace llvm;

namespace oclgen {

/// An extension with optional parts brings a SPIR-V extension only along with
/// one of the builtins that cannot do without it.
static bool deviceTakes(const Selection &S, const AdmittedExtension &Entry) {
  if (!Entry.By->AsOption->Guard.holds(S.Device->Language))
    return false;
  bool Used = false;
  for (const Builtin *Family : S.M.Builtins)
    if (Family->Owner == Entry.By)
      for (const Overload &O : Family->Overloads)
        if (any_of(O.Lowered->Needs, [&](const Need &N) {
              return N.Extension == Entry.Name && !N.Optional;
            })) {
          if (O.Guard.holds(S.Device->Language))
            return true;
          Used = true;
        }
  return !Used;
}

std::vector<StringRef> deviceSpirvExtensions(const Selection &S) {
  std::set<StringRef> Names;
  if (S.Device) {
    Names.insert(S.Device->SpirvExtensions.begin(),
                 S.Device->SpirvExtensions.end());
    for (const AdmittedExtension &Entry : S.M.Spirv->Admitted)
      if (deviceTakes(S, Entry))
        Names.insert(Entry.Name);
  } else {
    for (const Builtin *Family : S.M.Builtins)
      for (const Overload &O : Family->Overloads)
        for (const Lowering *L : {O.Lowered, O.Lowered->onTarget()})
          for (const Need &N : L ? L->Needs : ArrayRef<Need>())
            if (!N.Extension.empty())
              Names.insert(N.Extension);
  }
  return {Names.begin(), Names.end()};
}

std::vector<StringRef> spirvExtensions(const Selection &S) {
  std::vector<StringRef> Names = deviceSpirvExtensions(S);
  erase_if(Names, [&](StringRef Name) {
    return !is_contained(S.M.Spirv->Targets[0].Extensions, Name);
  });
  return Names;
}

} // namespace oclgen
