// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/compiler/Declarations.h"
#include "derive/ClangExtensions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;
using Kind = Type::Kind;

void oclgen::printUnitHeading(raw_ostream &OS, const Unit &U) {
  printHeading(OS, U.Name);
  if (!U.Summary.empty())
    printComment(OS, U.Summary);
}

static void printTypeDefinition(raw_ostream &OS, const Selection &S,
                                const Type &Ty) {
  OS << "typedef ";
  if (Ty.is(Kind::Alias)) {
    OS << Ty.Element->Spelling;
  } else if (Ty.is(Kind::Vector)) {
    OS << Ty.Element->Spelling << " __attribute__((__ext_vector_type__("
       << Ty.Width << ")))";
  } else if (Ty.is(Kind::Enum)) {
    OS << "enum " << Ty.Name << " {\n";
    GuardPrinter Guards(OS);
    for (const Enumerator &E : Ty.Enumerators) {
      Condition Guard = S.resolve(E.Guard.given(Ty.Guard));
      if (Guard.isNever())
        continue;
      Guards.enter(Guard);
      OS << "  " << E.Name << " = " << E.Value << ",\n";
    }
    Guards.close();
    OS << '}';
  } else if (Ty.Fields.empty()) {
    OS << "struct " << Ty.Name;
  } else {
    OS << "struct {\n";
    for (const Field &F : Ty.Fields) {
      OS << "  " << F.Ty->Spelling << ' ' << F.Name;
      if (F.Length)
        OS << '[' << F.Length << ']';
      OS << ";\n";
    }
    OS << '}';
  }
  OS << ' ' << Ty.Name << ";\n";
}

static void printMacro(raw_ostream &OS, const Macro &M) {
  OS << "#define " << M.Head;
  ListSeparator Continuation(" \\\n ");
  if (!M.Body.trim().empty())
    for (StringRef Line : split(M.Body.trim(), '\n'))
      OS << Continuation << ' ' << Line.trim();
  OS << '\n';
}

void oclgen::printBasePart(raw_ostream &OS, const Selection &S, const Unit &U,
                           const UnitContents &Contents) {
  // A user's declarations are in both headers, so that the second also works
  // after a compiler's own base header.
  std::string Once = "__oclgen_declared_";
  for (char C : U.Name)
    Once +=
        isAlnum(C) || C == '_' ? std::string(1, C) : toHex(StringRef(&C, 1));
  if (!U.Bundled)
    OS << "#ifndef " << Once << "\n#define " << Once << '\n';

  GuardPrinter Guards(OS);
  StringRef LastSummary;
  auto Start = [&](Condition Guard, StringRef Summary) {
    Guards.enter(S.resolve(Guard));
    if (std::exchange(LastSummary, Summary) != Summary && !Summary.empty())
      printComment(OS, Summary);
  };
  for (const Type *Ty : Contents.Types) {
    Start(Ty->Guard, Ty->Summary);
    printTypeDefinition(OS, S, *Ty);
  }
  for (const Macro *M : Contents.Macros) {
    Start(M->Guard, M->Summary);
    printMacro(OS, *M);
  }
  for (const Verbatim *V : Contents.Verbatims) {
    Start(V->Guard, V->Summary);
    OS << V->Text.trim() << '\n';
  }
  Guards.close();
  if (!Contents.Unmangled.empty()) {
    OS << "#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
    printFunctions(OS, S, U, Contents.Unmangled);
    OS << "#ifdef __cplusplus\n}\n#endif\n";
  }
  if (!U.Bundled)
    OS << "#endif\n";
}

void oclgen::printPragmas(raw_ostream &OS, const Selection &S,
                          const std::set<StringRef> *Needed) {
  GuardPrinter Guards(OS);
  for (const Unit *U : S.M.Units) {
    if (!U->NeedsPragma || (Needed && !Needed->contains(U->Name)))
      continue;
    Condition Guard = S.resolve(Condition::defined(U->Name));
    if (Guard.isNever())
      continue;
    Guards.enter(Guard);
    OS << "#pragma OPENCL EXTENSION " << U->Name << " : enable\n";
  }
}

void oclgen::printKnownPragmas(raw_ostream &OS, const Selection &S) {
  GuardPrinter Guards(OS);
  for (const auto &[Name, Guard] : clangExtensions(S).HeaderPragmas) {
    Guards.enter(Guard);
    for (StringRef Edge : {"begin", "end"})
      OS << "#pragma OPENCL EXTENSION " << Name << " : " << Edge << '\n';
  }
}
