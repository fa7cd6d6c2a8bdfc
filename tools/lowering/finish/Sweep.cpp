// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What uses what, outside the functions' own values.

#include "finish/Grammar.h"
#include "finish/Stages.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace oclgen::lowering::binary {
namespace {

using IdSet = SetVector<Id>;

/// The declarations and functions that each of them uses.
class Uses {
public:
  explicit Uses(Module &M);

  /// Adds all that the members of \p Reached lead to.
  void close(IdSet &Reached) const;

private:
  DenseMap<Id, IdSet> Direct;
};

} // namespace

Uses::Uses(Module &M) {
  for (const Instruction &I : M.Globals)
    Direct[I.Result];
  for (const Instructions &Function : M.Functions)
    Direct[Function.front().Result];
  auto Note = [&](Id User, Instruction &I) {
    auto Add = [&, &Set = Direct[User]](Id Used) {
      if (Direct.contains(Used))
        Set.insert(Used);
    };
    Add(I.Type);
    walk(I, Add);
  };
  for (Instruction &I : M.Globals)
    Note(I.Result, I);
  for (Instructions &Function : M.Functions)
    for (Instruction &I : Function)
      Note(Function.front().Result, I);
}

void Uses::close(IdSet &Reached) const {
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    if (auto Found = Direct.find(Reached[Next]); Found != Direct.end())
      Reached.set_union(Found->second);
}

/// From SPIR-V 1.4 that is every variable, and before it the inputs.
static void listVariables(Module &M, const Uses &Graph) {
  DenseSet<Id> Listed;
  for (const Instruction &I : M.Globals)
    if (I.Opcode == spv::OpVariable &&
        (M.version() >= 140 || I.Operands[0] == spv::StorageClassInput))
      Listed.insert(I.Result);
  for (Instruction &Entry : M.EntryPoints) {
    Words &Operands = Entry.Operands;
    Operands.truncate(3 +
                      stringIn(ArrayRef(Operands).drop_front(2)).size() / 4);
    IdSet Reached;
    Reached.insert(Operands[1]);
    Graph.close(Reached);
    copy_if(Reached, std::back_inserter(Operands),
            [&](Id Used) { return Listed.contains(Used); });
  }
}

static bool exports(const Instruction &Decoration) {
  return Decoration.Opcode == spv::OpDecorate &&
         Decoration.Operands[1] == spv::DecorationLinkageAttributes &&
         Decoration.Operands.back() != spv::LinkageTypeImport;
}

void sweep(Module &M) {
  Uses Graph(M);
  listVariables(M, Graph);

  IdSet Live;
  for (Instructions *Section : {&M.EntryPoints, &M.Modes})
    for (Instruction &I : *Section)
      walk(I, [&](Id Used) { Live.insert(Used); });
  for (Instruction &I : M.Decorations)
    if (exports(I) || I.Opcode == spv::OpDecorateId)
      walk(I, [&](Id Used) { Live.insert(Used); });
  Graph.close(Live);
  erase_if(M.Globals, [&](const Instruction &I) {
    return I.Result && !Live.contains(I.Result);
  });
  erase_if(M.Functions, [&](const Instructions &Function) {
    return !Live.contains(Function.front().Result);
  });

  BitVector Defined(M.Bound);
  M.forEach([&](const Instruction &I) { Defined.set(I.Result); });
  for (Instructions *Section : {&M.Names, &M.Decorations})
    erase_if(*Section,
             [&](const Instruction &I) { return !Defined[I.Operands[0]]; });
}

} // namespace oclgen::lowering::binary
