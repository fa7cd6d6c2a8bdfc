// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The arrays of Lowering.inc that describe lowerings, each entry once.

#ifndef OCLGEN_EMIT_SPIRV_POOL_H
#define OCLGEN_EMIT_SPIRV_POOL_H

#include "emit/Interner.h"
#include "emit/spirv/Rows.h"
#include "model/Lowering.h"
#include "llvm/ADT/DenseMap.h"

namespace oclgen {

struct Selection;

/// The selected overloads in the order of Lowering.inc: by name, then as the
/// specs have them. Other outputs refer to an overload by its place here.
std::vector<const Overload *> tableOrder(const Selection &S);

class Pool {
public:
  /// The index in Types, and in Lowerings.
  unsigned add(const ValueType &Ty);
  unsigned add(const Lowering &L, const Overload &O);
  void print(llvm::raw_ostream &OS) const;

private:
  using Key = llvm::SmallVector<uint64_t, 32>;

  /// A type's index, or ResultType for that of the builtin at hand.
  unsigned relative(const ValueType &Ty);
  void describe(const Operand &Value, Key &Words);
  void printOperand(llvm::raw_ostream &OS, const Operand &Value);
  void addRows(const Lowering &L, unsigned AtRunTime);
  void addRow(const Step &S);

  ValueType Result;
  llvm::DenseMap<std::pair<const Type *, unsigned>, unsigned> KnownTypes;
  Interner<uint64_t> KnownLowerings;
  Rows Types{"Type", "Types"}, Operands{"Operand", "Operands"},
      Steps{"Step", "Steps"}, Needs{"Need", "Needs"},
      Lowerings{"Lowering", "Lowerings"};
};

} // namespace oclgen

#endif
