// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The SPIR-V parts of the JSON dump.

#include "emit/json/JsonWriter.h"
#include "model/Lowering.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace oclgen {
namespace {

StringRef kindName(Operand::Kind K) {
  switch (K) {
  case Operand::Kind::Parameter:
    return "parameter";
  case Operand::Kind::Step:
    return "step";
  case Operand::Kind::Constant:
    return "constant";
  case Operand::Kind::Literal:
    return "literal";
  case Operand::Kind::LiteralParameter:
    return "literal-parameter";
  }
  llvm_unreachable("an operand of no kind");
}

StringRef kindName(Step::Kind K) {
  switch (K) {
  case Step::Kind::Instruction:
    return "instruction";
  case Step::Kind::Variable:
    return "variable";
  case Step::Kind::Scopes:
    return "scopes";
  case Step::Kind::Orders:
    return "orders";
  case Step::Kind::Fences:
    return "fences";
  case Step::Kind::Call:
    return "call";
  }
  llvm_unreachable("a step of no kind");
}

StringRef kindName(Lowering::Kind K) {
  switch (K) {
  case Lowering::Kind::Steps:
    return "steps";
  case Lowering::Kind::Fallback:
    return "fallback";
  case Lowering::Kind::None:
    return "none";
  }
  llvm_unreachable("a lowering of no kind");
}

json::Value operand(const Operand &Value) {
  json::Array Parts{kindName(Value.K), Value.Value};
  if (Value.K == Operand::Kind::Constant)
    Parts.push_back(Value.Ty.name());
  return Parts;
}

void writeStep(JsonWriter &J, const Step &S) {
  J.attribute("kind", kindName(S.K));
  if (S.Op) {
    J.attribute("name", S.Op->Name);
    J.attribute("opcode", S.Op->Value);
    J.flag("extended", S.Op->Extended);
  }
  J.text("callee", S.Callee);
  J.attribute("type", S.Ty.name());
  J.list("operands", map_range(S.Operands, operand));
  J.flag("saturated", S.Saturated);
  if (S.Rounding)
    J.attribute("rounding", S.Rounding->Name);
  if (S.Unless)
    J.attribute("unless", *S.Unless);
}

void writeMembers(JsonWriter &J, const Lowering &L, const Overload &O) {
  J.attribute("kind", kindName(L.K));
  J.list("text", L.describe(O));
  J.text("reason", L.Reason);
  if (L.K == Lowering::Kind::Steps)
    J.attributeArray("steps", [&] {
      for (const Step &S : L.Steps)
        J.object([&] { writeStep(J, S); });
    });
  if (L.Result)
    J.attribute("result", operand(*L.Result));
  J.list("needs", map_range(L.Needs, [](const Need &N) {
           return json::Array{N.Capability, N.Extension, N.Version, N.Optional};
         }));
  for (const Need &N : L.Needs)
    if (N.Only64)
      J.attribute("only_64", N.Capability);
  if (const RunTimeForm &Form = L.AtRunTime; Form.Instead)
    J.attributeObject("at_run_time", [&] {
      J.attribute("before", Form.Before);
      J.attribute("argument", Form.Argument);
      J.attribute("extension", Form.Extension);
      writeMembers(J, *Form.Instead, O);
    });
  if (const Lowering *Instead = L.onTarget())
    J.attributeObject("on_target", [&] { writeMembers(J, *Instead, O); });
  if (L.OnTargets.size() > 1)
    J.attributeArray("on_other_targets", [&] {
      for (const Lowering *Instead : L.OnTargets.drop_front())
        if (Instead)
          J.object([&] { writeMembers(J, *Instead, O); });
        else
          J.value(nullptr);
    });
}

void writeTarget(JsonWriter &J, const Target &Producer) {
  J.attribute("name", Producer.Name);
  J.attribute("title", Producer.Title);
  J.list("extensions", Producer.Extensions);
}

void writeEnumerant(JsonWriter &J, const Enumerant &E) {
  J.attribute("name", E.Name);
  J.attribute("value", E.Value);
}

json::Value namedValue(const NamedValue &V) {
  return json::Array{V.Name, V.Value};
}

} // namespace

void writeLowering(JsonWriter &J, const Overload &O) {
  J.attributeObject("lowering", [&] { writeMembers(J, *O.Lowered, O); });
}

void writeSpirv(JsonWriter &J, const SpirvModel &Spirv) {
  J.attributeObject("spirv", [&] {
    J.table("scopes", Spirv.Scopes, [](JsonWriter &J, const MemoryScope &S) {
      writeEnumerant(J, *S.Scope);
      J.list("opencl", map_range(S.OpenCL, namedValue));
      J.list("llvm", S.Llvm);
      J.text("hip", S.Hip);
      J.text("clang", S.Clang);
      J.text("sycl", S.Sycl);
      J.text("feature", S.Feature);
      if (S.Otherwise)
        J.attribute("otherwise", S.Otherwise->Name);
    });
    J.table("orders", Spirv.Orders, [](JsonWriter &J, const MemoryOrder &O) {
      writeEnumerant(J, *O.Semantics);
      J.attribute("opencl", namedValue(O.OpenCL));
      J.text("llvm", O.Llvm);
      J.attribute("before_20", O.Before20->Name);
      J.text("feature", O.Feature);
      J.attribute("otherwise", O.Otherwise->Name);
    });
    J.table("fences", Spirv.Fences, [](JsonWriter &J, const MemoryFence &F) {
      writeEnumerant(J, *F.Semantics);
      J.attribute("opencl", namedValue(F.OpenCL));
      J.list("address_spaces", map_range(F.Spaces, [](const AddressSpace *A) {
               return A->Name;
             }));
    });
    J.table("languages", Spirv.Languages,
            [](JsonWriter &J, const SourceLanguage &L) {
              writeEnumerant(J, *L.Number);
              J.attribute("title", L.Name);
            });
    J.attributeObject("target", [&] { writeTarget(J, Spirv.Targets[0]); });
    J.attributeArray("other_targets", [&] {
      for (const Target &Producer : drop_begin(Spirv.Targets))
        J.object([&] { writeTarget(J, Producer); });
    });
  });
}

} // namespace oclgen
