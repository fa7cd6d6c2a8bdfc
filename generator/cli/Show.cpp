// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// oclgen show.

#include "cli/Describe.h"
#include "cli/Inputs.h"
#include "model/Fallback.h"
#include "model/Lowering.h"
#include "model/Spelling.h"
#include "sema/SpecReader.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace oclgen;

static Exit runShow();
static Command Show("show",
                    "Explain a builtin, type, macro, extension or feature",
                    runShow);
static cl::opt<std::string> Wanted(cl::Positional, cl::desc("NAME"),
                                   cl::sub(Show), cl::cat(optionCategory()));
static SpecOptions Inputs(Show);
static cl::opt<bool> Brief("brief", cl::desc("Leave out the SPIR-V lowerings"),
                           cl::sub(Show), cl::cat(optionCategory()));

/// What a specification says, and what clang declares beyond that.
static std::string availability(Condition Guard) {
  Condition Strict = Condition::defined(StrictMacro);
  Condition Specified = Guard.given(Strict), InClang = Guard.given(!Strict);
  if (Specified == InClang)
    return Guard.toProse();
  if (Specified.isNever())
    return InClang.toProse() + " (only clang declares it)";
  return Specified.toProse() + "; as in clang: " + InClang.toProse();
}

static void printField(StringRef Label, const Twine &Value) {
  if (std::string Text = oneLine(Value.str()); !Text.empty())
    outs() << "  " << Label << ": " << Text << '\n';
}

static void printTitle(const Twine &Title, StringRef Summary, const Unit *Owner,
                       Location Where) {
  static ListSeparator BlankLine("\n");
  outs() << BlankLine << Title << '\n';
  if (!Summary.empty())
    outs() << "  " << oneLine(Summary) << '\n';
  printField("defined at", Where.File + ":" + Twine(Where.Line) +
                               (Owner ? " (" + Owner->Name + ")" : Twine()));
}

static void printLowering(const Overload &O) {
  if (Brief || !O.Lowered)
    return;
  for (const std::string &Line : O.Lowered->describe(O))
    outs() << "        " << Line << '\n';
  auto PrintNeeds = [](StringRef Label, ArrayRef<StringRef> Names) {
    if (!Names.empty())
      outs() << "        " << Label << ": " << join(Names, ", ") << '\n';
  };
  PrintNeeds("capabilities", O.Lowered->capabilities());
  PrintNeeds("SPIR-V extensions", O.Lowered->extensions());
}

static void showFamily(const Builtin &Family) {
  std::map<Condition, std::vector<const Overload *>> ByGuard;
  for (const Overload &O : Family.Overloads)
    if (O.Name == Wanted)
      ByGuard[O.Guard].push_back(&O);
  printTitle(Family.Prototype, Family.Summary, Family.Owner, Family.Where);
  for (const auto &[Guard, Overloads] : ByGuard) {
    printField("available", availability(Guard));
    for (const Overload *O : Overloads) {
      outs() << "    " << O->prototype() << '\n';
      printLowering(*O);
    }
  }
}

static void showDeclaration(const Twine &Title, const Declaration &D) {
  printTitle(Title, D.Summary, D.Owner, D.Where);
  printField("available", availability(D.Guard));
}

static void printHeader(const FallbackPart &Part) {
  printField("declared in", Part.Requests.empty()
                                ? "opencl_ext.h"
                                : ("opencl_ext.h, after #define " +
                                   RequestPrefix + Part.Requests.front())
                                      .str());
}

static void showType(const Type &Ty) {
  showDeclaration("type " + Ty.Name,
                  {Ty.Name, Ty.Summary, Ty.Guard, Ty.Owner, Ty.Where});
  if (Ty.is(Type::Kind::Alias))
    printField("same as", Ty.Element->Name);
  for (const Enumerator &E : Ty.Enumerators)
    outs() << "    " << E.Name << " = " << E.Value << '\n';
  for (const Field &F : Ty.Fields)
    outs() << "    " << F.Ty->Name << ' ' << F.Name
           << (F.Length ? "[" + utostr(F.Length) + "]\n" : "\n");
}

static void showOption(const Model &M, const Option &O) {
  const Unit *U = O.Extension;
  printTitle((U ? "extension " : "feature ") + O.Name, O.Summary, nullptr,
             O.Where);
  printField("available", availability(O.Guard));
  printField("depends on",
             join(map_range(O.Depends, [](const Option *D) { return D->Name; }),
                  ", "));
  if (!O.Needs.isAlways())
    printField("needs", O.Needs.toProse());
  if (!U)
    return;
  printField("version", U->Version);
  printField("kind", kindName(*U));
  printField("source", U->Source);
  printField("in OpenCL C", U->Spelling);
  printField("not in OpenCL C", U->NoSpelling);
  SetVector<StringRef> Functions, Macros;
  for (const Overload *Declared : Selection{M}.overloads())
    if (Declared->Owner == U)
      Functions.insert(Declared->Name);
  for (const Macro &Declared : M.Macros)
    if (Declared.Owner == U)
      Macros.insert(Declared.Name);
  printField("builtins", join(Functions, ", "));
  printField("macros", join(Macros, ", "));
}

static Exit runShow() {
  if (Wanted.empty())
    return badUsage("show needs a NAME");
  const Specs *Read = Inputs.read();
  if (!Read)
    return Exit::Failed;
  const Model &M = Read->M;

  bool Found = false;
  std::set<StringRef> Names;
  auto IsWanted = [&](const auto &Named) {
    Names.insert(Named.Name);
    Found |= Named.Name == Wanted;
    return Named.Name == Wanted;
  };
  for (const Builtin *Family : M.Builtins)
    if (any_of(Family->Overloads, IsWanted))
      showFamily(*Family);
  for (const CompilerBuiltin &B :
       make_filter_range(M.CompilerBuiltins, IsWanted)) {
    showDeclaration(B.Prototype, B);
    printField("implemented by", "the compiler; no header declares it");
  }
  for (const Macro &Defined : make_filter_range(M.Macros, IsWanted))
    showDeclaration("#define " + Defined.Head + " " + oneLine(Defined.Body),
                    Defined);
  for (const FallbackPart *Part : M.Fallbacks->Parts) {
    for (const Builtin *Family : Part->OwnFunctions)
      if (any_of(Family->Overloads, IsWanted)) {
        showFamily(*Family);
        printHeader(*Part);
      }
    for (const Macro &Defined :
         make_filter_range(Part->OwnDefinitions, IsWanted)) {
      showDeclaration("#define " + Defined.Head, Defined);
      printHeader(*Part);
    }
  }
  for (const Type *Ty : M.Types)
    if (IsWanted(*Ty) || any_of(Ty->Enumerators, IsWanted))
      showType(*Ty);
  for (const Option *O : M.Options)
    if (IsWanted(*O))
      showOption(M, *O);
  if (Found)
    return Exit::Done;
  return fail(createStringError("nothing is named '" + Wanted + "'" +
                                Suggestion(Wanted).considerAll(Names).hint()));
}
