// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints, with tabs between the fields:
//
//   declared  SYMBOL  RESULT-AND-ATTRIBUTES   for each function with no body
//   calls     NAME    SYMBOL                  for each that starts with a call
//
// With the argument "rows" it first declares what OpenCLBuiltins.inc has for
// each identifier in the input.

#include "TableRows.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Mangle.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {

class Probe : public ASTConsumer {
public:
  Probe(CompilerInstance &Compiler, bool Rows)
      : Compiler(Compiler), Rows(Rows) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Rows) {
      auto Names = llvm::to_vector(llvm::make_second_range(Context.Idents));
      for (IdentifierInfo *Name : Names)
        declareTableRows(Compiler.getSema(), *Name);
    }
    ASTNameGenerator Symbols(Context);
    for (const Decl *D : Context.getTranslationUnitDecl()->decls())
      if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
        if (Function->hasBody())
          printCall(*Function, Symbols);
        else if (Function->hasAttr<OverloadableAttr>())
          printDeclaration(*Function, Symbols);
      }
    llvm::outs().flush();
  }

private:
  static void printDeclaration(const FunctionDecl &F,
                               ASTNameGenerator &Symbols) {
    llvm::outs() << "declared\t" << Symbols.getName(&F) << '\t'
                 << F.getReturnType().getCanonicalType()
                 << (F.hasAttr<ConstAttr>() ? " [const]" : "")
                 << (F.hasAttr<PureAttr>() ? " [pure]" : "")
                 << (F.hasAttr<ConvergentAttr>() ? " [convergent]" : "")
                 << '\n';
  }

  static void printCall(const FunctionDecl &F, ASTNameGenerator &Symbols) {
    const auto *Body = cast<CompoundStmt>(F.getBody());
    const auto *Call = dyn_cast_or_null<CallExpr>(Body->body_front());
    if (Call && Call->getDirectCallee())
      llvm::outs() << "calls\t" << F.getName() << '\t'
                   << Symbols.getName(Call->getDirectCallee()) << '\n';
  }

  CompilerInstance &Compiler;
  bool Rows;
};

class ProbeAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<Probe>(Compiler, Rows);
  }

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &Arguments) override {
    Rows = llvm::is_contained(Arguments, "rows");
    return true;
  }

  ActionType getActionType() override { return AddAfterMainAction; }

  bool Rows = false;
};

const FrontendPluginRegistry::Add<ProbeAction>
    Registered("probe", "print declarations and calls");

} // namespace
