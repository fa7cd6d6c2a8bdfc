// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Four compiles: the macros; a call of each name that cannot match, whose AST
// lists the name's overloads; a call of each of those, whose IR gives their
// symbols and attributes; and the constants.

#include "compare/audit/CompilerProbe.h"
#include "compare/audit/ClangOutput.h"
#include "compare/audit/Compiler.h"
#include "compare/audit/Symbols.h"
#include "derive/Constants.h"
#include "syntax/Scanner.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

namespace {

constexpr StringLiteral ToIR = "-O0 -g0 -S -emit-llvm -o -";
constexpr StringLiteral NotConvergent = " -Xclang -fno-convergent-functions";

using Lines = std::vector<std::string>;

/// One overload that the compiler has.
struct Declared {
  StringRef Name;
  /// The name after the header's macros.
  std::string Actual;
  /// Numbers of type lists.
  size_t Result, Parameters;
  bool Variadic;
};

class Prober {
public:
  Prober(const Selection &S, StringRef Command) : S(S), Command(Command) {}

  Error readLanguage();
  Error listOverloads();
  Error callOverloads();
  Error checkConstants();

  Inventory Found;

private:
  Lines prelude() const;
  Expected<Compilation> compile(StringRef Flags, const Lines &Source) const {
    return audit::compile(Command, Flags, join(Source, "\n") + "\n");
  }
  size_t addList(ArrayRef<std::string> Types);
  std::string writable(StringRef Printed);
  Expected<IRModule> compileCalls();

  const Selection &S;
  StringRef Command;
  StringMap<MacroDefinition> Macros;
  std::vector<Declared> Overloads;
  /// The distinct lists of parameters, as declarations and as arguments.
  std::vector<std::pair<std::string, std::string>> Lists;
  std::map<std::vector<std::string>, size_t> ListNumbers;
  /// The name of each vector type that clang printed without one.
  std::map<std::string, std::string> Vectors;
};

} // namespace

Lines Prober::prelude() const {
  Lines Source;
  for (const Unit *U : S.M.Units)
    if (U->NeedsPragma && Macros.contains(U->Name))
      Source.push_back(
          ("#pragma OPENCL EXTENSION " + U->Name + " : enable").str());
  return Source;
}

Error Prober::readLanguage() {
  Expected<Compilation> Run = compile("-E -dM", {});
  if (!Run)
    return Run.takeError();
  Macros = readMacros(Run->Output);
  Configuration &Language = Found.Language.emplace();
  if (Macros.contains("__OPENCL_CPP_VERSION__"))
    Language.Version =
        Macros["__OPENCL_CPP_VERSION__"].Body == "100" ? 200 : 300;
  else if (!to_integer(Macros.lookup("__OPENCL_C_VERSION__").Body,
                       Language.Version))
    return failure(Command, *Run);
  for (StringRef Name : Macros.keys())
    Language.Macros.emplace(Name);

  Lines Plain = {"void __attribute__((overloadable)) oclgen_plain(void);",
                 "void oclgen_call(void) { oclgen_plain(); }"};
  for (StringRef More : {StringRef(NotConvergent), StringRef()}) {
    Run = compile((ToIR + More).str(), Plain);
    if (!Run)
      return Run.takeError();
    if (!Run->Succeeded)
      continue;
    IRModule IR = readIR(Run->Output);
    Found.Triple = IR.Triple;
    Found.ShowsConvergence =
        !More.empty() && !IR.Functions["_Z12oclgen_plainv"].Convergent;
    return symbolStyleFor(IR.Triple).moveInto(Found.Style);
  }
  return failure(Command, *Run);
}

/// clang prints some types of its table by names that OpenCL C does not have.
static std::string declaredName(StringRef Printed) {
  if (Printed == "__size_t " || Printed == "__ptrdiff_t ")
    return Printed.drop_front(2).str();
  if (!Printed.consume_front("_Atomic("))
    return Printed.str();
  std::string Name =
      Printed.consume_front("unsigned ") ? "atomic_u" : "atomic_";
  return Name + declaredName(Printed.split(')').first.str() + " ");
}

/// A type that clang printed, in a form that it reads.
std::string Prober::writable(StringRef Printed) {
  auto [Type, Width] = Printed.split("__attribute__((ext_vector_type(");
  bool IsPointer = Printed.contains('*');
  std::string Qualifiers, Element;
  for (StringRef Word : split(Type.split('*').first, ' ')) {
    if (is_contained({"const", "volatile", "__private", "__global", "__local",
                      "__constant", "__generic"},
                     Word))
      Qualifiers += IsPointer ? Word.str() + " " : "";
    else if (!Word.empty())
      Element += Word.str() + " ";
  }
  Element = declaredName(Element);
  if (!Width.empty()) {
    std::string Definition = Element + "__attribute__((ext_vector_type(" +
                             Width.take_while(isDigit).str() + ")))";
    Element = Vectors
                  .try_emplace(Definition,
                               "oclgen_vector" + utostr(Vectors.size()) + " ")
                  .first->second;
  }
  return Qualifiers + Element + std::string(Printed.count('*'), '*');
}

size_t Prober::addList(ArrayRef<std::string> Printed) {
  std::vector<std::string> Types;
  for (StringRef Type : Printed)
    if (Type != "void")
      Types.push_back(writable(Type));
  auto [Entry, IsNew] = ListNumbers.try_emplace(Types, Lists.size());
  if (IsNew) {
    auto &[Parameters, Arguments] =
        Lists.emplace_back(Types.empty() ? "void" : "", "");
    for (auto [I, Type] : enumerate(Types)) {
      std::string Name = "oclgen_" + utostr(I);
      Parameters.append(I ? ", " : "").append(Type).append(Name);
      Arguments.append(I ? ", " : "").append(Name);
    }
  }
  return Entry->second;
}

Error Prober::listOverloads() {
  SetVector<StringRef> Names;
  for (const Builtin *Family : S.M.Builtins)
    for (const Overload &O : Family->Overloads)
      if (S.includes(*O.Owner) && S.mentions(O.Name)) {
        if (Macros.lookup(O.Name).HasParameters)
          Found.Macros.insert(O.Name);
        else
          Names.insert(O.Name);
      }
  Lines Source = prelude();
  Source.emplace_back("struct oclgen_wrong { int i; };");
  size_t First = Source.size();
  for (StringRef Name : Names)
    Source.push_back(("void oclgen_probe_" + Name +
                      "(struct oclgen_wrong w) { " + Name + "(w); }")
                         .str());
  Expected<Compilation> Run = compile("-fsyntax-only -Xclang -ast-dump=json "
                                      "-Xclang -ast-dump-filter=oclgen_probe_",
                                      Source);
  if (!Run)
    return Run.takeError();
  auto Candidates = readCandidates(Run->Output);
  if (!Candidates)
    return Candidates.takeError();
  if (Candidates->size() != Names.size())
    return failure(Command, *Run);

  for (auto [I, Name] : enumerate(Names)) {
    // Before version 15, clang declares what it does not know.
    if (StringRef(Run->Errors[First + I]).starts_with("implicit declaration"))
      continue;
    for (const Candidate &C : (*Candidates)[("oclgen_probe_" + Name).str()]) {
      std::vector<std::string> Types = splitFunctionType(C.Type);
      bool Variadic = Types.back() == "...";
      Overloads.push_back(
          {Name, C.Name, addList(Types.front()),
           addList(ArrayRef(Types).drop_front().drop_back(Variadic)),
           Variadic});
    }
  }
  return Error::success();
}

/// Each list becomes a function, whose symbol is the list's mangling, and which
/// calls the overloads that take it.
Expected<IRModule> Prober::compileCalls() {
  Lines Source = prelude();
  for (const auto &[Definition, Name] : Vectors)
    Source.push_back(("typedef " + Twine(Definition) + " " + Name + ";").str());
  std::vector<Lines> Calls(Lists.size());
  for (const Declared &D : Overloads)
    Calls[D.Parameters].push_back(
        ("  " + D.Name + "(" + Lists[D.Parameters].second + ");").str());
  for (auto [I, List] : enumerate(Lists)) {
    Source.push_back("void __attribute__((overloadable)) oclgen_list" +
                     utostr(I) + "(" + List.first + ") {");
    append_range(Source, Calls[I]);
    Source.emplace_back("}");
  }
  std::string Flags =
      (ToIR + (Found.ShowsConvergence ? NotConvergent : "")).str();
  // A call may be refused, as one that needs a constant is. Its overload is
  // there all the same.
  while (true) {
    Expected<Compilation> Run = compile(Flags, Source);
    if (!Run)
      return Run.takeError();
    if (Run->Succeeded)
      return readIR(Run->Output);
    bool Removed = false;
    for (const auto &[Line, Message] : Run->Errors)
      if (Line < Source.size() && StringRef(Source[Line]).starts_with("  ")) {
        Source[Line].clear();
        Removed = true;
      }
    if (!Removed)
      return failure(Command, *Run);
  }
}

Error Prober::callOverloads() {
  Expected<IRModule> IR = compileCalls();
  if (!IR)
    return IR.takeError();
  std::vector<std::string> Manglings(Lists.size());
  for (StringRef Symbol : IR->Functions.keys()) {
    auto [Name, Parameters] = splitSymbol(Symbol);
    if (size_t I; Name.consume_front("oclgen_list") && to_integer(Name, I) &&
                  I < Lists.size())
      Manglings[I] = Parameters;
  }
  for (const Declared &D : Overloads) {
    std::string Parameters = Manglings[D.Parameters] + (D.Variadic ? "z" : "");
    auto Called = IR->Functions.find(joinSymbol(D.Actual, Parameters));
    if (Called == IR->Functions.end() && IR->Functions.contains(D.Actual)) {
      Called = IR->Functions.find(D.Actual);
      Parameters = "";
    }
    Function &F = Found.Functions[joinSymbol(D.Name, Parameters)];
    F.ResultCode = Manglings[D.Result];
    if (Called != IR->Functions.end())
      F.Attrs = Called->second;
  }
  return Error::success();
}

Error Prober::checkConstants() {
  std::vector<ConstantCheck> Checks = constantChecks(S);
  erase_if(Checks, [&](const ConstantCheck &C) {
    return !C.Guard.holds(*Found.Language);
  });
  Lines Source = prelude();
  size_t First = Source.size();
  for (auto [I, C] : enumerate(Checks)) {
    std::string Variable = "constant int oclgen_" + utostr(I);
    Source.push_back(Macros.contains(C.Name) ? ""
                                             : Variable + "_exists = sizeof(" +
                                                   C.Name.str() + ");");
    Source.push_back(C.Test.empty() ? ""
                                    : Variable + " = 1 / (" + C.Test + ");");
  }
  Expected<Compilation> Run = compile("-fsyntax-only", Source);
  if (!Run)
    return Run.takeError();
  if (!Run->Succeeded && Run->Errors.empty())
    return failure(Command, *Run);
  for (auto [I, C] : enumerate(Checks)) {
    bool IsMissing = Run->Errors.contains(First + 2 * I);
    if (!IsMissing && !Run->Errors.contains(First + 2 * I + 1))
      continue;
    std::string Actual =
        Macros.contains(C.Name) ? Macros[C.Name].Body + ", " : "";
    Found.Declarations.push_back(
        {C.Name.str(), IsMissing ? "" : "is " + Actual + "not " + C.Expected,
         C.Owner, IsMissing});
  }
  return Error::success();
}

Expected<Inventory> audit::probeCompiler(const Selection &S,
                                         StringRef Command) {
  Prober P(S, Command);
  for (auto Step : {&Prober::readLanguage, &Prober::listOverloads,
                    &Prober::callOverloads, &Prober::checkConstants})
    if (Error E = (P.*Step)())
      return std::move(E);
  return std::move(P.Found);
}
