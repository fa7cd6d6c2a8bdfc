// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Declarer.h"
#include "Compat.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace oclgen;

Declarer::Declarer(Sema &S) : S(S), Target(S.getPreprocessor()) {}

static QualType keywordType(const ASTContext &Context, StringRef Member) {
  auto Found = llvm::StringSwitch<CanQualType ASTContext::*>(Member)
#define BUILTIN_TYPE(Id, Singleton) .Case(#Singleton, &ASTContext::Singleton)
#include "clang/AST/BuiltinTypes.def"
#define IMAGE_TYPE(Name, Id, Singleton, Access, Suffix)                        \
  .Case(#Singleton, &ASTContext::Singleton)
#include "clang/Basic/OpenCLImageTypes.def"
                   .Default(nullptr);
  return Found ? QualType(Context.*Found) : QualType();
}

/// The file-scope declarations of \p Name, whatever scope the parser is in.
static auto globalDeclarations(Sema &S, const IdentifierInfo &Name) {
  return llvm::make_filter_range(S.IdResolver.decls(&Name), [](NamedDecl *D) {
    return D->getDeclContext()->getRedeclContext()->isTranslationUnit();
  });
}

static QualType typedefType(Sema &S, StringRef Name) {
  for (NamedDecl *D : globalDeclarations(S, S.Context.Idents.get(Name)))
    if (auto *Typedef = dyn_cast<TypedefNameDecl>(D))
      return compat::typedefType(S.Context, Typedef);
  return {};
}

static LangAS addressSpace(StringRef Name) {
  return llvm::StringSwitch<LangAS>(Name)
      .Case("global", LangAS::opencl_global)
      .Case("local", LangAS::opencl_local)
      .Case("constant", LangAS::opencl_constant)
      .Case("generic", LangAS::opencl_generic)
      .Default(LangAS::opencl_private);
}

QualType Declarer::buildType(const table::Type &Row) {
  StringRef Name = table::text(Row.Name);
  if (Row.K == table::Type::Keyword)
    return keywordType(S.Context, Name);
  if (Row.K == table::Type::Typedef)
    return typedefType(S, Name);

  QualType Pointee = type(Row.Pointee);
  if (Pointee.isNull())
    return {};
  if (Row.Const)
    Pointee.addConst();
  if (Row.Volatile)
    Pointee.addVolatile();
  return S.Context.getPointerType(
      S.Context.getAddrSpaceQualType(Pointee, addressSpace(Name)));
}

QualType Declarer::type(uint32_t Index) {
  QualType Known = Types.lookup(Index);
  if (Known.isNull()) {
    Known = buildType(table::types()[Index]);
    Types[Index] = Known;
  }
  return Known;
}

FunctionDecl *Declarer::build(IdentifierInfo &Name, const table::Overload &Row,
                              SourceLocation Where) {
  SmallVector<QualType, 8> Signature;
  for (uint32_t Index : table::signature(Row))
    if (Signature.emplace_back(type(Index)).isNull())
      return nullptr;
  if (Signature.empty())
    return nullptr;
  ArrayRef<QualType> ParameterTypes = ArrayRef(Signature).drop_front();

  ASTContext &Context = S.Context;
  bool Variadic = Row.Flags & table::Overload::Variadic;
  FunctionProtoType::ExtProtoInfo Info(
      Context.getDefaultCallingConvention(Variadic, /*IsCXXMethod=*/false));
  Info.Variadic = Variadic;
  Info.ExtInfo =
      Info.ExtInfo.withNoReturn(Row.Flags & table::Overload::NoReturn);
  auto *Function = FunctionDecl::Create(
      Context, Context.getTranslationUnitDecl(), Where, Where, &Name,
      Context.getFunctionType(Signature.front(), ParameterTypes, Info),
      /*TInfo=*/nullptr, SC_None);
  Function->setImplicit();

  SmallVector<ParmVarDecl *, 8> Parameters;
  for (auto [Position, Type] : llvm::enumerate(ParameterTypes)) {
    Parameters.push_back(ParmVarDecl::Create(Context, Function, {}, {}, nullptr,
                                             Type, nullptr, SC_None, nullptr));
    Parameters.back()->setScopeInfo(0, Position);
  }
  Function->setParams(Parameters);

  Function->addAttr(OverloadableAttr::CreateImplicit(Context));
  if (Row.Flags & table::Overload::Const)
    Function->addAttr(ConstAttr::CreateImplicit(Context));
  if (Row.Flags & table::Overload::Pure)
    Function->addAttr(PureAttr::CreateImplicit(Context));
  if (Row.Flags & table::Overload::Convergent)
    Function->addAttr(ConvergentAttr::CreateImplicit(Context));
  return Function;
}

bool Declarer::declare(IdentifierInfo &Name, SourceLocation Where) {
  std::span<const table::Overload> Rows = table::overloads(Name.getName());
  if (Rows.empty())
    return true;

  // A precompiled header may hold any of them, and the user's overloads too.
  llvm::SmallDenseSet<const Type *> Present;
  for (NamedDecl *D : globalDeclarations(S, Name))
    if (auto *Function = dyn_cast<FunctionDecl>(D))
      Present.insert(Function->getType().getCanonicalType().getTypePtr());
  bool NameIsNew = S.IdResolver.decls(&Name).empty();

  bool Complete = true;
  for (const table::Overload &Row : Rows) {
    if (!Row.TypeCount || !Target.meets(Row.GuardIndex))
      continue;
    FunctionDecl *Function = build(Name, Row, Where);
    Complete &= Function != nullptr;
    if (!Function ||
        Present.contains(Function->getType().getCanonicalType().getTypePtr()))
      continue;
    S.Context.getTranslationUnitDecl()->addDecl(Function);
    S.TUScope->AddDecl(Function);
    // The slower call keeps the function behind a local of the same name.
    if (NameIsNew)
      S.IdResolver.AddDecl(Function);
    else
      S.IdResolver.tryAddTopLevelDecl(Function, &Name);
  }
  return Complete;
}
