// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The way from spec files to the model.

#ifndef OCLGEN_SEMA_SPECREADER_H
#define OCLGEN_SEMA_SPECREADER_H

#include "model/Model.h"
#include "tablegen/Loader.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace oclgen {

struct Specs {
  Model M;
  /// Every file that was read.
  std::vector<std::string> Files;
};

/// Null after errors, all of which go to \p Errors.
std::unique_ptr<Specs> readSpecs(const SpecInputs &Inputs,
                                 llvm::raw_ostream &Errors);

} // namespace oclgen

#endif
