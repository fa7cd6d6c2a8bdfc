// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/HeaderContents.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace oclgen;

bool oclgen::isDeclaredByItsUnit(const Type &Ty) {
  constexpr unsigned WidestStandard = 16;
  return Ty.K >= Type::Kind::Enum || Ty.Width > WidestStandard;
}

static void markUsed(const Type *Ty, DenseSet<const Type *> &Used) {
  for (; Ty && Used.insert(Ty).second; Ty = Ty->Element)
    for (const Field &F : Ty->Fields)
      markUsed(F.Ty, Used);
}

std::vector<std::pair<const Unit *, UnitContents>>
oclgen::contentsByUnit(const Selection &S) {
  DenseMap<const Unit *, UnitContents> Contents;
  auto Wanted = [&](const Unit &U) {
    return !U.isExtension() || S.includes(U);
  };
  auto Exists = [&](Condition Guard) { return !S.resolve(Guard).isNever(); };

  // One extension's functions may take another's types.
  DenseSet<const Type *> Used;
  for (const Overload *O : S.overloads()) {
    UnitContents &Into = Contents[O->Family->Owner];
    (O->Attrs.Unmangled ? Into.Unmangled : Into.Overloaded).push_back(O);
    if (!S.Only)
      continue;
    markUsed(O->Result, Used);
    for (const Parameter &P : O->Parameters)
      markUsed(P.Ty, Used);
  }
  for (const Type *Ty : S.M.Types)
    if (Wanted(*Ty->Owner))
      markUsed(Ty, Used);
  for (const Type *Ty : S.M.Types)
    if (isDeclaredByItsUnit(*Ty) && Used.contains(Ty) && Exists(Ty->Guard))
      Contents[Ty->Owner].Types.push_back(Ty);
  for (const Macro &M : S.M.Macros)
    if (Wanted(*M.Owner) && Exists(M.Guard))
      Contents[M.Owner].Macros.push_back(&M);
  for (const Verbatim &V : S.M.Verbatims)
    if (Wanted(*V.Owner) && Exists(V.Guard))
      Contents[V.Owner].Verbatims.push_back(&V);

  std::vector<std::pair<const Unit *, UnitContents>> Ordered;
  for (const Unit *U : S.M.Units)
    if (auto Found = Contents.find(U); Found != Contents.end())
      Ordered.emplace_back(U, std::move(Found->second));
  return Ordered;
}

std::map<Condition, std::vector<SharedDeclaration>>
oclgen::shareDeclarations(const Selection &S,
                          ArrayRef<const Overload *> Overloads) {
  std::map<Condition, std::vector<SharedDeclaration>> Blocks;
  DenseMap<Condition, std::vector<SharedDeclaration> *> BlockOf;
  // By block and result, the declarations that an overload may join.
  DenseMap<std::pair<const void *, const Type *>, SmallVector<unsigned, 2>>
      Positions;
  for (const Overload *O : Overloads) {
    std::vector<SharedDeclaration> *&Block = BlockOf[O->Guard];
    if (!Block)
      Block = &Blocks[S.resolve(O->Guard)];
    SmallVector<unsigned, 2> &Candidates = Positions[{Block, O->Result}];
    const unsigned *Found = find_if(Candidates, [&](unsigned Position) {
      const Overload &Other = *(*Block)[Position].front();
      // The format attribute counts the parameters.
      return Other.Attrs == O->Attrs &&
             (!O->Attrs.PrintfFormat ||
              Other.Parameters.size() == O->Parameters.size());
    });
    if (Found == Candidates.end()) {
      Candidates.push_back(Block->size());
      Block->push_back({O});
    } else {
      (*Block)[*Found].push_back(O);
    }
  }
  return Blocks;
}
