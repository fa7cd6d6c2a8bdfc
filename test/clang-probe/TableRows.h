// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Walks the rows that clang-tblgen makes of OpenCLBuiltins.td.

#ifndef OCLGEN_TEST_TABLEROWS_H
#define OCLGEN_TEST_TABLEROWS_H

namespace clang {
class IdentifierInfo;
class Sema;
} // namespace clang

/// Declares the overloads that a clang built with the table would find.
void declareTableRows(clang::Sema &S, clang::IdentifierInfo &Name);

#endif
