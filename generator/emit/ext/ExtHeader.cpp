// opencl_ext.h: the driver's builtin where there is one, and otherwise its
// fallback under the same name.

#include "emit/Output.h"
#include "emit/compiler/Declarations.h"
#include "emit/ext/FallbackPrinter.h"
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
      if (Named(F.Name) && !F.Guard.isNever())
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
      for (const FallbackText &T : Part.Texts)
        if (P.enter(T.Guard))
          OS << T.Text;
      P.printTypes(Part);
      printDeclarations(Part, K);
      printFunctions(K);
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
    // Where all fallbacks of a name come and go together, none of them is lost.
    DenseSet<const Overload *> Replaced;
    for (const auto &Functions : make_second_range(Defined)) {
      const FallbackFunction &First = *Functions.front();
      if (all_of(Functions, [&](const FallbackFunction *F) {
            return F->Native == First.Native &&
                   F->Emulates->Family->FallbackGuard ==
                       First.Emulates->Family->FallbackGuard;
          }))
        for (const FallbackFunction *F : Functions)
          Replaced.insert(F->Emulates);
    }

    Condition Hidden =
        usesBuiltinTable() & Condition::defined(statusMacro(Part));
    Condition Unknown = Condition::never();
    if (!Part.Requests.empty() || !Part.Owner->Bundled) {
      Unknown = !Condition::defined("__OPENCL_VERSION__");
      for (const FallbackFunction *F : K.Functions)
        for (StringRef Name : F->Calls)
          if (all_of(S.M.Fallbacks->Overloads.at(Name), [](const Overload *O) {
                return O->Owner->isExtension() && !O->Attrs.Unmangled;
              }))
            Names.insert(Name);
    }
    Condition Either = Hidden | Unknown;
    P.printDeclarations(Part, Names.getArrayRef(), [&](const Overload &O) {
      return Defined.contains(O.Name) && !Replaced.contains(&O) ? Either
                                                                : Unknown;
    });
  }

  void printFunctions(const Kept &K) {
    auto Specifiers = [](const FallbackFunction &F) {
      return F.Emulates ? OverridingSpecifiers : InternalSpecifiers;
    };
    DenseSet<StringRef> Seen, CalledEarly;
    for (const FallbackFunction *F : K.Functions) {
      Seen.insert(F->Name);
      for (StringRef Name : F->Calls)
        if (!Seen.contains(Name))
          CalledEarly.insert(Name);
    }
    for (const FallbackFunction *F : K.Functions) {
      if (CalledEarly.contains(F->Name) && P.enter(F->Guard)) {
        P.printHead(*F, Specifiers(*F));
        P.out() << ";\n";
      }
    }
    for (const FallbackFunction *F : K.Functions)
      if (P.enter(F->Guard))
        P.printDefinition(*F, Specifiers(*F));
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
