// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a reader can narrow the reference to: a version, or a device.

#ifndef OCLGEN_DERIVE_VIEWS_H
#define OCLGEN_DERIVE_VIEWS_H

#include "model/Selection.h"

#include <functional>

namespace oclgen {

struct View {
  /// For addresses, and for people.
  std::string Id, Label;
  /// What is left of a guard there.
  std::function<Condition(Condition)> Narrow;
};

/// The first shows all of \p S, which the views refer to.
std::vector<View> viewsOf(const Selection &S);

} // namespace oclgen

#endif
