// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The execution suite: a kernel for each overload, and a manifest that tells a
// host what each kernel takes. docs/suites.md gives the format.

#include "abi/GuardJson.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/suites/Common.h"
#include "emit/suites/Fallbacks.h"
#include "emit/suites/Kernel.h"
#include "model/Docs.h"
#include "model/Lowering.h"
#include "model/Tests.h"
#include "syntax/FallbackSource.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace oclgen::suites {
namespace {

constexpr StringLiteral KindName = "execution-suite";
constexpr int ManifestFormat = 2;

void writeOperand(json::OStream &J, const Operand &A) {
  J.attribute("name", A.Name);
  J.attribute("kind", abi::OperandKindNames[to_underlying(A.K)]);
  if (A.Held)
    J.attribute("type", A.Held->Name);
  if (A.Declared != A.Held)
    J.attribute("declared", A.Declared->Name);
  if (A.K == Operand::Kind::PerItem && A.Ty->Canonical->is(Type::Kind::Enum))
    J.attributeArray("choices", [&] {
      for (const Enumerator &Choice : A.Ty->Canonical->Enumerators)
        if (Choice.Guard.isAlways())
          J.value(Choice.Value);
    });
  if (A.K == Operand::Kind::Literal)
    J.attribute("value", LiteralArgument);
  if (A.K == Operand::Kind::Pointer) {
    J.attribute("space", A.Space);
    J.attribute("extent", A.Extent);
  }
  if (A.K == Operand::Kind::Image) {
    J.attribute("type", A.Ty->Canonical->Element->Name);
    J.attribute("access", A.Ty->Canonical->ImageAccess->Name);
  }
}

/// JSON objects that many tests share, and name by their place in a list.
class Table {
public:
  size_t add(function_ref<void(json::OStream &)> Write) {
    std::string Text;
    raw_string_ostream OS(Text);
    json::OStream J(OS);
    Write(J);
    return Rows.try_emplace(std::move(Text), Rows.size()).first->second;
  }

  void print(raw_ostream &OS, StringRef Member) const {
    OS << ",\n\"" << Member << "\":[\n";
    interleave(make_first_range(Rows), OS, ",\n");
    OS << ']';
  }

private:
  MapVector<std::string, size_t, StringMap<size_t>> Rows;
};

/// What the units of a suite share.
struct Shared {
  const Model &M;
  const CallPlanner &Planner;
  KernelWriter Kernels;
  Table Guards = {}, Operands = {}, Documents = {};
  unsigned Count = 0;
};

/// Writes one unit's kernels and their entries in the manifest.
class UnitWriter {
public:
  UnitWriter(Shared &All, raw_ostream &Source, raw_ostream &Manifest)
      : All(All), Source(Source), Manifest(Manifest),
        Blocks(Source, LanguageMacro) {}

  /// Gives its name, which is also the prefix of its functions, or nothing if
  /// no test needs it.
  StringRef addLibrary(const Model &M,
                       std::vector<const Overload *> Overloads) {
    std::erase_if(Overloads, [&](const Overload *O) {
      return !All.Planner.canRunFallback(All.Planner.describe(*O));
    });
    if (Overloads.empty())
      return "";
    Library = testName(++All.Count, "library_");
    FallbackLibrary Functions(M, std::move(Overloads));
    LibraryGuard = Functions.guard();
    mark(LibraryGuard, Library,
         [&] { printLibrary(Source, M, Functions, Library); });
    return Library;
  }

  void add(const Overload &O) {
    Call C = All.Planner.describe(O);
    Condition Guard = asSpecified(O.Guard);
    std::string Name = testName(++All.Count, O.Name);
    Manifest << Separator;
    json::OStream J(Manifest);
    J.objectBegin();
    writeIdentity(J, O.Name, O.signature(), O.prototype(), O.Family->Where);
    J.attribute("guard", number(Guard));
    J.attribute("kernel", Name);
    mark(Guard, Name, [&] { All.Kernels.printCall(Source, C, Name); });
    J.attribute("result", number(C.Result));
    J.attributeArray("arguments", [&] {
      for (const Operand &A : C.Arguments)
        J.value(number(A));
    });
    if (All.Planner.canRunFallback(C))
      addFallback(J, C,
                  Guard & LibraryGuard & asSpecified(O.Family->FallbackGuard),
                  Name + "_fallback");
    if (canRunExamples(C))
      addExamples(J, C, Guard, Name + "_examples");
    addStatements(J, &O, *O.Family->Owner, Guard, Name);
    J.objectEnd();
  }

  void add(const CompilerBuiltin &B) {
    Condition Guard = asSpecified(B.Guard);
    std::string Name = testName(++All.Count, B.Name);
    Manifest << Separator;
    json::OStream J(Manifest);
    mark(Guard, Name, [&] { printUse(Source, B, Name); });
    J.object([&] {
      writeIdentity(J, B.Name, B.Prototype, B.Prototype, B.Where);
      J.attribute("guard", number(Guard));
      J.attribute("kernel", Name);
      J.attribute("verbatim", true);
      addStatements(J, &B, *B.Owner, Guard, Name);
    });
  }

private:
  size_t number(Condition Guard) {
    return All.Guards.add([&](json::OStream &J) { abi::writeGuard(J, Guard); });
  }
  size_t number(const Operand &A) {
    return All.Operands.add([&](json::OStream &J) {
      J.object([&] {
        writeOperand(J, A);
        if (A.K == Operand::Kind::Internal && All.Planner.storageFor(*A.Ty))
          J.attribute("expression",
                      json::fixUTF8(All.Planner.construct(*A.Ty)));
      });
    });
  }
  size_t number(const Unit &U) {
    return All.Documents.add([&](json::OStream &J) {
      std::string Text = U.isExtension()
                             ? U.Name.str()
                             : ("OpenCL C, \"" + U.Name + "\"").str();
      if (auto Link = All.M.Docs->Links.find(&U);
          Link != All.M.Docs->Links.end())
        Text += ": " + Link->second.str();
      J.value(json::fixUTF8(Text));
    });
  }

  /// What the specs state about an Overload or a CompilerBuiltin.
  void addStatements(json::OStream &J, const void *Key, const Unit &Owner,
                     Condition Guard, const std::string &Name) {
    J.attribute("document", number(Owner));
    if (auto [Extension, Version] = All.M.Tests->AddedIn.lookup(Key);
        !Version.empty())
      J.attribute("added_in", json::Array{Extension, Version});
    if (const TestProgram *Program = All.M.Tests->Programs.lookup(Key))
      addProgram(J, *Program, Guard & asSpecified(Program->Guard),
                 Name + "_program");
  }

  void addProgram(json::OStream &J, const TestProgram &Program, Condition Guard,
                  const std::string &Name) {
    json::Array Kernels;
    mark(Guard, Name, [&] {
      for (auto [N, Body] : enumerate(Program.Bodies)) {
        Kernels.push_back(Name + utostr(N));
        Source << "kernel void " << Name << N << "(global int *out";
        if (Program.Packets)
          Source << (N ? ", read_only" : ", write_only") << " pipe int p";
        Source << ") {\n" << reindent(Body, 2) << "}\n";
      }
    });
    J.attributeObject("program", [&] {
      J.attribute("guard", number(Guard));
      J.attribute("kernel", Name);
      J.attribute("kernels", std::move(Kernels));
      J.attribute("items", Program.Items);
      J.attribute("packets", Program.Packets);
      J.attribute("enqueues", Program.Enqueues);
      J.attribute("expected", json::Array(Program.Expected));
    });
  }

  static void writeIdentity(json::OStream &J, StringRef Name,
                            StringRef Signature, StringRef Prototype,
                            Location Where) {
    J.attribute("name", Name);
    J.attribute("signature", json::fixUTF8(Signature));
    J.attribute("prototype", json::fixUTF8(Prototype));
    J.attribute("bundled", Where.File.starts_with("defs/"));
  }

  /// The marks let a host cut one kernel out of the file.
  void mark(Condition Guard, StringRef Name, function_ref<void()> Print) {
    Blocks.enter(Guard);
    Source << "//@ " << Name << '\n';
    Print();
    Source << "//@\n";
  }

  void addFallback(json::OStream &J, const Call &C, Condition Guard,
                   const std::string &Name) {
    J.attributeObject("fallback", [&] {
      J.attribute("guard", number(Guard));
      J.attribute("kernel", Name);
      if (C.O.Lowered && C.O.Lowered->forTarget().K == Lowering::Kind::Fallback)
        J.attribute("lowers", true);
    });
    mark(Guard, Name, [&] { All.Kernels.printCall(Source, C, Name, Library); });
  }

  void addExamples(json::OStream &J, const Call &C, Condition Guard,
                   const std::string &Name) {
    J.attributeObject("examples", [&] {
      J.attribute("kernel", Name);
      if (hasKernelExample(C))
        J.attribute("scratch", true);
      J.attributeArray("arguments", [&] {
        for (const Example &Given : C.O.Examples)
          J.array([&] {
            for (const std::string &Argument : Given.Arguments)
              J.value(json::fixUTF8(Argument));
          });
      });
    });
    mark(Guard, Name, [&] { KernelWriter::printExamples(Source, C, Name); });
  }

  Shared &All;
  raw_ostream &Source, &Manifest;
  GuardPrinter Blocks;
  std::string Library;
  Condition LibraryGuard;
  ListSeparator Separator{",\n"};
};

Error emitExecutionSuite(const Selection &S, Folder &Files) {
  CallPlanner Planner(S.M);
  Shared All{S.M, Planner, KernelWriter(S.M, Planner)};
  raw_string_ostream Prelude(Files[PreludeFile.str()]);
  printPrelude(Prelude, S, KindName);
  All.Kernels.printMacros(Prelude);

  OverloadsByUnit Units = specifiedOverloads(S);

  raw_string_ostream Manifest(Files["manifest.json"]);
  Manifest << "{\"format\":" << ManifestFormat << ",\"prelude\":\""
           << PreludeFile << "\",\"units\":[\n";
  UnitFiles Names(S.M);
  ListSeparator UnitSeparator(",\n");
  for (const Unit *U : S.M.Units) {
    const std::vector<const Overload *> &Overloads = Units[U];
    std::vector<const CompilerBuiltin *> Implemented = compilerBuiltins(S, *U);
    if (Overloads.empty() && Implemented.empty())
      continue;
    std::string File = Names.stem(*U) + ".cl";
    raw_string_ostream Source(Files[File]);
    printFileStart(Source, S, KindName, *U);
    Manifest << UnitSeparator
             << "{\"name\":" << json::Value(json::fixUTF8(U->Name))
             << ",\"extension\":" << json::Value(U->isExtension())
             << ",\"file\":" << json::Value(File);
    UnitWriter Writer(All, Source, Manifest);
    if (StringRef Library = Writer.addLibrary(S.M, Overloads); !Library.empty())
      Manifest << ",\"library\":" << json::Value(Library);
    Manifest << ",\"tests\":[\n";
    for (const Overload *O : Overloads)
      Writer.add(*O);
    for (const CompilerBuiltin *B : Implemented)
      Writer.add(*B);
    Manifest << "]}";
  }

  Manifest << ']';
  All.Guards.print(Manifest, "guards");
  All.Operands.print(Manifest, "operands");
  All.Documents.print(Manifest, "documents");
  // All of them, since a profile describes the whole device.
  Table Queries;
  for (const abi::FeatureQuery &Query : S.M.Queries)
    Queries.add([&](json::OStream &J) {
      J.object([&] {
        J.attribute("number", Query.Number);
        J.attribute("extensions", Query.Extensions);
        J.attributeObject("features", [&] {
          for (const auto &[Name, Position] : Query.Features)
            J.attribute(Name, Position);
        });
      });
    });
  Queries.print(Manifest, "queries");
  Manifest << "}\n";
  return Error::success();
}

const RegisterOutput Registered(
    {KindName, "", "kernels for oclconform, with a manifest (a folder)",
     emitExecutionSuite});

} // namespace
} // namespace oclgen::suites
