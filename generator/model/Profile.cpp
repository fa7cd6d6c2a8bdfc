// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "model/Profile.h"
#include "model/Model.h"

using namespace oclgen;

const Option *oclgen::extensionOf(const Model &M, const Option &Feature) {
  for (const Option *O : M.Options)
    if (O->Extension && O->Where.File == Feature.Where.File)
      return O;
  return nullptr;
}
