// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "sema/Context.h"
#include "model/Spelling.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

const Init *Row::value(StringRef Name) const {
  for (const Binding &B : Bindings)
    if (B.isNamed(Name))
      return Values[&B - Bindings.begin()];
  return nullptr;
}

std::vector<const Record *> Context::definitions(StringRef Class) const {
  if (ByClass.empty())
    for (const auto &[Name, Def] : Records.getDefs())
      for (const Record *Base : Def->getSuperClasses())
        ByClass[Base].push_back(Def.get());
  std::vector<const Record *> Found = ByClass.lookup(Records.getClass(Class));
  sort(Found, LessRecordByID());
  Found.erase(unique(Found), Found.end());
  return Found;
}

void Context::reportUnknownOption(const Record &Def, StringRef Name) {
  Diags.error({&Def, Name},
              "unknown extension or feature '" + Name + "'" +
                  Suggestion(Name)
                      .considerAll(make_first_range(M.OptionsByName))
                      .hint());
}

void Context::reportUnknownBuiltin(const Record &Def, StringRef Name) {
  Diags.error({&Def, Name},
              "unknown builtin '" + Name + "'" +
                  Suggestion(Name)
                      .considerAll(make_first_range(M.OverloadsByName))
                      .hint());
}

// A record from a multiclass is where its outermost defm is.
static SMLoc startOf(const Record &Def) { return Def.getLoc().back(); }

StringRef Context::fileName(unsigned Buffer) {
  StringRef File =
      Diags.sources().getMemoryBuffer(Buffer)->getBufferIdentifier();
  // Outputs hold no absolute path, and do not depend on the working folder.
  return File.consume_front(BundledRoot) ? Store.save(("defs/" + File).str())
                                         : sys::path::filename(File);
}

Location Context::locationOf(const Record &Def) {
  unsigned Buffer = Diags.bufferOf(startOf(Def));
  return {fileName(Buffer),
          Diags.sources().FindLineNumber(startOf(Def), Buffer)};
}

const Unit *Context::ownerOf(const Record &Def) {
  const SourceMgr &Sources = Diags.sources();
  for (SMLoc At = startOf(Def);;) {
    unsigned Buffer = Diags.bufferOf(At);
    auto &Starts = UnitStarts[Buffer];
    for (auto [Start, U] : reverse(Starts))
      if (Start <= At.getPointer())
        return U;
    // An included file continues the unit that includes it.
    SMLoc Include = Sources.getParentIncludeLoc(Buffer);
    if (Diags.bufferOf(Include) != Sources.getMainFileID()) {
      At = Include;
      continue;
    }
    const MemoryBuffer &File = *Sources.getMemoryBuffer(Buffer);
    Unit &Implied = Store.make<Unit>();
    Implied.Name = sys::path::stem(File.getBufferIdentifier());
    Implied.Where = locationOf(Def);
    Implied.Bundled = File.getBufferIdentifier().starts_with(BundledRoot);
    Starts.insert(Starts.begin(), {File.getBufferStart(), &Implied});
    M.Units.push_back(&Implied);
    return &Implied;
  }
}
