// The execution suite: a kernel for each overload, and a manifest that tells a
// host what each kernel takes. docs/suites.md gives the format.

#include "emit/Output.h"
#include "emit/Text.h"
#include "emit/suites/Common.h"
#include "emit/suites/Kernel.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace oclgen::suites {
namespace {

constexpr StringLiteral KindName = "execution-suite";
constexpr int ManifestFormat = 1;

void writeGuard(json::OStream &J, Condition Guard) {
  auto WriteOperands = [&] {
    for (Condition Operand : Guard.operands())
      writeGuard(J, Operand);
  };
  J.object([&] {
    switch (Guard.kind()) {
    case Condition::Kind::Since:
      return J.attribute("since", Guard.version());
    case Condition::Kind::Defined:
      return J.attribute("defined", Guard.macro());
    case Condition::Kind::Not:
      return J.attributeArray("none_of", WriteOperands);
    case Condition::Kind::AnyOf:
      return J.attributeArray("any_of", WriteOperands);
    case Condition::Kind::AllOf:
      return J.attributeArray("all_of", WriteOperands);
    }
  });
}

void writeOperand(json::OStream &J, const Operand &A) {
  static constexpr StringLiteral KindNames[] = {
      "internal", "literal", "values", "pointer", "image", "sampler"};
  J.attribute("name", A.Name);
  J.attribute("kind", KindNames[to_underlying(A.K)]);
  if (A.Held)
    J.attribute("type", A.Held->Name);
  if (A.Declared != A.Held)
    J.attribute("declared", A.Declared->Name);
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

/// Writes one unit's kernels and their entries in the manifest.
class UnitWriter {
public:
  using Guards = MapVector<Condition, size_t, std::map<Condition, size_t>>;

  UnitWriter(const KernelWriter &Kernels, Guards &Known, unsigned &Count,
             raw_ostream &Source, raw_ostream &Manifest)
      : Kernels(Kernels), Known(Known), Count(Count), Source(Source),
        Manifest(Manifest), Blocks(Source, LanguageMacro) {}

  void add(const Overload &O) {
    Call C = Kernels.describe(O);
    Condition Guard = specified(O.Guard);
    std::string Name = nextName(O.Name);
    Manifest << Separator;
    json::OStream J(Manifest);
    J.objectBegin();
    writeIdentity(J, O.Name, O.signature(), O.prototype(), O.Family->Where);
    J.attribute("guard", number(Guard));
    J.attribute("kernel", Name);
    mark(Guard, Name, [&] { Kernels.printCall(Source, C, Name); });
    J.attributeObject("result", [&] { writeOperand(J, C.Result); });
    J.attributeArray("arguments", [&] {
      for (const Operand &A : C.Arguments)
        J.object([&] { writeOperand(J, A); });
    });
    if (KernelWriter::canRunFallback(C))
      addFallback(J, C, Guard & specified(O.Family->FallbackGuard),
                  Name + "_fallback");
    if (KernelWriter::canRunExamples(C))
      addExamples(J, C, Guard, Name + "_examples");
    J.objectEnd();
  }

  void add(const CompilerBuiltin &B) {
    Condition Guard = specified(B.Guard);
    std::string Name = nextName(B.Name);
    Manifest << Separator;
    json::OStream J(Manifest);
    J.object([&] {
      writeIdentity(J, B.Name, B.Prototype, B.Prototype, B.Where);
      J.attribute("guard", number(Guard));
      J.attribute("kernel", Name);
      J.attribute("verbatim", true);
    });
    mark(Guard, Name, [&] { printRenamed(B.Use, Name); });
  }

private:
  std::string nextName(StringRef Builtin) {
    return ("test" + Twine(++Count) + "_" + Builtin).str();
  }

  size_t number(Condition Guard) {
    return Known.try_emplace(Guard, Known.size()).first->second;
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

  /// Specs are free to give all their kernels one name.
  void printRenamed(StringRef Use, StringRef Name) {
    constexpr StringLiteral Head = "kernel void ";
    auto [Before, After] = Use.trim().split(Head);
    Source << Before;
    if (!After.empty())
      Source << Head << Name
             << After.drop_until([](char C) { return C == '('; });
    Source << '\n';
  }

  void addFallback(json::OStream &J, const Call &C, Condition Guard,
                   const std::string &Name) {
    J.attributeObject("fallback", [&] {
      J.attribute("guard", number(Guard));
      J.attribute("kernel", Name);
    });
    mark(Guard, Name, [&] { Kernels.printFallback(Source, C, Name); });
  }

  void addExamples(json::OStream &J, const Call &C, Condition Guard,
                   const std::string &Name) {
    J.attributeObject("examples", [&] {
      J.attribute("kernel", Name);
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

  const KernelWriter &Kernels;
  Guards &Known;
  unsigned &Count;
  raw_ostream &Source, &Manifest;
  GuardPrinter Blocks;
  ListSeparator Separator{",\n"};
};

Error emitExecutionSuite(const Selection &S, Folder &Files) {
  KernelWriter Kernels(S.M);
  raw_string_ostream Prelude(Files[PreludeFile.str()]);
  printPrelude(Prelude, S, KindName);
  Kernels.printMacros(Prelude);

  OverloadsByUnit Units = specifiedOverloads(S);
  std::map<const Unit *, std::vector<const CompilerBuiltin *>> Implemented;
  for (const CompilerBuiltin &B : S.M.CompilerBuiltins)
    if (S.includes(*B.Owner) && S.mentions(B.Name) &&
        specified(S.resolve(B.Guard)).satisfiable()) {
      Implemented[B.Owner].push_back(&B);
      Units.try_emplace(B.Owner);
    }

  raw_string_ostream Manifest(Files["manifest.json"]);
  Manifest << "{\"format\":" << ManifestFormat << ",\"prelude\":\""
           << PreludeFile << "\",\"units\":[\n";
  UnitFiles Names(S.M);
  UnitWriter::Guards Guards;
  unsigned Count = 0;
  ListSeparator UnitSeparator(",\n");
  for (const auto &[U, Overloads] : Units) {
    std::string File = Names.stem(*U) + ".cl";
    raw_string_ostream Source(Files[File]);
    printFileStart(Source, S, KindName, *U);
    Manifest << UnitSeparator
             << "{\"name\":" << json::Value(json::fixUTF8(U->Name))
             << ",\"extension\":" << json::Value(U->isExtension())
             << ",\"file\":" << json::Value(File) << ",\"tests\":[\n";
    UnitWriter Writer(Kernels, Guards, Count, Source, Manifest);
    for (const Overload *O : Overloads)
      Writer.add(*O);
    for (const CompilerBuiltin *B : Implemented[U])
      Writer.add(*B);
    Manifest << "]}";
  }

  Manifest << "],\n\"guards\":[\n";
  ListSeparator GuardSeparator(",\n");
  for (const auto &Entry : Guards) {
    json::OStream J(Manifest << GuardSeparator);
    writeGuard(J, Entry.first);
  }
  Manifest << "]}\n";
  return Error::success();
}

const RegisterOutput Registered(
    {KindName, "", "Kernels for oclconform, with a manifest (a folder)",
     emitExecutionSuite});

} // namespace
} // namespace oclgen::suites
