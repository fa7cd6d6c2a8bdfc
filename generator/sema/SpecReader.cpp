// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "sema/SpecReader.h"
#include "sema/TypeReader.h"
#include "tablegen/Loader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

namespace {
struct Storage {
  SourceMgr Sources;
  RecordKeeper Records;
  Arena Store;
};
} // namespace

static void runSteps(Context &C) {
  readUnits(C);
  C.Types->readDefinitions();
  if (!readBuiltins(C))
    return;
  checkOverloads(C);
  readDeclarations(C);
  readLowerings(C);
  readFallbacks(C);
  readTests(C);
  readDerivations(C);
  // A family with an error is left out, and its text would be blamed for that.
  if (!C.Diags.errorCount())
    readDocs(C);
  readClangReleases(C);
}

std::unique_ptr<Specs> oclgen::readSpecs(const SpecInputs &Inputs,
                                         raw_ostream &Errors) {
  auto Kept = std::make_shared<Storage>();
  if (!loadRecords(Inputs, Kept->Sources, Kept->Records, Errors))
    return nullptr;

  auto Result = std::make_unique<Specs>();
  Result->M.Storage = Kept;
  Diagnostics Diags(Kept->Sources, Errors);
  std::string Root = Inputs.Bundled + "/";
  Context C{Kept->Records, Diags, Kept->Store, Result->M};
  TypeReader Types(C);
  C.Types = &Types;
  C.BundledRoot = Root;
  runSteps(C);
  if (unsigned Count = Diags.errorCount()) {
    Errors << Count << (Count == 1 ? " error\n" : " errors\n");
    return nullptr;
  }

  // The first buffer only lists the others.
  for (unsigned Id = 2; Id <= Kept->Sources.getNumBuffers(); ++Id)
    Result->Files.emplace_back(
        Kept->Sources.getMemoryBuffer(Id)->getBufferIdentifier());
  return Result;
}
