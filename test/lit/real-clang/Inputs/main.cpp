// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The main function of a clang: the driver, and "-cc1" for the compiler itself.

#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/FrontendTool/Utils.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/Timer.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;

static int compile(ArrayRef<const char *> Arguments, DiagnosticsEngine &Early) {
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  llvm::InitializeAllAsmPrinters();
  llvm::InitializeAllAsmParsers();
  CompilerInstance Compiler;
  if (!CompilerInvocation::CreateFromArgs(Compiler.getInvocation(), Arguments,
                                          Early))
    return 1;
  Compiler.createDiagnostics();
  bool Done = ExecuteCompilerInvocation(&Compiler);
  llvm::TimerGroup::printAll(llvm::errs());
  llvm::TimerGroup::clearAll();
  return !Done;
}

int main(int Count, const char **Words) {
  llvm::InitLLVM Init(Count, Words);
  ArrayRef<const char *> Arguments(Words, Count);
  auto Diags = CompilerInstance::createDiagnostics(new DiagnosticOptions);
  if (Count > 1 && StringRef(Words[1]) == "-cc1")
    return compile(Arguments.drop_front(2), *Diags);

  driver::Driver Driver(Words[0], llvm::sys::getDefaultTargetTriple(), *Diags);
  std::unique_ptr<driver::Compilation> Jobs(Driver.BuildCompilation(Arguments));
  SmallVector<std::pair<int, const driver::Command *>> Failed;
  return Jobs->containsError() || Driver.ExecuteCompilation(*Jobs, Failed) ||
         !Failed.empty();
}
