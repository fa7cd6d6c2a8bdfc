// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/ext/FallbackPrinter.h"
#include "emit/compiler/Declarations.h"
#include "llvm/ADT/StringExtras.h"

#include <deque>

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral InternalSpecifiers = "__OCLEXT_FUNCTION";
static constexpr StringLiteral OverridingSpecifiers = "__OCLEXT_BUILTIN";

StringRef oclgen::internalSpecifiers(const FallbackFunction &F) {
  if (F.Emulates)
    return OverridingSpecifiers;
  // A call compiles sooner without overload resolution.
  return F.Overloaded ? StringRef(InternalSpecifiers) : "static __inline__";
}

Condition oclgen::usesBuiltinTable() {
  return !Condition::defined("_OPENCL_H_");
}

static Condition asDeclaredByClang(Condition Guard) {
  return Guard.resolve([](Condition Atom) {
    return Atom.macro() == StrictMacro ? std::optional(false) : std::nullopt;
  });
}

Condition FallbackPrinter::resolve(Condition Guard) {
  auto [Entry, New] = Resolved.try_emplace(Guard, Guard);
  if (!New || !S.Device)
    return Entry->second;
  // The kernel's own switches stay open.
  return Entry->second =
             Guard.resolve([&](Condition Atom) -> std::optional<bool> {
               StringRef Macro = Atom.macro();
               // A profile says what the device really has.
               if (Macro.consume_front(TruthPrefix))
                 return Condition::defined(Macro).holds(S.Device->Language);
               if (Macro.empty() || S.M.findOption(Macro) ||
                   Macro == "__EMBEDDED_PROFILE__" ||
                   Macro == "__IMAGE_SUPPORT__")
                 return Atom.holds(S.Device->Language);
               return std::nullopt;
             });
}

bool FallbackPrinter::enter(Condition Guard) {
  Guard = resolve(Guard);
  if (!Guard.isNever())
    Guards.enter(Guard);
  return !Guard.isNever();
}

void FallbackPrinter::printTexts(const FallbackPart &Part) {
  for (const FallbackText &T : Part.Texts)
    if (enter(T.Guard))
      OS << T.Text;
}

void FallbackPrinter::printTypes(const FallbackPart &Part) {
  if (!Part.Owner->isExtension())
    return;
  const FallbackModel &Fallbacks = *S.M.Fallbacks;
  UnitContents Contents;
  auto Add = [&](const auto &Item, auto &Copies, auto &List) {
    if (Item.Owner != Part.Owner)
      return;
    Condition Guard =
        resolve(Fallbacks.corrected(asSpecified(Part.granted(Item.Guard))) &
                !Item.Guard);
    if (Guard.isNever())
      return;
    Copies.emplace_back(Item).Guard = Guard;
    List.push_back(&Copies.back());
  };
  std::deque<Type> Types;
  std::deque<Macro> Macros;
  for (const Type *Ty : S.M.Types)
    if (Ty->K >= Type::Kind::Enum)
      Add(*Ty, Types, Contents.Types);
  for (const Macro &M : S.M.Macros)
    Add(M, Macros, Contents.Macros);

  // A base header marks a user's part as declared even where its guard is off.
  Unit Unmarked = *Part.Owner;
  Unmarked.Bundled = true;
  leave();
  printBasePart(OS, Selection{S.M}, Unmarked, Contents);
}

void FallbackPrinter::printDeclarations(
    const FallbackPart &Part, ArrayRef<StringRef> Names, Condition Outer,
    function_ref<Condition(const Overload &)> When) {
  const FallbackModel &Fallbacks = *S.M.Fallbacks;
  std::deque<Overload> Copies;
  std::vector<const Overload *> Declared;
  std::map<Condition, Condition> Corrected;
  for (StringRef Name : Names) {
    for (const Overload *O : Fallbacks.Overloads.at(Name)) {
      Condition Wanted = When(*O);
      if (Wanted.isNever())
        continue;
      auto [Entry, New] = Corrected.try_emplace(O->Guard);
      if (New)
        Entry->second = Fallbacks.corrected(asDeclaredByClang(O->Guard));
      Condition Guard =
          resolve(Wanted == Outer ? Entry->second : Entry->second & Wanted);
      if (Guard.isNever())
        continue;
      Copies.emplace_back(*O).Guard = Guard;
      Declared.push_back(&Copies.back());
    }
  }
  if (!Declared.empty() && enter(Outer))
    printFunctions(OS, Selection{S.M}, *Part.Owner, Declared);
}

std::string FallbackPrinter::head(const FallbackFunction &F,
                                  StringRef Specifiers, StringRef Prefix) {
  if (std::exchange(LastLocals, F.Locals).data() != F.Locals.data())
    Locals.insert(F.Locals.begin(), F.Locals.end());
  std::string Head = Specifiers.str() + ' ';
  if (!F.Emulates)
    return Head + F.Head;
  auto Declare = [&](const Type &Ty, StringRef Name) {
    Head.append(Ty.Spelling)
        .append(Ty.is(Type::Kind::Pointer) ? "" : " ")
        .append(Name);
  };
  Declare(*F.Emulates->Result, Prefix);
  Head.append(F.Name) += '(';
  ListSeparator Comma;
  for (const Parameter &P : F.Emulates->Parameters) {
    Head += Comma;
    Declare(*P.Ty, P.Name);
  }
  return Head += F.Emulates->Parameters.empty() ? "void)" : ")";
}

std::string FallbackPrinter::definition(const FallbackFunction &F,
                                        StringRef Specifiers,
                                        StringRef Prefix) {
  return head(F, Specifiers, Prefix) + " {\n" + F.Body + "}\n";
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
  std::set<Condition> Terms;
  for (Condition Guard : make_first_range(Resolved))
    Terms.insert(Guard.conjuncts().begin(), Guard.conjuncts().end());
  std::set<StringRef> Tested;
  for (Condition Term : Terms)
    Tested.merge(Term.macros());
  std::vector<std::pair<std::string, Condition>> Truths;
  for (auto [Macro, Truth] : S.M.Fallbacks->Truth) {
    std::string Name = (TruthPrefix + Macro).str();
    if (S.Device || !Tested.contains(Name))
      continue;
    Truths.emplace_back(Name, Truth);
    Tested.merge(Truth.macros());
  }

  Into << "// A system header gets no warnings and compiles sooner, but pasted "
          "text "
          "cannot be one.\n"
          "#if __INCLUDE_LEVEL__\n#pragma clang system_header\n#else\n"
          "#pragma clang diagnostic push\n";
  for (StringRef Warning : {"unknown-warning-option", "ignored-pragmas",
                            "psabi", "unused-function", "unused-parameter"})
    Into << "#pragma clang diagnostic ignored \"-W" << Warning << "\"\n";
  Into << "#endif\n";
  printVersionMacro(Into, VersionMacro);
  printPragmas(Into, S, &Tested);
  Into << "\n// enable_if makes a fallback win over a builtin with its "
          "signature.\n"
       << "#define " << InternalSpecifiers
       << " static __inline__ __attribute__((__overloadable__))\n"
       << "#define " << OverridingSpecifiers
       << " static __inline__ __attribute__((__overloadable__, "
          "__enable_if__(1, \"\")))\n";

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
