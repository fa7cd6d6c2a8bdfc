// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "Explainer.h"
#include "Declarer.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Overload.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace oclgen;

namespace {

/// A call that failed, and that an overload which the device lacks would take.
struct AbsentCall {
  /// Where clang's error for it can be.
  SourceRange Range;
  SourceLocation NameLoc;
  std::string Message;
};

// The dynamic visitor's vtable would add a thousand symbol lookups to each
// load.
class AbsentCallFinder : public RecursiveASTVisitor<AbsentCallFinder> {
public:
  explicit AbsentCallFinder(Declarer &Builtins) : Builtins(Builtins) {}

  // NOLINTBEGIN(*-shadowing-base-method, *-identifier-naming)
  bool shouldVisitTemplateInstantiations() const { return true; }
  bool VisitRecoveryExpr(RecoveryExpr *Call);
  // NOLINTEND(*-shadowing-base-method, *-identifier-naming)

  std::vector<AbsentCall> Calls;

private:
  std::optional<std::string> explain(IdentifierInfo &Name, SourceLocation Where,
                                     ArrayRef<Expr *> Arguments,
                                     unsigned CostLimit);

  Declarer &Builtins;
};

} // namespace

static std::string describe(const FunctionDecl &Function) {
  std::string Text = Function.getNameAsString() + "(";
  llvm::ListSeparator Comma;
  for (const ParmVarDecl *Parameter : Function.parameters()) {
    Text += Comma;
    Text += Parameter->getType().getAsString(
        Function.getASTContext().getPrintingPolicy());
  }
  return Text + ")";
}

/// Resolves the call again, with the absent overloads that cost less than
/// \p CostLimit among the candidates.
std::optional<std::string> AbsentCallFinder::explain(IdentifierInfo &Name,
                                                     SourceLocation Where,
                                                     ArrayRef<Expr *> Arguments,
                                                     unsigned CostLimit) {
  Sema &S = Builtins.sema();
  OverloadCandidateSet Candidates(Where, OverloadCandidateSet::CSK_Normal);
  llvm::DenseMap<const FunctionDecl *, Need> Needs;
  for (const table::Overload &Row : table::overloads(Name.getName())) {
    Need Lacks;
    if (!Builtins.device().meets(Row.GuardIndex))
      Lacks = Builtins.device().need(Row.GuardIndex);
    FunctionDecl *Function = Builtins.build(Name, Row, Where);
    if (!Function || Lacks.Cost >= CostLimit)
      continue;
    S.AddOverloadCandidate(Function, DeclAccessPair::make(Function, AS_none),
                           Arguments, Candidates);
    Needs[Function] = Lacks;
  }

  OverloadCandidateSet::iterator Best;
  if (Candidates.BestViableFunction(S, Where, Best) != OR_Success ||
      !Needs[Best->Function].Cost)
    return std::nullopt;
  return "'" + describe(*Best->Function) + "' needs " +
         Needs[Best->Function].Text;
}

static DeclarationNameInfo calleeName(const Expr &Callee) {
  if (const auto *Overloaded = dyn_cast<UnresolvedLookupExpr>(&Callee))
    return Overloaded->getNameInfo();
  if (const auto *Single = dyn_cast<DeclRefExpr>(&Callee))
    if (Single->getDecl()->isImplicit())
      return Single->getNameInfo();
  return {};
}

bool AbsentCallFinder::VisitRecoveryExpr(RecoveryExpr *Call) {
  ArrayRef<Expr *> Parts = Call->subExpressions();
  if (Parts.empty())
    return true;
  const Expr *Function = Parts.front()->IgnoreParenImpCasts();
  DeclarationNameInfo Callee = calleeName(*Function);
  IdentifierInfo *Name = Callee.getName().getAsIdentifierInfo();
  ArrayRef<Expr *> Arguments = Parts.drop_front();
  if (!Name || Expr::hasAnyTypeDependentArguments(Arguments))
    return true;

  // clang blames the name of an overloaded function, but a lone one's
  // arguments.
  SourceRange Blamed = isa<DeclRefExpr>(Function) ? Call->getSourceRange()
                                                  : Function->getSourceRange();
  for (unsigned CostLimit : {+Need::Upgrade, +Need::Removal, ~0U})
    if (auto Message = explain(*Name, Callee.getLoc(), Arguments, CostLimit)) {
      Calls.push_back({Blamed, Callee.getLoc(), *Message});
      break;
    }
  return true;
}

static bool isAboutUndeclaredName(const StoredDiagnostic &Error) {
  static constexpr unsigned Undeclared[] = {
      diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
      diag::err_unknown_typename,   diag::err_unknown_typename_suggest,
      diag::err_no_member,          diag::err_no_member_suggest};
  return llvm::is_contained(Undeclared, Error.getID());
}

/// clang suggests only names that are declared, and most builtins are not yet.
static StringRef nearestFunction(StringRef Typed, const Device &Target) {
  StringRef Best;
  unsigned Limit = std::min<size_t>(Typed.size() / 4, 2) + 1;
  for (const table::Name &Entry : table::names()) {
    StringRef Name = table::text(Entry.Spelling);
    unsigned Distance = Typed.edit_distance(Name, true, Limit);
    if (Distance && Distance < Limit &&
        llvm::any_of(
            table::overloads(Name),
            [&](const table::Overload &Row) {
              return Row.TypeCount && Target.meets(Row.GuardIndex);
            }))
      std::tie(Best, Limit) = std::pair(Name, Distance);
  }
  return Best;
}

/// For an error about an undeclared name: the least that would declare it.
static std::optional<std::string>
explainName(const Explainer::HeldDiagnostic &Error, Declarer &Builtins) {
  if (!isAboutUndeclaredName(Error) || Error.IsAboutMember)
    return std::nullopt;

  SmallString<64> Buffer;
  StringRef Name = Builtins.sema().getPreprocessor().getSpelling(
      Error.getLocation().getSpellingLoc(), Buffer);
  std::optional<Need> Least;
  for (const table::Overload &Row : table::overloads(Name)) {
    if (Builtins.device().meets(Row.GuardIndex))
      return std::nullopt;
    Need Lacks = Builtins.device().need(Row.GuardIndex);
    if (!Least || Lacks.Cost < Least->Cost)
      Least = Lacks;
  }
  if (Least)
    return ("'" + Name + "' needs " + Least->Text).str();
  if (Error.getID() == diag::err_undeclared_var_use)
    if (StringRef Near = nearestFunction(Name, Builtins.device());
        !Near.empty())
      return ("use of undeclared identifier '" + Name + "'; did you mean '" +
              Near + "'?")
          .str();
  return std::nullopt;
}

Explainer::HeldDiagnostic::HeldDiagnostic(DiagnosticsEngine::Level Level,
                                          const Diagnostic &Info)
    : StoredDiagnostic(Level, Info) {
  if (getID() != diag::err_no_member && getID() != diag::err_no_member_suggest)
    return;
  // The second argument is where clang looked.
  IsAboutMember = Info.getArgKind(1) != DiagnosticsEngine::ak_declcontext ||
                  // NOLINTNEXTLINE(performance-no-int-to-ptr)
                  !reinterpret_cast<const DeclContext *>(Info.getRawArg(1))
                       ->isTranslationUnit();
}

Explainer::Explainer(DiagnosticsEngine &Engine)
    : Engine(Engine), Next(Engine.getClient()), OwnedNext(Engine.takeClient()) {
  Engine.setClient(this, /*ShouldOwnClient=*/false);
}

void Explainer::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                 const Diagnostic &Info) {
  if (Held.empty() && Level < DiagnosticsEngine::Error)
    Next->HandleDiagnostic(Level, Info);
  else
    Held.emplace_back(Level, Info);
}

/// Notes on the overloads or the correction that clang tried instead.
static bool isAboutAlternatives(const StoredDiagnostic &Note) {
  // There are dozens of kinds, and each release adds some.
  static constexpr unsigned OverloadNotes[] = {
#define DIAG(Name, ...)                                                        \
  __builtin_strncmp(#Name, "note_ovl_", 9) ? 0U : diag::Name,
#include "clang/Basic/DiagnosticSemaKinds.inc"
#undef DIAG
  };
  return Note.getID() == diag::note_previous_decl ||
         llvm::is_contained(OverloadNotes, Note.getID());
}

void Explainer::release(Declarer &Builtins) {
  Engine.setClient(Next, /*ShouldOwnClient=*/OwnedNext.release() != nullptr);
  if (Held.empty())
    return;

  ASTContext &Context = Builtins.sema().Context;
  const SourceManager &Sources = Context.getSourceManager();
  AbsentCallFinder Finder(Builtins);
  Finder.TraverseAST(Context);

  unsigned NeedsID = Engine.getCustomDiagID(DiagnosticsEngine::Error, "%0");
  bool Replaced = false;
  for (const HeldDiagnostic &D : Held) {
    if (D.getLevel() == DiagnosticsEngine::Note) {
      if (!Replaced || !isAboutAlternatives(D))
        Engine.Report(D);
      continue;
    }
    SourceLocation Where = D.getLocation();
    std::optional<std::string> Message;
    if (D.getLevel() == DiagnosticsEngine::Error && Where.isValid()) {
      auto Call = llvm::find_if(Finder.Calls, [&](const AbsentCall &C) {
        return isAboutUndeclaredName(D)
                   ? Where == C.NameLoc
                   : Sources.isPointWithin(Where, C.Range.getBegin(),
                                           C.Range.getEnd());
      });
      if (Call == Finder.Calls.end()) {
        Message = explainName(D, Builtins);
      } else {
        Where = Call->NameLoc;
        Message = Call->Message;
        Finder.Calls.erase(Call);
      }
    }
    Replaced = Message.has_value();
    Engine.Report(Replaced ? StoredDiagnostic(D.getLevel(), NeedsID, *Message,
                                              FullSourceLoc(Where, Sources),
                                              D.getRanges(), {})
                           : StoredDiagnostic(D));
  }
}
