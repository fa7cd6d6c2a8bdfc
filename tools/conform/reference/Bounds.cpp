// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/Bounds.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

using enum Bound::Unit;

struct Row {
  StringLiteral Name;
  Bound Float, EmbeddedFloat, Double, Half, EmbeddedHalf;
};

/// Sorted by name.
constexpr Row Rows[] = {
#include "conform/Accuracy.inc"
};

} // namespace

Bound boundOf(const Test &T, ScalarType Type, bool Embedded) {
  const Row *Found =
      partition_point(Rows, [&](const Row &R) { return R.Name < T.Name; });
  if (!T.Bundled || Found == std::end(Rows) || Found->Name != T.Name)
    return {};
  if (Type == HalfType)
    return Embedded ? Found->EmbeddedHalf : Found->Half;
  if (Type == FloatType)
    return Embedded ? Found->EmbeddedFloat : Found->Float;
  return Found->Double;
}

} // namespace oclconform
