// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/reference/SiteData.h"
#include "model/Lowering.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace oclgen;

void PageWriter::writePlace(json::OStream &J, const Unit *Owner,
                            Location Where) {
  Files.insert(Where.File);
  J.attribute("file", Where.File);
  J.attribute("line", Where.Line);
  if (Owner)
    J.attribute("unit", Numbers.of(Owner));
}

void PageWriter::writeOverload(json::OStream &J, const Overload &O,
                               const Pattern &P) {
  J.value(Numbers.of(O.Guard));
  J.value(O.prototype());
  J.value(O.Lowered ? join(symbolsOf(O), " ") : "");
  J.array([&] {
    for (const Pattern::Variable &V : P.Variables)
      J.value(valueOf(M, V, O));
  });
  Emulation Fallback = Emulated.lookup(&O);
  J.value(Fallback.Part ? availability(Fallback.Needs) : "");
  if (!O.Lowered)
    return;
  J.value(join(O.Lowered->describe(O), "\n"));
  J.value(join(instructionsOf(&O), " "));
  J.value(join(O.Lowered->capabilities(), " "));
  J.value(join(O.Lowered->extensions(), " "));
  if (O.Lowered->K == Lowering::Kind::None)
    J.value(O.Lowered->Reason);
}

void PageWriter::writeForm(json::OStream &J, const Entry &E, const Form &F) {
  const Builtin &Family = F.family();
  Pattern P(M, F);
  J.attribute("prototype", P.Prototype);
  J.attributeArray("variables", [&] {
    for (const Pattern::Variable &V : P.Variables)
      J.value(V.Shown);
  });
  J.attribute("summary", oneLine(E.summaryOf(F)));
  writePlace(J, Family.Owner, Family.Where);
  const auto First = find_if(
      F.Overloads, [&](const Overload *O) { return Emulated.contains(O); });
  if (First != F.Overloads.end())
    J.attribute("fallback", inclusionOf(*Emulated.at(*First).Part));
  J.attributeArray("overloads", [&] {
    for (const Overload *O : F.Overloads)
      J.array([&] { writeOverload(J, *O, P); });
  });
}

static void writeOption(json::OStream &J, const Option &O) {
  auto Fact = [&](StringRef Label, StringRef Text) {
    if (!Text.empty())
      J.value(json::Array{Label, oneLine(Text)});
  };
  J.attributeArray("facts", [&] {
    Fact("Comes with",
         join(map_range(O.Depends, [](const Option *D) { return D->Name; }),
              ", "));
    if (!O.Needs.isAlways())
      Fact("A device also needs", O.Needs.toProse());
    if (const Unit *U = O.Extension) {
      Fact("Version", U->Version);
      Fact("Kind", kindName(*U));
      if (U->CoreIn)
        Fact("Core since", "OpenCL C " + versionName(U->CoreIn));
      Fact("In OpenCL C", U->Spelling);
      Fact("Not in OpenCL C", U->NoSpelling);
    }
  });
}

void PageWriter::writeDeclarations(json::OStream &J, const Entry &E) {
  auto Write = [&](StringRef Code, const Declaration &D,
                   function_ref<void()> More = nullptr) {
    J.object([&] {
      J.attribute("code", Code);
      J.attribute("guard", Numbers.of(D.Guard));
      writePlace(J, D.Owner, D.Where);
      if (More)
        More();
    });
  };
  for (const CompilerBuiltin *B : E.CompilerBuiltins)
    Write(oneLine(B->Prototype), *B, [&] {
      json::Array Facts;
      Facts.push_back(json::Array{"Implemented by", "the compiler"});
      for (const RuntimeCall &Call : M.Spirv->Targets.front().RuntimeCalls)
        if (Call.Builtin == B->Name && !Call.Reason.empty() && !Call.Word &&
            Facts.size() == 1)
          Facts.push_back(json::Array{"oclcc refuses it", Call.Reason});
      J.attribute("facts", std::move(Facts));
    });
  for (const Macro *Defined : E.Macros)
    Write(macroTitle(E, *Defined), *Defined);
  if (E.Ty)
    Write(definitionOf(*E.Ty),
          {E.Name, "", E.guards().back(), E.Ty->Owner, E.Ty->Where});
  if (const Option *O = E.Optional)
    Write("", {E.Name, "", O->Guard, O->Extension, O->Where},
          [&] { writeOption(J, *O); });
}

void PageWriter::writeText(json::OStream &J, const Entry &E) {
  std::vector<const Overload *> Overloads = E.overloads();
  J.attribute("details", json::Array(E.Text->Details));
  J.attribute("undefined", json::Array(E.Text->Undefined));
  J.attributeArray("parameters", [&] {
    for (const auto &[Names, Meaning] : parametersOf(E, Overloads))
      J.value(json::Array{Names, Meaning});
  });
  J.attributeArray("accuracy", [&] {
    for (const AccuracyRow &Row : accuracyOf(M, E, Overloads))
      J.value(json::Array{Numbers.of(Row.Guard), Row.Label, Row.Bound});
  });
  J.attributeArray("examples", [&] {
    for (const auto &[O, Text] : examplesOf(M, Overloads))
      J.value(json::Array{Numbers.of(O->Guard), O->signature(), Text});
  });
  if (E.OnlyIn)
    J.attribute("onlyInHeader", inclusionOf(*E.OnlyIn));
}

void PageWriter::write(json::OStream &J, const Entry &E) {
  J.object([&] {
    J.attributeArray("forms", [&] {
      for (const Form &F : E.Forms)
        J.object([&] { writeForm(J, E, F); });
    });
    J.attributeArray("declarations", [&] { writeDeclarations(J, E); });
    writeText(J, E);
  });
}

static json::Object table(StringRef Title, ArrayRef<StringRef> Head,
                          json::Array Rows) {
  return json::Object{
      {"title", Title}, {"head", json::Array(Head)}, {"rows", std::move(Rows)}};
}

json::Array oclgen::scopeTables(const Model &M) {
  auto Names = [](const auto &Named) {
    return join(map_range(Named, [](const auto &N) { return N.Name; }), " ");
  };
  json::Array Scopes, Orders, Fences;
  for (const MemoryScope &S : M.Spirv->Scopes) {
    auto Quoted = [](StringRef Name) { return ("\"" + Name + "\"").str(); };
    Scopes.push_back(json::Array{Names(S.OpenCL), S.Scope->Name,
                                 join(map_range(S.Llvm, Quoted), " "), S.Hip,
                                 S.Clang, S.Sycl});
  }
  for (const MemoryOrder &O : M.Spirv->Orders)
    Orders.push_back(json::Array{O.OpenCL.Name, O.Semantics->Name, O.Llvm});
  for (const MemoryFence &F : M.Spirv->Fences)
    Fences.push_back(json::Array{F.OpenCL.Name, F.Semantics->Name,
                                 Names(make_pointee_range(F.Spaces))});
  return json::Array{
      table("Scopes",
            {"OpenCL C", "SPIR-V", "LLVM syncscope", "HIP", "clang", "SYCL"},
            std::move(Scopes)),
      table("Orders", {"OpenCL C", "SPIR-V", "LLVM"}, std::move(Orders)),
      table("Fences", {"OpenCL C", "SPIR-V", "Reached by pointers to"},
            std::move(Fences))};
}
