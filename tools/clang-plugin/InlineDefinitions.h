// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// C's plain "inline" promises an external definition in some other file, and
// clang drops the body unless it inlines it. Kernels expect the body.

#ifndef OCLGEN_CLANG_PLUGIN_INLINEDEFINITIONS_H
#define OCLGEN_CLANG_PLUGIN_INLINEDEFINITIONS_H

namespace clang {
class ASTContext;
} // namespace clang

namespace oclgen {

/// Gives each such function internal linkage, so that modules which share a
/// header still link. Call it after parsing, and before code generation ends.
void keepInlineDefinitions(clang::ASTContext &Context);

} // namespace oclgen

#endif
