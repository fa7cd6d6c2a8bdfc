// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns rows of the table into clang's declarations.

#ifndef OCLGEN_CLANG_PLUGIN_DECLARER_H
#define OCLGEN_CLANG_PLUGIN_DECLARER_H

#include "Device.h"
#include "table/Table.h"
#include "clang/AST/Type.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class FunctionDecl;
class Sema;
} // namespace clang

namespace oclgen {

class Declarer {
public:
  explicit Declarer(clang::Sema &S);

  /// Adds the overloads of \p Name that the device has to the translation
  /// unit, unless a precompiled header has brought them. False if one had to
  /// be left out because its types are not declared yet.
  bool declare(clang::IdentifierInfo &Name, clang::SourceLocation Where);

  /// A declaration that no lookup finds. Null if the row is no function, or if
  /// one of its types is not declared.
  clang::FunctionDecl *build(clang::IdentifierInfo &Name,
                             const table::Overload &Row,
                             clang::SourceLocation Where);

  clang::Sema &sema() const { return S; }
  const Device &device() const { return Target; }

private:
  clang::QualType type(uint32_t Index);
  clang::QualType buildType(const table::Type &Row);

  clang::Sema &S;
  Device Target;
  llvm::DenseMap<uint32_t, clang::QualType> Types;
};

} // namespace oclgen

#endif
