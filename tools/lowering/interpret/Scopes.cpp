// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "interpret/Scopes.h"

#include "spirv/Scopes.inc"
#include "support/Device.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace oclgen::lowering {

/// A value that names no entry gets the last, which is the strictest.
static Value *translate(IRBuilderBase &B, Value *From,
                        ArrayRef<spirv::Translation> Table) {
  uint32_t Strictest = Table.back().Value;
  Value *To = B.getInt32(Strictest);
  for (const spirv::Translation &Entry : Table)
    if (Entry.Value != Strictest)
      To = B.CreateSelect(B.CreateICmpEQ(From, B.getInt32(Entry.OpenCLValue)),
                          B.getInt32(Entry.Value), To);
  return To;
}

Value *translateScope(IRBuilderBase &B, Value *Scope) {
  return translate(B, Scope, spirv::MemoryScopes);
}

Value *translateOrder(IRBuilderBase &B, Value *Order) {
  return translate(B, Order, spirv::MemoryOrders);
}

Value *translateFences(IRBuilderBase &B, Value *Flags) {
  Value *Semantics = B.getInt32(0);
  for (const spirv::Translation &Entry : spirv::MemoryFences) {
    Value *IsSet = B.CreateIsNotNull(B.CreateAnd(Flags, Entry.OpenCLValue));
    Semantics = B.CreateOr(
        B.CreateSelect(IsSet, B.getInt32(Entry.Value), B.getInt32(0)),
        Semantics);
  }
  return Semantics;
}

uint32_t defaultScope(uint32_t Scope, const Device &D) {
  for (const spirv::Scope &Entry : spirv::Scopes)
    if (Entry.Value == Scope && D.lacksFeature(Entry.Feature))
      return Entry.Otherwise;
  return Scope;
}

uint32_t barrierSemantics(uint32_t Semantics, const Device &D) {
  uint32_t Orders = 0;
  for (const spirv::BarrierOrder &Entry : spirv::BarrierOrders)
    Orders |= Entry.Value;
  uint32_t Storage = Semantics & ~Orders;
  for (const spirv::BarrierOrder &Entry : spirv::BarrierOrders) {
    if (Entry.Value != (Semantics & Orders) || !D.languageVersion())
      continue;
    if (D.languageVersion() < 200)
      return Entry.Before20 | Storage;
    if (*Entry.Feature && D.lacksFeature(Entry.Feature))
      return Entry.Otherwise | Storage;
  }
  return Semantics;
}

} // namespace oclgen::lowering
