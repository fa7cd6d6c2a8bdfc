// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// opencl_ext.h: the driver's builtin where there is one, and otherwise its
// fallback under the same name.

#include "emit/Output.h"
#include "emit/compiler/Declarations.h"
#include "emit/ext/Factoring.h"
#include "emit/ext/FallbackPrinter.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

static constexpr StringLiteral Manual =
    R"(Extension builtins under the same names on every driver.

Include this file, or paste it in front of a kernel's source. For each extension
below, OPENCL_EXT_<extension> is then OPENCL_EXT_NATIVE, OPENCL_EXT_EMULATED or
undefined. These macros, defined first, change what it does:

  OPENCL_EXT_WANT_<extension>  turns on a part that is only there on request
  OPENCL_EXT_WANT_ALL          turns on all of those
  OPENCL_EXT_FORCE_FALLBACK    emulates even what the driver has
  OPENCL_EXT_BUILTIN_NAMES     gives the hints their __builtin_ names too)";

static std::string statusMacro(const FallbackPart &Part) {
  return ("OPENCL_EXT_" + Part.Owner->Name).str();
}

static bool emulates(const FallbackFunction &F) {
  return F.Emulates && !F.Guard.isNever();
}

using Functions = ArrayRef<const FallbackFunction *>;

static Functions firstFamily(Functions All) {
  return All.take_while([&](const FallbackFunction *F) {
    return F->Family == All.front()->Family;
  });
}

/// The first functions, for as long as none calls another's name.
static Functions independentRun(Functions All) {
  DenseSet<StringRef> Names;
  return All.take_while([&](const FallbackFunction *F) {
    if (any_of(F->Calls, [&](StringRef Name) { return Names.contains(Name); }))
      return false;
    Names.insert(F->Name);
    return true;
  });
}

namespace {

/// What a selection keeps of a part.
struct Kept {
  std::vector<const FallbackFunction *> Functions;
  bool Texts = false, Status = false;
  /// Where the kernel has asked for it, or for a part that uses it.
  Condition Requested = Condition::never();
};

class HeaderWriter {
public:
  explicit HeaderWriter(const Selection &S) : S(S), P(S) {}

  void write(raw_ostream &Into) {
    // A part comes after the ones that it uses, so its users are done first.
    for (const FallbackPart *Part : reverse(S.M.Fallbacks->Parts))
      select(*Part);
    for (const FallbackPart *Part : S.M.Fallbacks->Parts)
      if (const Kept &K = Parts[Part]; K.Texts || K.Status)
        printPart(*Part, K);

    printBanner(Into, S, "ext-header", Manual);
    Into << "#define OPENCL_EXT_EMULATED 1\n#define OPENCL_EXT_NATIVE 2\n\n";
    P.finish(Into);
  }

private:
  void select(const FallbackPart &Part) {
    Kept &K = Parts[&Part];
    if (S.includes(*Part.Owner))
      K.Requested = K.Requested | requested(Part);
    if (K.Requested.isNever())
      return;

    auto Named = [&](StringRef Name) {
      return S.mentions(Name) || Called.contains(Name);
    };
    for (size_t Known = -1; S.Used && Known != Called.size();) {
      Known = Called.size();
      for (const FallbackFunction &F : Part.Functions)
        if (Named(F.Name))
          Called.insert_range(F.Calls);
    }
    for (const FallbackFunction &F : Part.Functions)
      if (Named(F.Name) && !P.resolve(F.Guard).isNever())
        K.Functions.push_back(&F);
    K.Texts = !K.Functions.empty() || any_of(Part.Defines, Named);
    K.Status = any_of(Part.Functions, emulates) &&
               (K.Texts || S.mentions(statusMacro(Part)));
    for (const FallbackPart *Used : Part.Uses)
      Parts[Used].Requested = Parts[Used].Requested | K.Requested;
  }

  /// Naming a part on the command line is request enough.
  Condition requested(const FallbackPart &Part) const {
    if (Part.Requests.empty() || S.Only || S.Used)
      return {};
    Condition Any = Condition::defined("OPENCL_EXT_WANT_ALL");
    for (StringRef Name : Part.Requests)
      Any = Any | Condition::defined(("OPENCL_EXT_WANT_" + Name).str());
    return Any;
  }

  /// Each part has its own include guard, so a later include can add parts.
  void printPart(const FallbackPart &Part, const Kept &K) {
    raw_ostream &OS = P.out();
    std::string Once = "__OCLEXT_HAS_";
    for (char C : Part.Owner->Name)
      Once += isAlnum(C) ? C : '_';
    printUnitHeading(OS, *Part.Owner);
    OS << "#if "
       << (K.Requested & !Condition::defined(Once)).toPreprocessor(VersionMacro)
       << "\n#define " << Once << '\n';
    if (K.Status)
      printEmulatedStatus(Part);
    if (K.Texts) {
      P.printTexts(Part);
      P.printTypes(Part);
      printDeclarations(Part, K);
      P.printShielded([&] { printFunctions(Part, K.Functions); });
    }
    P.leave();
    OS << "#endif // " << Once << '\n';
    if (K.Status)
      printNativeStatus(Part);
  }

  void printEmulatedStatus(const FallbackPart &Part) {
    SetVector<Condition, std::vector<Condition>, std::set<Condition>> Guards;
    for (const FallbackFunction &F : Part.Functions)
      if (emulates(F))
        Guards.insert(F.Guard);
    P.out() << "#undef " << statusMacro(Part) << '\n';
    for (Condition Guard : Guards) {
      auto Covers = [&](Condition Other) {
        return Other != Guard && all_of(Other.conjuncts(), [&](Condition Term) {
                 return is_contained(Guard.conjuncts(), Term);
               });
      };
      if (none_of(Guards, Covers) && P.enter(Guard))
        P.out() << "#define " << statusMacro(Part) << " OPENCL_EXT_EMULATED\n";
    }
  }

  void printNativeStatus(const FallbackPart &Part) {
    const Option &Extension = *Part.Owner->AsOption;
    if (P.enter(S.M.Fallbacks->corrected(Extension.Guard & Extension.Needs) &
                !Condition::defined(statusMacro(Part))))
      P.out() << "#define " << statusMacro(Part) << " OPENCL_EXT_NATIVE\n";
    P.leave();
  }

  /// With clang's table, one definition hides every builtin of its name, so the
  /// others are declared again. And an offline compiler takes an extension's
  /// macro from -D without knowing its functions.
  void printDeclarations(const FallbackPart &Part, const Kept &K) {
    SetVector<StringRef> Names;
    DenseMap<StringRef, std::vector<const FallbackFunction *>> Defined;
    for (const FallbackFunction *F : K.Functions) {
      if (F->Emulates) {
        Names.insert(F->Name);
        Defined[F->Name].push_back(F);
      }
    }
    // What is defined here needs no declaration, and where all fallbacks of a
    // name come and go together, that is all of them.
    DenseMap<const Overload *, Condition> Left;
    for (const auto &Overloads : make_second_range(Defined)) {
      const FallbackFunction &First = *Overloads.front();
      bool Together = all_of(Overloads, [&](const FallbackFunction *F) {
        return F->Native == First.Native &&
               F->Emulates->Family->FallbackGuard ==
                   First.Emulates->Family->FallbackGuard;
      });
      for (const FallbackFunction *F : Overloads)
        Left[F->Emulates] =
            Together
                ? Condition::never()
                : !(S.M.Fallbacks->Forced & F->Emulates->Family->FallbackGuard);
    }

    Condition Hidden =
        usesBuiltinTable() & Condition::defined(statusMacro(Part));
    Condition Unknown = Condition::never();
    if (!Part.Requests.empty() || !Part.Owner->Bundled) {
      Unknown = !Condition::defined("__OPENCL_VERSION__");
      for (const FallbackFunction *F : K.Functions)
        for (StringRef Name : F->Calls)
          if (all_of(S.M.Fallbacks->Overloads.at(Name), [](const Overload *O) {
                return O->Owner->isExtension() && !O->Attrs.Unmangled &&
                       O->Family->Fallback.empty();
              }))
            Names.insert(Name);
    }
    P.printDeclarations(Part, Names.getArrayRef(), Hidden | Unknown,
                        [&](const Overload &O) {
                          if (!Defined.contains(O.Name))
                            return Unknown;
                          Condition Lost = Left.lookup(&O);
                          return Unknown.isNever() ? Lost : Lost | Unknown;
                        });
  }

  void printFunctions(const FallbackPart &Part, Functions All) {
    DenseSet<StringRef> Seen, CalledEarly;
    for (const FallbackFunction *F : All) {
      Seen.insert(F->Name);
      for (StringRef Name : F->Calls)
        if (!Seen.contains(Name))
          CalledEarly.insert(Name);
    }
    for (const FallbackFunction *F : All)
      if (CalledEarly.contains(F->Name) && P.enter(F->Guard))
        P.out() << P.head(*F, internalSpecifiers(*F)) << ";\n";

    while (!All.empty()) {
      Functions Next =
          Part.Requests.empty() ? independentRun(All) : firstFamily(All);
      Part.Requests.empty() ? printRun(Next) : printFamily(Next);
      All = All.drop_front(Next.size());
    }
  }

  /// Functions with one guard go together, so that it is tested once.
  void printRun(Functions Run) {
    MapVector<Condition, std::vector<const FallbackFunction *>,
              std::map<Condition, unsigned>>
        Groups;
    for (const FallbackFunction *F : Run)
      Groups[F->Guard].push_back(F);
    for (const auto &[Guard, Group] : Groups) {
      P.enter(Guard);
      for (const FallbackFunction *F : Group) {
        P.printSummary(*F);
        P.out() << P.definition(*F, internalSpecifiers(*F));
      }
    }
  }

  /// Every kernel pays for skipping the parts that it does not ask for, so
  /// there a large family is one macro.
  void printFamily(Functions Family) {
    constexpr StringLiteral Macro = "__OCLEXT_DEFINE";
    if (Family.size() <= 4)
      return printRun(Family);
    std::vector<std::string> Texts;
    for (const FallbackFunction *F : Family)
      Texts.push_back(P.definition(*F, internalSpecifiers(*F)));
    std::optional<Factored> Shorter = factor(Texts, Macro);
    if (!Shorter)
      return printRun(Family);

    P.leave();
    P.printSummary(*Family.front());
    P.out() << Shorter->Definition;
    for (auto [F, Use] : zip(Family, Shorter->Uses))
      if (P.enter(F->Guard))
        P.out() << Use;
    P.leave();
    P.out() << "#undef " << Macro << '\n';
  }

  const Selection &S;
  FallbackPrinter P;
  std::map<const FallbackPart *, Kept> Parts;
  /// With --used-by, what the kept functions call.
  DenseSet<StringRef> Called;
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
