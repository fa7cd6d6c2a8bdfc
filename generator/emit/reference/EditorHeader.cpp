// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The builtins with their parameters' names and their text, for clangd.

#include "derive/Emulations.h"
#include "derive/Wording.h"
#include "emit/Output.h"
#include "emit/compiler/Declarations.h"
#include "syntax/Prototype.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

namespace {

class EditorHeader {
public:
  EditorHeader(const Selection &S, raw_ostream &OS)
      : S(S), OS(OS), Entries(makeCatalog(S)), Emulated(findEmulations(S.M)) {}

  void print() {
    printBanner(OS, S, "editor-header",
                "The builtins of OpenCL C as an editor shows them. Do not "
                "compile with it.");
    OS << "// Outside the guard, it also keeps clangd from offering to include "
          "this file.\n#pragma clang system_header\n\n"
          "#ifndef _OPENCL_H_\n#define _OPENCL_H_\n\n"
          "#include <opencl-c-base.h>\n\n";
    printPragmas(OS, S);
    printKnownPragmas(OS, S);
    for (const auto &[U, Contents] : contentsByUnit(S))
      if (!U->Bundled && Contents.hasBasePart())
        printBasePart(OS, S, *U, Contents);

    OS << "\n// A comment before a macro's use goes to all that it declares.\n"
          "#define __oclgen_documented(...) __VA_ARGS__\n"
          "\n// A kernel's -D options may have a parameter's name.\n";
    std::set<StringRef> Names = parameterNames();
    for (StringRef Name : Names)
      OS << "#pragma push_macro(\"" << Name << "\")\n#undef " << Name << '\n';
    printDeclarations();
    OS << '\n';
    for (StringRef Name : Names)
      OS << "#pragma pop_macro(\"" << Name << "\")\n";
    OS << "#undef __oclgen_documented\n"
          "\n#pragma OPENCL EXTENSION all : disable\n"
          "\n#endif // _OPENCL_H_\n";
  }

private:
  /// A macro of opencl_ext.h is declared as the function that it looks like.
  std::optional<PrototypeSyntax> asFunction(const Entry &E) const {
    if (!E.OnlyIn || !E.Forms.empty())
      return std::nullopt;
    Parsed<PrototypeSyntax> Result = parsePrototype(E.Text->Prototype);
    auto *Syntax = std::get_if<PrototypeSyntax>(&Result);
    auto IsTyped = [&](const Declarator &D) { return S.M.findType(D.Ty.Name); };
    if (!Syntax || !IsTyped(Syntax->Function) ||
        !all_of(Syntax->Parameters, IsTyped))
      return std::nullopt;
    return *Syntax;
  }

  std::set<StringRef> parameterNames() const {
    std::set<StringRef> Names;
    for (const Entry &E : make_second_range(Entries)) {
      for (const Form &F : E.Forms)
        for (const Parameter &P : F.Overloads.front()->Parameters)
          Names.insert(P.Name);
      if (std::optional<PrototypeSyntax> Syntax = asFunction(E))
        for (const Declarator &P : Syntax->Parameters)
          Names.insert(P.Name);
    }
    return Names;
  }

  void printDeclarations() {
    GuardPrinter Guards(OS);
    for (const Entry &E : make_second_range(Entries)) {
      for (const Form &F : E.Forms) {
        std::map<Condition, std::vector<const Overload *>> ByGuard;
        for (const Overload *O : F.Overloads)
          ByGuard[O->Guard].push_back(O);
        for (const auto &[Guard, Overloads] : ByGuard) {
          // An older version has no static functions, and takes "..." only
          // under the base header's pragma.
          Guards.enter(S.resolve(E.OnlyIn || Overloads.front()->Variadic
                                     ? Guard & Condition::since(120)
                                     : Guard));
          printText(E, E.summaryOf(F), Overloads);
          printFunctions(E, Overloads);
        }
      }
      if (asFunction(E)) {
        Guards.enter(S.resolve(Condition::anyOf(E.guards())));
        printText(E, E.Summary, {});
        OS << "__attribute__((__overloadable__)) " << oneLine(E.Text->Prototype)
           << ";\n";
      }
    }
  }

  /// Plain text, because clangd shows any markup as it is by default.
  void printText(const Entry &E, StringRef Summary,
                 ArrayRef<const Overload *> Overloads) {
    std::string Text;
    auto Add = [&](const Twine &Paragraph) {
      std::string Line = Paragraph.str();
      if (!Line.empty())
        Text += Line + (StringRef(Line).ends_with(".") ? "\n" : ".\n");
    };
    auto Break = [&] {
      if (!Text.empty() && !StringRef(Text).ends_with("\n\n"))
        Text += '\n';
    };
    Add(oneLine(Summary));
    for (StringRef Paragraph : E.Text->Details)
      Add(Paragraph);
    Break();
    for (const auto &[Names, Meaning] : parametersOf(E, Overloads))
      Add("`" + Twine(Names) + "`: " + Meaning);
    Break();
    for (StringRef Paragraph : E.Text->Undefined)
      Add("Undefined: " + Paragraph);
    for (const AccuracyRow &Row : accuracyOf(S.M, E, Overloads))
      if (!S.resolve(Row.Guard).isNever())
        Add("Accuracy (" + Row.Label + "): " + Row.Bound);

    if (!Overloads.empty() && !Overloads.front()->Guard.isAlways())
      Add("Needs " + describe(Overloads.front()->Guard));
    const FallbackPart *Part =
        Overloads.empty() ? nullptr : Emulated.lookup(Overloads.front()).Part;
    if (E.OnlyIn || Part) {
      std::string Lines = inclusionOf(E.OnlyIn ? *E.OnlyIn : *Part);
      Add((E.OnlyIn ? "Comes with `" : "For a fallback: `") +
          join(split(Lines, '\n'), "` and `") + "`");
    }
    OS << '\n';
    // To clang, a comment that starts with '<' is about what stands before it.
    if (!Text.empty())
      printComment(OS, (Text.starts_with('<') ? " " : "") + Text);
  }

  const std::string &describe(Condition Guard) {
    auto [Known, IsNew] = Prose.try_emplace(Guard);
    if (IsNew)
      Known->second = availability(Guard);
    return Known->second;
  }

  void printFunctions(const Entry &E, ArrayRef<const Overload *> Overloads) {
    bool Unmangled = Overloads.front()->Attrs.Unmangled;
    OS << "__oclgen_documented(";
    for (const Overload *O : Overloads) {
      // opencl_ext.h goes on to define its own, with internal linkage.
      OS << (E.OnlyIn ? "\n  static __inline__ " : "\n  ");
      if (!Unmangled)
        OS << "__attribute__((__overloadable__)) ";
      OS << O->Result->Spelling << ' ' << O->Name << '(';
      ListSeparator Comma;
      for (const Parameter &P : O->Parameters)
        OS << Comma << P.Ty->Spelling
           << (P.Restrict                      ? "__restrict "
               : P.Ty->is(Type::Kind::Pointer) ? ""
                                               : " ")
           << P.Name;
      OS << (O->Parameters.empty() ? "void" : "")
         << (O->Variadic ? ", ...);" : ");");
    }
    OS << ")\n";
  }

  const Selection &S;
  raw_ostream &OS;
  const Catalog Entries;
  Emulations Emulated;
  std::map<Condition, std::string> Prose;
};

} // namespace

static Error emitEditorHeader(const Selection &S, raw_ostream &OS) {
  EditorHeader(S, OS).print();
  return Error::success();
}

static const RegisterOutput
    Registered({"editor-header", "", "the builtins with their text, for clangd",
                emitEditorHeader});
