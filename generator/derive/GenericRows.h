// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Folds overloads into the rows of clang's table, which expand over lists of
// element types and of vector widths.

#ifndef OCLGEN_DERIVE_GENERICROWS_H
#define OCLGEN_DERIVE_GENERICROWS_H

#include "model/Model.h"
#include "llvm/ADT/MapVector.h"

namespace oclgen {

/// A result or a parameter: each of Elements at each of Widths. A list has one
/// entry, or as many as the row's longest.
struct GenericSlot {
  llvm::SmallVector<const Type *, 11> Elements;
  llvm::SmallVector<unsigned, 6> Widths;
  /// For a pointer, one with its address space and qualifiers.
  const Type *Pointer = nullptr;
};

struct GenericRow {
  /// One of its overloads, for the attributes.
  const Overload *Sample;
  /// All must hold, beside the guards that the element types carry.
  llvm::SmallVector<Condition, 4> Tests;
  /// The result, then the parameters.
  llvm::SmallVector<GenericSlot, 3> Slots;
};

/// In the order of each name's first overload.
llvm::MapVector<llvm::StringRef, std::vector<const Overload *>>
groupByName(llvm::ArrayRef<const Overload *> Overloads);

/// Rows that clang expands to exactly \p Overloads, which share a name,
/// whichever element types a device lacks.
std::vector<GenericRow>
foldOverloads(llvm::ArrayRef<const Overload *> Overloads);

} // namespace oclgen

#endif
