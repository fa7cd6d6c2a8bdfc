// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "InlineDefinitions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;

void oclgen::keepInlineDefinitions(ASTContext &Context) {
  for (Decl *D : Context.getTranslationUnitDecl()->decls()) {
    auto *Function = dyn_cast<FunctionDecl>(D);
    if (!Function || !Function->doesThisDeclarationHaveABody() ||
        Context.GetGVALinkageForFunction(Function) != GVA_AvailableExternally)
      continue;
    for (FunctionDecl *Declaration : Function->redecls())
      Declaration->addAttr(InternalLinkageAttr::CreateImplicit(Context));
  }
}
