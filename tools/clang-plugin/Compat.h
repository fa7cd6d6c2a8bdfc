// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every difference between the releases of clang that the plugin builds for.

#ifndef OCLGEN_CLANG_PLUGIN_COMPAT_H
#define OCLGEN_CLANG_PLUGIN_COMPAT_H

#include "clang/AST/ASTContext.h"
#include "clang/Basic/Version.h"

namespace oclgen::compat {

inline clang::QualType typedefType(const clang::ASTContext &Context,
                                   const clang::TypedefNameDecl *Typedef) {
#if CLANG_VERSION_MAJOR >= 22
  return Context.getTypedefType(clang::ElaboratedTypeKeyword::None,
                                std::nullopt, Typedef);
#else
  return Context.getTypedefType(Typedef);
#endif
}

} // namespace oclgen::compat

#endif
