// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The parts of opencl_ext.h while they are read, and the step that orders them.

#ifndef OCLGEN_SEMA_FALLBACKPARTS_H
#define OCLGEN_SEMA_FALLBACKPARTS_H

#include "model/Fallback.h"
#include "sema/Context.h"
#include "llvm/ADT/MapVector.h"

namespace oclgen {

struct PlacedPart {
  FallbackPart *Part = nullptr;
  /// Its first record, for errors.
  const llvm::Record *Def = nullptr;
  /// The header's own macros that it defines, which any guard may test.
  std::vector<llvm::StringRef> Switches = {};
};

using PlacedParts = llvm::MapVector<const Unit *, PlacedPart>;

/// The part of \p Owner, or else of the unit that \p Def stands in.
PlacedPart &placeOf(Context &C, PlacedParts &Parts, const llvm::Record &Def,
                    const Unit *Owner = nullptr);

/// Adds every HeaderText to its part.
void readHeaderTexts(Context &C, PlacedParts &Parts, const FallbackModel &Out);

/// Finds what each part uses, and adds it to \p Out after those.
void linkParts(Context &C, const PlacedParts &Parts, FallbackModel &Out);

} // namespace oclgen

#endif
