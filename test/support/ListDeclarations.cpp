// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints what a translation unit declares at file scope, as clang sees it:
//
//   list-declarations CLANG-ARGUMENT...
//
// Each line has a kind, a key and a value, with tabs between.

#include <clang-c/Index.h>

#include <iostream>
#include <string>

namespace {

std::string take(CXString Text) {
  std::string Result = clang_getCString(Text);
  clang_disposeString(Text);
  return Result;
}

std::string canonicalName(CXType Type) {
  return take(clang_getTypeSpelling(clang_getCanonicalType(Type)));
}

CXChildVisitResult noteAttribute(CXCursor Cursor, CXCursor /*Parent*/,
                                 CXClientData Data) {
  auto &Attributes = *static_cast<unsigned *>(Data);
  const CXCursorKind Kind = clang_getCursorKind(Cursor);
  Attributes |= Kind == CXCursor_ConstAttr ? 1 : 0;
  Attributes |= Kind == CXCursor_PureAttr ? 2 : 0;
  Attributes |= Kind == CXCursor_ConvergentAttr ? 4 : 0;
  return CXChildVisit_Continue;
}

void printFunction(CXCursor Cursor) {
  unsigned Attributes = 0;
  clang_visitChildren(Cursor, noteAttribute, &Attributes);
  std::cout << "function\t" << take(clang_Cursor_getMangling(Cursor)) << '\t'
            << canonicalName(clang_getCursorResultType(Cursor))
            << ((Attributes & 1) != 0 ? " [const]" : "")
            << ((Attributes & 2) != 0 ? " [pure]" : "")
            << ((Attributes & 4) != 0 ? " [convergent]" : "") << '\n';
}

// C spells an anonymous struct by its typedef, and a named one with "struct".
void printTypedef(CXCursor Cursor) {
  const CXType Type = clang_getCanonicalType(clang_getCursorType(Cursor));
  std::cout << "type\t" << take(clang_getCursorSpelling(Cursor)) << '\t';
  if (Type.kind == CXType_Record)
    std::cout << "struct of size " << clang_Type_getSizeOf(Type) << '\n';
  else
    std::cout << canonicalName(Type) << '\n';
}

CXChildVisitResult print(CXCursor Cursor, CXCursor /*Parent*/,
                         CXClientData /*Data*/) {
  switch (clang_getCursorKind(Cursor)) {
  case CXCursor_EnumDecl:
  case CXCursor_LinkageSpec:
    return CXChildVisit_Recurse;
  case CXCursor_FunctionDecl:
    printFunction(Cursor);
    break;
  case CXCursor_TypedefDecl:
    printTypedef(Cursor);
    break;
  case CXCursor_EnumConstantDecl:
    std::cout << "enumerator\t" << take(clang_getCursorSpelling(Cursor)) << '\t'
              << clang_getEnumConstantDeclValue(Cursor) << '\n';
    break;
  default:
    break;
  }
  return CXChildVisit_Continue;
}

} // namespace

int main(int Count, char **Arguments) {
  std::ios::sync_with_stdio(false);
  CXIndex Index = clang_createIndex(0, /*displayDiagnostics=*/1);
  CXTranslationUnit Unit = clang_parseTranslationUnit(
      Index, nullptr, Arguments + 1, Count - 1, nullptr, 0, 0);
  if (!Unit) {
    std::cerr << "list-declarations: clang could not start\n";
    return 1;
  }
  for (unsigned I = 0; I < clang_getNumDiagnostics(Unit); ++I)
    if (clang_getDiagnosticSeverity(clang_getDiagnostic(Unit, I)) >=
        CXDiagnostic_Error)
      return 1;
  clang_visitChildren(clang_getTranslationUnitCursor(Unit), print, nullptr);
  return 0;
}
