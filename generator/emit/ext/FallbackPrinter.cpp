// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/ext/FallbackPrinter.h"
#include "emit/compiler/Declarations.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral InternalSpecifiers = "__OCLEXT_FUNCTION";

StringRef oclgen::internalSpecifiers(const FallbackFunction &F) {
  // A call compiles sooner without overload resolution.
  return F.Overloaded ? StringRef(InternalSpecifiers) : "static __inline__";
}

bool FallbackPrinter::enter(Condition Guard) {
  auto [Entry, New] = Resolved.try_emplace(Guard);
  if (New)
    Entry->second = resolveForHeader(S, Guard);
  if (!Entry->second.isNever())
    Guards.enter(Entry->second);
  return !Entry->second.isNever();
}

void FallbackPrinter::printTexts(const FallbackPart &Part) {
  for (const FallbackText &T : Part.Texts)
    if (enter(T.Guard))
      OS << T.Text;
}

void FallbackPrinter::printTypes(const FallbackPart &Part) {
  if (!Part.Owner->isExtension())
    return;
  MissingTypes Missing = missingTypes(S, Part);
  UnitContents Contents;
  for (const Type &Ty : Missing.Types) {
    Contents.Types.push_back(&Ty);
    Resolved.try_emplace(Ty.Guard, Ty.Guard);
  }
  for (const Macro &M : Missing.Macros) {
    Contents.Macros.push_back(&M);
    Resolved.try_emplace(M.Guard, M.Guard);
  }

  // A base header marks a user's part as declared even where its guard is off.
  Unit Unmarked = *Part.Owner;
  Unmarked.Bundled = true;
  leave();
  printBasePart(OS, Selection{S.M}, Unmarked, Contents);
}

void FallbackPrinter::printDeclarations(const FallbackPart &Part,
                                        ArrayRef<Overload> Overloads,
                                        Condition Outer) {
  std::vector<const Overload *> Declared;
  for (const Overload &O : Overloads) {
    Declared.push_back(&O);
    Resolved.try_emplace(O.Guard, O.Guard);
  }
  if (!Declared.empty() && enter(Outer))
    printFunctions(OS, Selection{S.M}, *Part.Owner, Declared);
}

std::string FallbackPrinter::head(const FallbackFunction &F, StringRef Prefix) {
  if (std::exchange(LastLocals, F.Locals).data() != F.Locals.data())
    Locals.insert(F.Locals.begin(), F.Locals.end());
  if (!F.Emulates)
    return F.Head;
  std::string Head;
  auto Declare = [&](const Type &Ty, StringRef Name) {
    Head.append(Ty.Spelling)
        .append(Ty.is(Type::Kind::Pointer) ? "" : " ")
        .append(Name);
  };
  Declare(*F.Declared->Result, Prefix);
  Head.append(F.Name) += '(';
  ListSeparator Comma;
  for (const Parameter &P : F.Declared->Parameters) {
    Head += Comma;
    Declare(*P.Ty, P.Name);
  }
  return Head += F.Declared->Parameters.empty() ? "void)" : ")";
}

void FallbackPrinter::printSummary(const FallbackFunction &F) {
  if (std::exchange(LastSummary, F.Summary) != F.Summary && !F.Summary.empty())
    printComment(OS, F.Summary);
}

void FallbackPrinter::printShielded(function_ref<void()> Print) {
  leave();
  size_t Start = Text.size();
  Print();
  leave();
  std::string Undefine;
  for (StringRef Name : std::exchange(Locals, {})) {
    // A driver may rename a builtin with a macro, which has to stay.
    if (S.M.Fallbacks->Overloads.contains(Name))
      continue;
    Undefine +=
        ("#pragma push_macro(\"" + Name + "\")\n#undef " + Name + "\n").str();
    OS << "#pragma pop_macro(\"" << Name << "\")\n";
  }
  Text.insert(Start, Undefine);
}

static void printMacroIf(raw_ostream &OS, StringRef Macro, Condition When) {
  OS << "#if " << When.toPreprocessor(VersionMacro) << "\n#define " << Macro
     << "\n#endif\n";
}

void FallbackPrinter::finish(raw_ostream &Into) {
  leave();
  auto [Tested, Truths] =
      misreportsIn(S, to_vector(make_first_range(Resolved)));
  Into << "// A system header gets no warnings and compiles sooner, but pasted "
          "text "
          "cannot be one.\n"
          "#if __INCLUDE_LEVEL__\n#pragma clang system_header\n#else\n"
          "#pragma clang diagnostic push\n";
  for (StringRef Warning :
       {"unknown-warning-option", "ignored-pragmas", "conversion", "gcc-compat",
        "pedantic", "psabi", "unused-function", "unused-parameter", "undef"})
    Into << "#pragma clang diagnostic ignored \"-W" << Warning << "\"\n";
  Into << "#endif\n";
  printVersionMacro(Into, VersionMacro);
  printPragmas(Into, S, &Tested);
  Into << "\n#define " << InternalSpecifiers
       << " static __inline__ __attribute__((__overloadable__))\n";

  for (const Driver &D : S.M.Fallbacks->Drivers) {
    if (!Tested.contains(D.Macro))
      continue;
    Into << '\n';
    printComment(Into, D.Summary);
    printMacroIf(Into, D.Macro, D.Signs);
  }
  if (!Truths.empty())
    Into << "\n// What the device has, whatever those drivers say.\n";
  for (const auto &[Name, Truth] : Truths)
    printMacroIf(Into, Name, Truth);

  Into << Text << '\n';
  Into << "#if !__INCLUDE_LEVEL__\n#pragma clang diagnostic pop\n#endif\n";
}
