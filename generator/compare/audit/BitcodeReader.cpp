// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "llvm/Bitcode/BitcodeReader.h"
#include "compare/audit/Modules.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using oclgen::audit::Shape;

static Shape shapeOf(Type *Ty, AttributeSet Attrs) {
  if (Type *InMemory = Attrs.getByValType())
    Ty = InMemory;
  Shape S;
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    S.Width = Vector->getNumElements();
  Ty = Ty->getScalarType();
  S.Bits = Ty->getScalarSizeInBits();
  S.K = Ty->isVoidTy()            ? Shape::Void
        : Ty->isIntegerTy()       ? Shape::Integer
        : Ty->isFloatingPointTy() ? Shape::Float
        : Ty->isPointerTy()       ? Shape::Pointer
                                  : Shape::Other;
  if (Ty->isPointerTy())
    S.Space = Ty->getPointerAddressSpace();
  if (Attrs.hasAttribute(Attribute::SExt) ||
      Attrs.hasAttribute(Attribute::ZExt))
    S.Signed = Attrs.hasAttribute(Attribute::SExt);
  return S;
}

static std::vector<Shape> shapesOf(const Function &F) {
  AttributeList Attrs = F.getAttributes();
  std::vector<Shape> Shapes = {shapeOf(F.getReturnType(), Attrs.getRetAttrs())};
  for (auto [I, Ty] : enumerate(F.getFunctionType()->params())) {
    if (Type *Result = Attrs.getParamStructRetType(I))
      Shapes.front() = shapeOf(Result, {});
    else
      Shapes.push_back(shapeOf(Ty, Attrs.getParamAttrs(I)));
  }
  return Shapes;
}

static Error unreadable(Error E) {
  return createStringError("the bitcode is truncated or damaged: " +
                           toString(std::move(E)));
}

Expected<std::string> oclgen::audit::readBitcode(MemoryBufferRef File,
                                                 Inventory &Into) {
  Expected<std::string> Producer = getBitcodeProducerString(File);
  if (!Producer)
    return unreadable(Producer.takeError());
  // LLVM may misread what a later version wrote, and need not notice.
  StringRef Version = *Producer;
  if (unsigned Major; Version.consume_front("LLVM") &&
                      !StringRef(Version).consumeInteger(10, Major) &&
                      Major > LLVM_VERSION_MAJOR)
    return createStringError("the bitcode is from LLVM " + Version +
                             ", and this oclgen reads LLVM " +
                             Twine(LLVM_VERSION_MAJOR) + " and older");

  LLVMContext Context;
  auto Loaded =
      getLazyBitcodeModule(File, Context, /*ShouldLazyLoadMetadata=*/true);
  if (!Loaded)
    return unreadable(Loaded.takeError());
  for (const GlobalValue &Global : (*Loaded)->global_values()) {
    const auto *Body =
        dyn_cast_if_present<llvm::Function>(Global.getAliaseeObject());
    if (Body && !Global.hasLocalLinkage() && !Global.isDeclarationForLinker())
      Into.Functions.try_emplace(Global.getName().str(), shapesOf(*Body));
  }
  return (*Loaded)->getTargetTriple().str();
}
