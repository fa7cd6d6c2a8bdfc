// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "TableRows.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

#include <OpenCLBuiltins.inc>

/// Both abort where clang would report a missing type.
template <typename Kind> static QualType findType(Sema &S, StringRef Name) {
  for (NamedDecl *D : S.IdResolver.decls(&S.Context.Idents.get(Name)))
    if (auto *Found = dyn_cast<Kind>(D))
      return S.Context.getTypeDeclType(static_cast<TypeDecl *>(Found));
  llvm::reportFatalUsageError("a row needs the undeclared type " + Name);
}

static QualType getOpenCLEnumType(Sema &S, StringRef Name) {
  return findType<EnumDecl>(S, Name);
}

static QualType getOpenCLTypedefType(Sema &S, StringRef Name) {
  return findType<TypedefNameDecl>(S, Name);
}

static bool isAvailable(Sema &S, const OpenCLBuiltinStruct &Row) {
  SmallVector<StringRef> Macros;
  llvm::SplitString(FunctionExtensionTable[Row.Extension], Macros);
  return isOpenCLVersionContainedInMask(S.getLangOpts(), Row.Versions) &&
         llvm::all_of(Macros, [&](StringRef Macro) {
           return S.getPreprocessor().isMacroDefined(Macro);
         });
}

static void declare(ASTContext &Context, IdentifierInfo &Name,
                    const OpenCLBuiltinStruct &Row, QualType Result,
                    ArrayRef<QualType> Parameters) {
  TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  auto *Function = FunctionDecl::Create(
      Context, Unit, {}, {}, &Name,
      Context.getFunctionType(Result, Parameters, {}), nullptr, SC_Extern);
  SmallVector<ParmVarDecl *> Declared;
  for (QualType Type : Parameters)
    Declared.push_back(ParmVarDecl::Create(Context, Function, {}, {}, nullptr,
                                           Type, nullptr, SC_None, nullptr));
  Function->setParams(Declared);
  Function->addAttr(OverloadableAttr::CreateImplicit(Context));
  if (Row.IsConst)
    Function->addAttr(ConstAttr::CreateImplicit(Context));
  if (Row.IsPure)
    Function->addAttr(PureAttr::CreateImplicit(Context));
  if (Row.IsConv)
    Function->addAttr(ConvergentAttr::CreateImplicit(Context));
  Unit->addHiddenDecl(Function);
}

void declareTableRows(Sema &S, IdentifierInfo &Name) {
  auto [FirstPlusOne, Count] = isOpenCLBuiltin(Name.getName());
  if (!FirstPlusOne)
    return;
  for (const OpenCLBuiltinStruct &Row :
       ArrayRef(BuiltinTable).slice(FirstPlusOne - 1, Count)) {
    if (!isAvailable(S, Row))
      continue;
    SmallVector<SmallVector<QualType>> Slots;
    size_t Longest = 0;
    for (unsigned Type :
         ArrayRef(SignatureTable).slice(Row.SigTableIndex, Row.NumTypes)) {
      OCL2Qual(S, TypeTable[Type], Slots.emplace_back());
      Longest = std::max(Longest, Slots.back().size());
    }
    if (llvm::any_of(Slots, [](const auto &Slot) { return Slot.empty(); }))
      continue;
    // clang repeats a parameter's list, but reads past the end of the result's.
    if (Slots[0].size() != 1 && Slots[0].size() != Longest)
      llvm::reportFatalUsageError("too few results for " + Name.getName());

    for (size_t I = 0; I < Longest; ++I) {
      SmallVector<QualType> Types;
      for (const auto &Slot : Slots)
        Types.push_back(Slot[I % Slot.size()]);
      declare(S.Context, Name, Row, Types[0], ArrayRef(Types).drop_front());
    }
  }
}
