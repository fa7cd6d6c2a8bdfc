// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C for the overloads that a library lacks and that follow from it.

#include "emit/ext/Library.h"
#include "compare/audit/Completion.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Derivation.h"
#include "model/Fallback.h"
#include "syntax/FallbackSource.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral Overloadable = "OCLGEN_OVERLOAD";

static std::string component(StringRef Name, const Type &Ty, unsigned I) {
  return Ty.Width == 1 ? Name.str()
                       : (Name + ".s" + Twine(hexdigit(I, true))).str();
}

/// "(float2)(a, b)", with a line for each component unless all fit on one.
static std::string literal(const Type &Ty, ArrayRef<std::string> Components) {
  if (Ty.Width == 1)
    return Components.front();
  std::string Line = join(Components, ", ");
  return "(" + Ty.Name.str() + ")(" +
         (Line.size() < 72 ? Line
                           : "\n      " + join(Components, ",\n      ")) +
         ")";
}

static void printByComponent(raw_ostream &OS, const DerivedOverload &D) {
  const Overload &O = *D.O, &Scalar = *D.Callees.front();
  const Type &Result = *O.Result;
  std::vector<std::string> Calls;
  for (unsigned I = 0; I < Result.Width; ++I) {
    std::vector<std::string> Arguments;
    for (auto [P, Narrow] : zip(O.Parameters, Scalar.Parameters))
      Arguments.push_back(P.Ty->Space ? ("(" + Narrow.Ty->Name + ")&" + P.Name +
                                         "_parts[" + Twine(I) + "]")
                                            .str()
                                      : component(P.Name, *P.Ty, I));
    std::string Cast = Scalar.Result == &Result.scalar()
                           ? ""
                           : ("(" + Result.scalar().Name + ")").str();
    Calls.push_back(Cast + Scalar.Name.str() + "(" + join(Arguments, ", ") +
                    ")");
  }
  std::string Value =
      (D.Rule->TrueIsAllOnes ? "-" : "") + literal(Result, Calls);

  auto Pointers = make_filter_range(
      O.Parameters, [](const Parameter &P) { return P.Ty->Space; });
  for (const Parameter &P : Pointers)
    OS << "  " << P.Ty->Element->scalar().Name << ' ' << P.Name << "_parts["
       << Result.Width << "];\n";
  if (!Pointers.empty())
    OS << "  " << Result.Name << " result = " << std::exchange(Value, "result")
       << ";\n";
  for (const Parameter &P : Pointers) {
    std::vector<std::string> Parts(Result.Width);
    for (auto [I, Part] : enumerate(Parts))
      Part = (P.Name + "_parts[" + Twine(I) + "]").str();
    OS << "  *" << P.Name << " = " << literal(*P.Ty->Element, Parts) << ";\n";
  }
  OS << "  return " << Value << ";\n";
}

static void printForwarded(raw_ostream &OS, const DerivedOverload &D) {
  const Overload &Callee = *D.Callees.front();
  OS << (D.O->Result->is(Type::Kind::Void) ? "  " : "  return ") << Callee.Name
     << '(';
  ListSeparator Comma;
  for (auto [P, Wide] : zip(D.O->Parameters, Callee.Parameters)) {
    OS << Comma;
    if (P.Ty != Wide.Ty)
      OS << '(' << Wide.Ty->Name << ')';
    OS << P.Name;
  }
  OS << ");\n";
}

static void printDefinitions(raw_ostream &OS, ArrayRef<DerivedOverload> All) {
  const Unit *Last = nullptr;
  for (const DerivedOverload &D : All) {
    if (std::exchange(Last, D.O->Family->Owner) != D.O->Family->Owner)
      printHeading(OS, Last->Name);
    OS << '\n' << Overloadable << ' ' << D.O->prototype() << " {\n";
    if (D.How == DerivedOverload::Forwarded)
      printForwarded(OS, D);
    else if (D.How == DerivedOverload::ByComponent)
      printByComponent(OS, D);
    else
      OS << reindent(D.Body, 2);
    OS << "}\n";
  }
}

/// Stops a compile whose options leave out a type that the file names.
static void printRequirements(raw_ostream &OS,
                              ArrayRef<const Overload *> Named) {
  std::set<Condition> Guards, Terms;
  for (const Overload *O : Named) {
    Guards.insert(O->Result->Guard);
    for (const Parameter &P : O->Parameters)
      Guards.insert(P.Ty->Guard);
  }
  for (Condition Guard : Guards)
    for (Condition Lenient = Guard.given(!Condition::defined(StrictMacro));
         Condition Term : Lenient.conjuncts())
      Terms.insert(Term);
  for (Condition Term : Terms)
    OS << "#if !(" << Term.toPreprocessor(VersionMacro)
       << ")\n#error \"this file needs " << Term.toProse() << "\"\n#endif\n";
}

static void printPrelude(raw_ostream &OS, const audit::Audit &Library,
                         const Completion &C) {
  SetVector<const Overload *> Callees(from_range, C.CalledByFallbacks);
  std::vector<const Overload *> Named = C.Fallbacks;
  for (const DerivedOverload &D : C.Derived) {
    Callees.insert_range(D.Callees);
    Named.push_back(D.O);
  }
  append_range(Named, Callees);

  OS << '\n';
  printVersionMacro(OS, VersionMacro);
  printRequirements(OS, Named);
  for (const Unit *U : Library.S.M.Units)
    if (U->NeedsPragma)
      OS << "#ifdef " << U->Name << "\n#pragma OPENCL EXTENSION " << U->Name
         << " : enable\n#endif\n";
  OS << "#define " << Overloadable << " __attribute__((overloadable))\n";

  std::map<StringRef, StringRef> Renamed;
  for (const Overload *O : Named)
    if (auto Found = Library.Renamed.find(O->Name);
        Found != Library.Renamed.end())
      Renamed.insert(*Found);
  if (!Renamed.empty())
    printHeading(OS, "The library's names");
  for (auto [Name, Own] : Renamed)
    OS << "#undef " << Name << "\n#define " << Name << ' ' << Own << '\n';

  // A header has either the generic overloads or the others, and a definition
  // hides its namesakes in clang's table.
  if (!Callees.empty())
    printHeading(OS, "What the definitions call");
  for (const Overload *O : Callees)
    if (!O->Attrs.Unmangled)
      OS << Overloadable << ' ' << O->prototype() << ";\n";
}

static Error emitLibrary(const Selection &S, raw_ostream &OS) {
  const audit::Audit &Library = *S.Library;
  Completion C = complete(Library);
  printBanner(OS, S, "library", "Builtins that follow from those of a library");
  printComment(OS, "\n" + Twine(C.Derived.size()) + " overloads are derived, " +
                       Twine(C.Fallbacks.size()) +
                       " have their spec's fallback, and " +
                       Twine(C.Rest.size()) +
                       " are only listed.\nCompile it with the library's own "
                       "options, or with\n"
                       "  clang --target=" +
                       Library.Subject.Triple + " -cl-std=CL3.0 -c -emit-llvm");
  printPrelude(OS, Library, C);
  printDefinitions(OS, C.Derived);
  if (!C.Fallbacks.empty()) {
    printHeading(OS, "Fallbacks");
    printFallbackDefinitions(S.M, C.Fallbacks, OS);
  }
  if (!C.Rest.empty())
    printHeading(OS, "Still missing");
  for (const Overload *O : C.Rest)
    OS << "// " << O->prototype() << ";\n";
  return Error::success();
}

static const RegisterOutput
    Registered({.Kind = "library",
                .Help = "OpenCL C for what the library of --missing-from lacks",
                .Emit = emitLibrary,
                .NeedsLibrary = true});
