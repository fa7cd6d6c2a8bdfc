// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The current round of a check, as programs that carry their own inputs.

#ifndef OCLCONFORM_BATCH_REPRODUCERS_H
#define OCLCONFORM_BATCH_REPRODUCERS_H

#include "batch/OverloadCheck.h"
#include "reproducer/Reproducer.h"

namespace oclconform {

/// The parts of the suite's prelude that \p T needs.
std::string preludeFor(const Test &T, const Suite &S,
                       const CheckOptions &Options);

/// One call with the inputs of the work-item that failed, or of the first. It
/// is launched with one work-item, and then perhaps with as many as the round
/// had. There is none if the work-items depend on each other and \p Launches is
/// set.
std::vector<Reproducer> oneCall(OverloadCheck &Check, const Suite &S,
                                const CheckOptions &Options, bool Launches);

/// All of the round, with the kernel that a batch would have.
Reproducer wholeRound(OverloadCheck &Check, const Suite &S,
                      const DeviceInfo &Device, const CheckOptions &Options);

/// For \p Wrong, which lies at \p Offset in argument \p N.
inline CheckedNumber checkOf(const WrongNumber &Wrong, size_t N,
                             size_t Offset) {
  return {N,          Offset,      Wrong.Actual.Type.Bits / 8,
          Wrong.Mask, Wrong.Right, Wrong.Actual.Bits};
}

} // namespace oclconform

#endif
