// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// opencl_ext.h: the driver's builtin where there is one, and otherwise its
// fallback under the same name.

#include "derive/Factoring.h"
#include "emit/Output.h"
#include "emit/compiler/Declarations.h"
#include "emit/ext/FallbackPrinter.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral Manual =
    R"(Extension builtins under the same names on every driver.

Include this file, or paste it in front of a kernel's source. For each extension
below, OPENCL_EXT_<extension> is then OPENCL_EXT_NATIVE, OPENCL_EXT_EMULATED or
undefined. These macros, defined first, change what it does:

  OPENCL_EXT_WANT_<part>     turns on a part that is only there on request
  OPENCL_EXT_WANT_ALL        turns on all of those
  OPENCL_EXT_FORCE_FALLBACK  emulates even what the driver has
  OPENCL_EXT_VENDOR_PATHS    uses vendors' instructions that no device has tried
  OPENCL_EXT_BUILTIN_NAMES   gives the hints their __builtin_ names too

A kernel's own function with the prototype of one below does not compile. To
keep it, write "#define NAME my_NAME" before it.)";

// A compiler quotes the line of the function that a kernel's clashes with.
static constexpr StringLiteral WayOut =
    " // To keep your own: #define NAME my_NAME\n";

static constexpr StringLiteral ClaimedSuffix =
    "__of_opencl_ext_h__to_keep_your_own_define_NAME_my_NAME";

static constexpr StringLiteral Definitions = R"(
// AGAIN takes the place of a builtin that may be declared, and clashes with a
// kernel's function. In C it wins by enable_if, and the prototype clashes.
#ifdef __OPENCL_CPP_VERSION__
#define __OCLEXT_AGAIN(head) inline __attribute__((__overloadable__, __always_inline__)) head
#else
#define __OCLEXT_AGAIN(head) __attribute__((__overloadable__)) head; \
  static __inline__ __attribute__((__overloadable__, __enable_if__(1, ""))) head
#endif
// clang's table declares no builtin until it is called.
#ifdef __OCLEXT_TABLE
#define __OCLEXT_BUILTIN(head) static __inline__ __attribute__((__overloadable__)) head
#else
#define __OCLEXT_BUILTIN __OCLEXT_AGAIN
#endif

// A name has one function at most that is not overloadable. This one takes the
// place of a kernel's, whose calls the header's overloads would partly win.
struct __oclext_reserved;
#define __OCLEXT_RESERVE(name) static __inline__ void name(struct __oclext_reserved *);

// Where a build log quotes no line, the way out has to be in the error itself:
// in the name that a later function gets, or in an assertion about an earlier one.
#define __OCLEXT_CLAIM(name) enum { name, __oclext_after_##name }; \
  _Static_assert(__oclext_after_##name, "opencl_ext.h has " #name "; to keep your own: #define NAME my_NAME");
)";

namespace {

class HeaderWriter {
public:
  explicit HeaderWriter(const Selection &S) : S(S), P(S), OS(P.out()) {}

  void write(raw_ostream &Into) {
    std::vector<PartPlan> Plans = planHeader(S);
    bool HasFunctions =
        any_of(Plans, [](const PartPlan &Plan) { return !Plan.Runs.empty(); });
    if (HasFunctions) {
      OS << Definitions;
      printMacroTest();
    }
    for (const PartPlan &Plan : Plans)
      printPart(Plan);

    printBanner(Into, S, "ext-header", Manual);
    if (HasFunctions)
      Into
          << "#if defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ < 120\n"
             "#error \"opencl_ext.h needs OpenCL C 1.2 or later: build with "
             "-cl-std=CL1.2\"\n"
             "#else\n";
    Into << "#define OPENCL_EXT_EMULATED 1\n#define OPENCL_EXT_NATIVE 2\n\n";
    // oclgen's own base header has the version, and may come with the plugin.
    Into << "#if "
         << (hasClangsHeaders() & usesBuiltinTable() &
             !Condition::defined(VersionMacro) &
             !Condition::defined("__OPENCL_CPP_VERSION__"))
                .toPreprocessor(VersionMacro)
         << "\n#define " << UsesTableMacro << "\n#endif\n\n";
    P.finish(Into);
    if (HasFunctions)
      Into << "#endif\n";
  }

private:
  /// Defines __OCLEXT_KERNELS(name): whether a macro of that name is the
  /// kernel's. With a compiler that is not known, it may be the compiler's.
  void printMacroTest() {
    Condition Others;
    for (const Driver &D : S.M.Fallbacks->Drivers) {
      if (D.RenamePrefix.empty() && !D.QuotesNoLines)
        continue;
      P.enter(Others & Condition::defined(D.Macro));
      Others = Others & !Condition::defined(D.Macro);
      if (!D.RenamePrefix.empty()) {
        Prefixes.push_back(D.RenamePrefix);
        OS << "#define __OCLEXT_RENAMES\n";
      }
      OS << "#define __OCLEXT_KERNELS(name) !__OCLEXT_IS(name)\n"
            "#define __OCLEXT_IS(name) __OCLEXT_IS_##name\n";
    }
    // An older copy of the specs does not say which drivers rename.
    Condition Known =
        Prefixes.empty() ? Condition::never() : hasClangsHeaders();
    if (P.enter(Others & Known))
      OS << "#define __OCLEXT_KERNELS(name) 1\n";
    if (P.enter(Others & !Known))
      OS << "#define __OCLEXT_KERNELS(name) 0\n";
    P.leave();
  }

  /// Each part has its own include guard, so a later include can add parts.
  void printPart(const PartPlan &Plan) {
    const FallbackPart &Part = *Plan.Part;
    std::string Once = includedMacro(Part);
    printUnitHeading(OS, *Part.Owner);
    OS << "#if "
       << (Plan.Requested & !Condition::defined(Once))
              .toPreprocessor(VersionMacro)
       << "\n#define " << Once << '\n';
    if (Plan.Texts)
      P.printTexts(Part);
    P.leave();
    if (Plan.Status)
      OS << "#undef " << statusMacro(Part) << '\n';
    for (Condition Guard : Plan.Emulated)
      if (P.enter(Guard))
        OS << "#define " << statusMacro(Part) << " OPENCL_EXT_EMULATED\n";
    if (Plan.Texts)
      P.printTypes(Part);
    if (!Plan.Runs.empty())
      printFunctions(Plan);
    P.leave();
    OS << "#endif // " << Once << '\n';
    if (Plan.Status && P.enter(Plan.Native))
      OS << "#define " << statusMacro(Part) << " OPENCL_EXT_NATIVE\n";
    P.leave();
  }

  /// A driver's macro that renames the builtin stays. If a kernel has replaced
  /// it, no call can reach the builtin.
  void suspendMacro(StringRef Name, bool IsCalled) {
    OS << "#pragma push_macro(\"" << Name << "\")\n#ifdef " << Name << '\n';
    for (StringRef Prefix : Prefixes)
      OS << "#define __OCLEXT_IS_" << Prefix << Name << " 1\n";
    OS << "#if __OCLEXT_KERNELS(" << Name << ")\n#undef " << Name << '\n';
    if (IsCalled)
      OS << "#if defined(__OCLEXT_RENAMES) && !defined(__OCLEXT_STOP)\n"
            "#define __OCLEXT_STOP\n"
            "#error \"opencl_ext.h calls the builtin "
         << Name << ": define your macro after the include\"\n#endif\n";
    OS << "#endif\n#endif\n";
  }

  void printFunctions(const PartPlan &Plan) {
    for (auto [Guard, Name] : Plan.Claimed)
      if (P.enter(Guard))
        OS << "#ifndef " << Name << "\n__OCLEXT_CLAIM(" << Name << ")\n#define "
           << Name << ' ' << Name << ClaimedSuffix << "\n#define __OCLEXT_IS_"
           << Name << ClaimedSuffix << " 1\n#endif\n";
    P.leave();
    for (StringRef Name : Plan.Defined)
      suspendMacro(Name, /*IsCalled=*/false);
    for (StringRef Name : Plan.Called)
      suspendMacro(Name, /*IsCalled=*/true);
    OS << "#ifndef __OCLEXT_STOP\n";
    bool Shares = any_of(Plan.Runs, [](ArrayRef<PlannedFunction> Run) {
      return any_of(Run, std::mem_fn(&PlannedFunction::SharesName));
    });
    if (Shares) {
      if (P.enter(Plan.Unshared))
        OS << "#define __OCLEXT_SHARED __OCLEXT_BUILTIN\n";
      if (P.enter(!Plan.Unshared))
        OS << "#define __OCLEXT_SHARED __OCLEXT_AGAIN\n";
    }
    P.printDeclarations(*Plan.Part, Plan.Declarations, Plan.Declare);
    P.printShielded([&] {
      for (const PlannedFunction &Next : Plan.Early)
        if (P.enter(Next.Guard))
          OS << head(Next) << ";\n";
      for (ArrayRef<PlannedFunction> Run : Plan.Runs)
        if (Plan.Part->Requests.empty() || !printAsMacro(Run))
          printPlainly(Run);
    });
    for (auto [Guard, Name] : Plan.Reserved)
      if (P.enter(Guard))
        OS << "__OCLEXT_RESERVE(" << Name << ')' << WayOut;
    P.leave();
    if (Shares)
      OS << "#undef __OCLEXT_SHARED\n";
    OS << "#endif\n";
    for (StringRef Name : concat<const StringRef>(Plan.Defined, Plan.Called))
      OS << "#pragma pop_macro(\"" << Name << "\")\n";
  }

  std::string head(const PlannedFunction &Planned) {
    const FallbackFunction &F = *Planned.F;
    if (!F.Emulates)
      return internalSpecifiers(F).str() + ' ' + P.head(F);
    return (Planned.SharesName ? "__OCLEXT_SHARED(" : "__OCLEXT_BUILTIN(") +
           P.head(F) + ')';
  }

  std::string definition(const PlannedFunction &Planned) {
    return head(Planned) + " {\n" + Planned.F->Body + "}\n";
  }

  void printPlainly(ArrayRef<PlannedFunction> Run) {
    for (const PlannedFunction &Next : Run) {
      if (!P.enter(Next.Guard))
        continue;
      P.printSummary(*Next.F);
      OS << head(Next) << " {" << (Next.F->Emulates ? WayOut : "\n")
         << Next.F->Body << "}\n";
    }
  }

  /// Every kernel pays for each line of the parts that it does not ask for, so
  /// there a large family is one macro.
  bool printAsMacro(ArrayRef<PlannedFunction> Family) {
    constexpr StringLiteral Macro = "__OCLEXT_DEFINE";
    constexpr size_t Columns = 160;
    if (Family.size() <= 4)
      return false;
    std::vector<std::string> Texts;
    for (const PlannedFunction &Next : Family)
      Texts.push_back(definition(Next));
    std::optional<Factored> Shorter = factor(Texts, Macro);
    if (!Shorter)
      return false;

    Condition Shared = sharedGuard(Family);
    P.enter(Shared);
    P.printSummary(*Family.front().F);
    OS << Shorter->Definition;
    for (size_t I = 0; I < Family.size();) {
      Condition Guard = Family[I].Guard;
      std::string Line = Shorter->Uses[I++];
      while (I < Family.size() && Family[I].Guard == Guard &&
             Line.size() + Shorter->Uses[I].size() < Columns)
        Line += ' ' + Shorter->Uses[I++];
      if (P.enter(Guard))
        OS << Line << (Family.front().F->Emulates ? WayOut : "\n");
    }
    P.enter(Shared);
    OS << "#undef " << Macro << '\n';
    return true;
  }

  const Selection &S;
  FallbackPrinter P;
  raw_ostream &OS;
  /// What drivers put before the names of the builtins that they rename.
  SmallVector<StringRef> Prefixes;
};

} // namespace

static Error emitExtHeader(const Selection &S, raw_ostream &OS) {
  // A kernel that includes this header does not thereby use all of it.
  Selection Direct = S;
  Direct.UsedByFallbacks.clear();
  HeaderWriter(Direct).write(OS);
  return Error::success();
}

static const RegisterOutput Registered(
    {"ext-header", "include/opencl_ext.h",
     "extension builtins for kernels, with fallbacks", emitExtHeader});
