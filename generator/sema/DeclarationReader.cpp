// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads macros, verbatim text and the builtins that compilers implement, and
// checks that no name means two things.

#include "sema/TypeReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

namespace {

/// OpenCL C has one namespace for all of these.
class Names {
public:
  explicit Names(Diagnostics &Diags) : Diags(Diags) {}

  void declare(StringRef Name, StringRef What, const Record &Def,
               Condition Guard) {
    SmallVector<Use, 1> &Earlier = Uses[Name];
    for (const Use &Other : Earlier) {
      if (What == Function && Other.What == Function)
        return;
      if (Guard.overlaps(Other.Guard)) {
        Diags.error({&Def, Name}, "'" + Name + "' is already " + Other.What);
        Diags.note({Other.Def, Name}, "declared here");
        return;
      }
    }
    Earlier.push_back({What, &Def, Guard});
  }

  static constexpr StringLiteral Function = "a function";

private:
  struct Use {
    StringRef What;
    const Record *Def;
    Condition Guard;
  };
  Diagnostics &Diags;
  StringMap<SmallVector<Use, 1>> Uses;
};

} // namespace

static Declaration readCommon(Context &C, const Record &Def) {
  return {{},
          Def.getValueAsString("Summary"),
          C.guardOf(Def),
          C.ownerOf(Def),
          C.locationOf(Def)};
}

static void reportNever(Context &C, const Record &Def) {
  C.Diags.error({&Def}, "the guard can never hold");
}

/// Calls \p Add for each row that can exist, with the name that starts
/// \p Pattern.
static void
forEachRow(Context &C, const Record &Def, StringRef Text, StringRef Pattern,
           function_ref<void(const Declaration &, const Row &)> Add) {
  Declaration Common = readCommon(C, Def);
  std::vector<Row> Rows = C.rows(Def, *Def.getValueInit("For"));
  C.checkVariablesAreUsed(Def, Rows);
  bool Exists = Rows.empty();
  for (const Row &R : Rows) {
    Scope In{Def, Text, R.Bindings};
    std::optional<StringRef> Name = C.Types->expand(Pattern, In);
    if (!Name)
      return;
    if (!isIdentifier(*Name))
      return C.Diags.error(In.at(Pattern),
                           "'" + *Name + "' is not an identifier");
    Declaration D = Common;
    D.Name = *Name;
    D.Guard = D.Guard & R.Guard;
    if (D.Guard.satisfiable()) {
      Exists = Exists || C.canHold(D.Guard);
      Add(D, R);
    }
  }
  if (!Exists)
    reportNever(C, Def);
}

static StringRef substitute(Context &C, StringRef Text, const Row &R) {
  return R.Bindings.empty() ? Text
                            : C.Store.save(C.M.substitute(Text, R.Bindings));
}

static void readMacro(Context &C, const Record &Def, Names &Declared) {
  StringRef Head = Def.getValueAsString("Head");
  StringRef Body = Def.getValueAsString("Body");
  StringRef Pattern = Head.split('(').first;
  StringRef Parameters = Head.drop_front(Pattern.size());
  if (!Parameters.empty() &&
      Parameters.find_first_of(")\n") != Parameters.size() - 1)
    return C.Diags.error({&Def, Head, Pattern.size()},
                         "a macro's head ends with its parameter list");
  forEachRow(C, Def, Head, Pattern, [&](const Declaration &D, const Row &R) {
    Declared.declare(D.Name, "a macro", Def, D.Guard);
    C.M.Macros.push_back({D, substitute(C, Head, R), substitute(C, Body, R)});
  });
}

/// The word before the parameter list of a free-form prototype.
static StringRef functionName(StringRef Prototype) {
  StringRef Before = Prototype.split('(').first.rtrim();
  return Before.drop_front(Before.find_last_of(" *") + 1);
}

static void readCompilerBuiltin(Context &C, const Record &Def) {
  StringRef Prototype = Def.getValueAsString("Prototype");
  StringRef Use = Def.getValueAsString("Use");
  forEachRow(C, Def, Prototype, functionName(Prototype),
             [&](const Declaration &D, const Row &R) {
               C.M.CompilerBuiltins.push_back(
                   {D, substitute(C, Prototype, R), substitute(C, Use, R)});
             });
}

static void declareTypesAndFunctions(Context &C, Names &Declared) {
  for (const Record *Def : C.definitions("NamedType")) {
    const Type &Ty = *C.Types->named(*Def);
    if (C.M.findType(Ty.Name) == &Ty)
      Declared.declare(Ty.Name, "a type", *Def, Ty.Guard);
    for (const Enumerator &E : Ty.Enumerators)
      Declared.declare(E.Name, "an enumerator", *Def, Ty.Guard & E.Guard);
  }
  for (const ExpandedBuiltin &B : C.Expanded) {
    StringRef Last;
    for (const Overload &O : B.Family->Overloads)
      if (std::exchange(Last, O.Name) != O.Name)
        Declared.declare(O.Name, Names::Function, *B.Def, O.Guard);
  }
}

void oclgen::readDeclarations(Context &C) {
  Names Declared(C.Diags);
  declareTypesAndFunctions(C, Declared);
  for (const Record *Def : C.definitions("Macro"))
    readMacro(C, *Def, Declared);
  for (const Record *Def : C.definitions("CompilerBuiltin"))
    readCompilerBuiltin(C, *Def);
  for (const Record *Def : C.definitions("Verbatim")) {
    C.M.Verbatims.push_back(
        {readCommon(C, *Def), Def->getValueAsString("Text")});
    if (!C.canHold(C.M.Verbatims.back().Guard))
      reportNever(C, *Def);
  }
}
