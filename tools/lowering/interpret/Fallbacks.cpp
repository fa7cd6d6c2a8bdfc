// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Links the OpenCL C bodies of the builtins that get no instruction.

#include "interpret/Interpret.h"
#include "support/Calls.h"
#include "support/Device.h"
#include "support/Lookup.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Transforms/IPO/Internalize.h"

using namespace llvm;

namespace oclgen::lowering {

/// The library has each body under the builtin's name with a prefix.
static std::string bodySymbol(const Function &F, const Builtin &Overload) {
  std::string Name = spirv::FallbackPrefix + std::string(Overload.Name);
  if (Overload.Signature->Unmangled)
    return Name;
  StringRef Parameters = F.getName().split(Overload.Name).second;
  return "_Z" + utostr(Name.size()) + Name + Parameters.str();
}

static Expected<std::unique_ptr<Module>> loadLibrary(const Module &M,
                                                     Attribute Profile) {
  auto Library = parseBitcodeFile(
      MemoryBufferRef(fallbackBitcode(addressBits(M)), "fallbacks"),
      M.getContext());
  if (!Library)
    return Library;
  // Its language version and flags are not the kernel's.
  for (NamedMDNode &Node : make_early_inc_range((*Library)->named_metadata()))
    Node.eraseFromParent();
  (*Library)->setTargetTriple(M.getTargetTriple());
  (*Library)->setDataLayout(M.getDataLayout());
  for (Function &Body : **Library)
    if (Profile.isValid() && !Body.isDeclaration())
      Body.addFnAttr(Profile);
  return Library;
}

/// The declarations in \p M that need a body, each with that body's symbol.
static SmallVector<std::pair<Function *, std::string>>
wantedBodies(Module &M, Tables Use) {
  SmallVector<std::pair<Function *, std::string>> Wanted;
  for (Function &F : M) {
    std::optional<Builtin> Overload = findBuiltin(F, Use);
    if (Overload && Overload->Lowering->K == spirv::Lowering::Fallback &&
        !callsOf(F).empty())
      Wanted.emplace_back(&F, bodySymbol(F, *Overload));
  }
  return Wanted;
}

void linkFallbacks(Module &M, Tables Use) {
  auto Wanted = wantedBodies(M, Use);
  if (Wanted.empty())
    return;
  const Function &Caller = *callsOf(*Wanted.front().first)[0]->getFunction();
  std::unique_ptr<Module> Library;
  if (Error E = loadLibrary(M, Caller.getFnAttribute(ProfileAttribute))
                    .moveInto(Library))
    return M.getContext().emitError("cannot read the fallback bodies: " +
                                    toString(std::move(E)));

  // A builtin without a body stays as it is, to be refused by name.
  for (auto &[Declaration, Symbol] : wantedBodies(*Library, Use))
    if (Function *Body = Library->getFunction(Symbol))
      Declaration->replaceAllUsesWith(Body);
  for (auto &[Declaration, Symbol] : Wanted)
    if (Library->getFunction(Symbol))
      Declaration->setName(Symbol);
  Linker::linkModules(M, std::move(Library), Linker::LinkOnlyNeeded,
                      [](Module &Linked, const StringSet<> &Bodies) {
                        internalizeModule(Linked, [&](const GlobalValue &V) {
                          return !Bodies.contains(V.getName());
                        });
                      });
}

} // namespace oclgen::lowering
