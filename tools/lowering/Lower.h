// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The work before and after the optimizer, for any producer.

#ifndef OCLGEN_LOWERING_LOWER_H
#define OCLGEN_LOWERING_LOWER_H

namespace llvm {
class Module;
} // namespace llvm

namespace oclgen::lowering {

class Route;

void prepare(llvm::Module &M);
/// Legalizes \p M and interprets the tables. Errors go to its context.
void lower(llvm::Module &M, Route &Out);

} // namespace oclgen::lowering

#endif
