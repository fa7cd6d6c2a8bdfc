// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads a device profile and checks it against the specs.

#ifndef OCLGEN_SELECT_PROFILEREADER_H
#define OCLGEN_SELECT_PROFILEREADER_H

#include "model/Profile.h"
#include "llvm/Support/Error.h"

namespace oclgen {

struct Model;

llvm::Expected<Profile> readProfile(llvm::StringRef Path, const Model &M,
                                    llvm::raw_ostream &Warnings);

} // namespace oclgen

#endif
