// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs the backend on a module of placeholders.

#include "llvm22/Backend.h"

#include "Lower.h"
#include "finish/Finish.h"
#include "finish/Placeholders.h"
#include "llvm22/Workarounds.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Target/TargetMachine.h"

#include <csignal>

using namespace llvm;

namespace oclgen::lowering {

/// The backend stops at the opaque types of extensions, so it gets a type that
/// it knows. Only placeholders, calls and plain moves take their values, and
/// finishing gives each of those its true type.
static Type *knownType(Type *Ty) {
  auto *Opaque = dyn_cast<TargetExtType>(Ty);
  return Opaque && Opaque->getName().ends_with("INTEL") &&
                 !Opaque->getNumTypeParameters()
             ? TargetExtType::get(Ty->getContext(), "spirv.Event")
             : Ty;
}

static void replaceUnknownTypes(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    for (Instruction &I : instructions(F))
      I.mutateType(knownType(I.getType()));
    auto *Ty = FunctionType::get(
        knownType(F.getReturnType()),
        map_to_vector(F.getFunctionType()->params(), knownType), F.isVarArg());
    if (Ty == F.getFunctionType())
      continue;
    Function *New = withType(F, Ty);
    for (auto [From, To] : zip(F.args(), New->args())) {
      From.mutateType(To.getType());
      From.replaceAllUsesWith(&To);
    }
    for (CallInst *Call : callsOf(F)) {
      Call->mutateFunctionType(Ty);
      Call->setCalledFunction(New);
    }
    F.eraseFromParent();
  }
}

/// Turns a fatal error or a signal in \p Job into an error.
static Error runSafely(function_ref<void()> Job) {
  CrashRecoveryContext::Enable();
  // Otherwise the handler cannot run when the stack is full.
  struct sigaction Action = {};
  sigaction(SIGSEGV, nullptr, &Action);
  Action.sa_flags |= SA_ONSTACK;
  sigaction(SIGSEGV, &Action, nullptr);

  std::string Reason = "it crashed";
  remove_fatal_error_handler();
  ScopedFatalErrorHandler Handler(
      [](void *Text, const char *Given, bool) {
        *static_cast<std::string *>(Text) = StringRef(Given).split('\n').first;
        CrashRecoveryContext::GetCurrent()->HandleExit(1);
      },
      &Reason);
  if (CrashRecoveryContext().RunSafely(Job))
    return Error::success();
  return createStringError("LLVM's SPIR-V backend failed: " + Reason);
}

static Expected<std::string> runBackend(Module &M, TargetMachine &Backend) {
  replaceUnknownTypes(M);
  // Its passes on IR would bring back what SPIR-V cannot express, and the
  // driver optimizes for its device anyway.
  Backend.setOptLevel(CodeGenOptLevel::None);
  SmallString<0> Bytes;
  raw_svector_ostream Stream(Bytes);
  if (Error E = runSafely([&] {
        legacy::PassManager Passes;
        Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
        Backend.addPassesToEmitFile(Passes, Stream, nullptr,
                                    CodeGenFileType::ObjectFile);
        Passes.run(M);
      }))
    return E;
  return Bytes.str().str();
}

void compileWithBackend(Module &M, TargetMachine &Backend, bool AsText,
                        raw_ostream &OS) {
  Placeholders Table;
  lower(M, Table);
  if (hasErrors(M))
    return;
  repairInstructions(M);
  finish(
      M, Table, [&](Module &Hidden) { return runBackend(Hidden, Backend); },
      AsText, OS);
}

} // namespace oclgen::lowering
