// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A clang plugin that declares each OpenCL builtin when its name first appears.

#include "Declarer.h"
#include "Explainer.h"
#include "InlineDefinitions.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;
using namespace oclgen;

namespace {

// Watching tokens, unlike answering failed lookups, puts the overloads in place
// before any lookup: qualified, dependent or for a user's own overload.
class DeclareConsumer : public SemaConsumer {
public:
  explicit DeclareConsumer(Preprocessor &PP) : PP(PP) {}

  void InitializeSema(Sema &S) override {
    Builtins.emplace(S);
    Errors.emplace(PP.getDiagnostics());
    PP.setTokenWatcher([this](const Token &T) {
      if (T.is(tok::identifier) && !Done.contains(T.getIdentifierInfo()) &&
          Builtins->declare(*T.getIdentifierInfo(), T.getLocation()))
        Done.insert(T.getIdentifierInfo());
    });
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    finish();
    // What follows a precompiled header may still make a definition external.
    if (PP.isMacroDefined("OCLGEN_LOWERING") && PP.TUKind == TU_Complete)
      keepInlineDefinitions(Context);
  }
  void ForgetSema() override { finish(); }

private:
  void finish() {
    if (!Builtins)
      return;
    PP.setTokenWatcher(nullptr);
    Errors->release(*Builtins);
    Builtins.reset();
  }

  Preprocessor &PP;
  llvm::DenseSet<const IdentifierInfo *> Done;
  std::optional<Declarer> Builtins;
  std::optional<Explainer> Errors;
};

class DeclareAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    if (!Compiler.getLangOpts().OpenCL)
      return std::make_unique<ASTConsumer>();
    return std::make_unique<DeclareConsumer>(Compiler.getPreprocessor());
  }

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }

  ActionType getActionType() override { return AddBeforeMainAction; }
};

const FrontendPluginRegistry::Add<DeclareAction>
    Registered("oclgen-declare", "declare OpenCL builtins on first use");

} // namespace
