// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The whole model as JSON, for other tools and for "oclgen diff".

#include "compare/Dump.h"
#include "emit/Output.h"
#include "emit/json/JsonWriter.h"
#include "model/Mangling.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace oclgen {
namespace {

StringRef kindName(Unit::Kind K) {
  switch (K) {
  case Unit::Kind::Section:
    return "section";
  case Unit::Kind::OpenCLC:
    return "opencl-c";
  case Unit::Kind::MacrosOnly:
    return "macros-only";
  case Unit::Kind::SPIRVOnly:
    return "spirv-only";
  }
  llvm_unreachable("a unit of no kind");
}

StringRef kindName(Type::Kind K) {
  switch (K) {
  case Type::Kind::Void:
    return "void";
  case Type::Kind::Bool:
    return "bool";
  case Type::Kind::Integer:
    return "integer";
  case Type::Kind::Float:
    return "float";
  case Type::Kind::Vector:
    return "vector";
  case Type::Kind::Pointer:
    return "pointer";
  case Type::Kind::Atomic:
    return "atomic";
  case Type::Kind::Image:
    return "image";
  case Type::Kind::Opaque:
    return "opaque";
  case Type::Kind::Enum:
    return "enum";
  case Type::Kind::Struct:
    return "struct";
  case Type::Kind::Alias:
    return "alias";
  }
  llvm_unreachable("a type of no kind");
}

void writeOption(JsonWriter &J, const Option *O) {
  J.attribute("name", O->Name);
  J.text("summary", O->Summary);
  J.condition("guard", O->Guard);
  J.list("depends",
         map_range(O->Depends, [](const Option *D) { return D->Name; }));
  J.condition("needs", O->Needs);
  J.condition("implied", O->Implied);
  J.location(O->Where);
}

void writeUnit(JsonWriter &J, const Unit *U) {
  if (U->isExtension()) {
    writeOption(J, U->AsOption);
  } else {
    J.attribute("name", U->Name);
    J.text("summary", U->Summary);
    J.location(U->Where);
  }
  J.attribute("kind", kindName(U->K));
  J.text("source", U->Source);
  J.text("version", U->Version);
  J.number("core_in", U->CoreIn);
  J.flag("needs_pragma", U->NeedsPragma);
  J.text("spelling", U->Spelling);
  J.text("no_spelling", U->NoSpelling);
}

void writeAddressSpace(JsonWriter &J, const AddressSpace *Space) {
  J.attribute("name", Space->Name);
  J.attribute("number", Space->Number);
  J.attribute("storage_class", Space->StorageClass);
  J.condition("guard", Space->Guard);
}

template <typename T> void writeDeclaration(JsonWriter &J, const T &D) {
  J.attribute("name", D.Name);
  J.text("summary", D.Summary);
  J.attribute("unit", D.Owner->Name);
  J.condition("guard", D.Guard);
  J.location(D.Where);
}

void writeType(JsonWriter &J, const Type *T) {
  writeDeclaration(J, *T);
  J.attribute("kind", kindName(T->K));
  if (T->Element)
    J.attribute("element", T->Element->Name);
  if (T->is(Type::Kind::Vector))
    J.attribute("width", T->Width);
  if (T->is(Type::Kind::Integer) || T->is(Type::Kind::Float))
    J.attribute("bits", T->Bits);
  J.flag("signed", T->Signed);
  J.text("dimension", T->Shape.Dimension);
  J.flag("arrayed", T->Shape.Arrayed);
  J.flag("depth", T->Shape.Depth);
  J.flag("multisampled", T->Shape.Multisampled);
  J.text("definition", T->Definition);
  J.text("mangling", T->Mangling);
  J.text("clang_name", T->ClangName);
  if (T->is(Type::Kind::Enum))
    J.table("enumerators", T->Enumerators,
            [&](JsonWriter &J, const Enumerator &E) {
              J.attribute("name", E.Name);
              J.attribute("value", E.Value);
              J.condition("guard", T->Guard & E.Guard);
            });
  if (T->is(Type::Kind::Struct))
    J.table("fields", T->Fields, [](JsonWriter &J, const Field &F) {
      J.attribute("name", F.Name);
      J.attribute("type", F.Ty->Name);
      J.number("length", F.Length);
    });
}

void writeParameter(JsonWriter &J, const Parameter &P) {
  J.array([&] {
    J.value(P.Ty->Name);
    J.value(P.Name);
    if (P.Constant)
      J.value("constexpr");
    if (P.Restrict)
      J.value("restrict");
  });
}

void writeAttributes(JsonWriter &J, const Overload &O) {
  const std::pair<StringRef, bool> All[] = {
      {"const", O.Attrs.Const},           {"pure", O.Attrs.Pure},
      {"convergent", O.Attrs.Convergent}, {"unmangled", O.Attrs.Unmangled},
      {"format", O.Attrs.PrintfFormat},   {"variadic", O.Variadic},
      {"noreturn", O.Attrs.NoReturn}};
  J.attributeArray("attributes", [&] {
    for (auto [Name, Set] : All)
      if (Set)
        J.value(Name);
  });
}

void writeOverload(JsonWriter &J, const Overload *O) {
  J.attribute("signature", O->signature());
  J.attribute("name", O->Name);
  J.attribute("result", O->Result->Name);
  J.attributeArray("parameters", [&] {
    for (const Parameter &P : O->Parameters)
      writeParameter(J, P);
  });
  writeAttributes(J, *O);
  J.attribute("symbol32", mangle(*O, {32}));
  J.attribute("symbol64", mangle(*O, {64}));
  if (!J.S.Triple.empty())
    J.attribute("symbol", mangle(*O, cantFail(symbolStyleFor(J.S.Triple))));
  J.attribute("unit", O->Owner->Name);
  J.condition("guard", O->Guard);
  J.flag("clang_only", O->isClangOnly());
  J.list("variables", map_range(O->Bindings, [](const Binding &B) {
           return json::Array{B.Name, B.Word};
         }));
  if (!O->Examples.empty())
    J.list("examples", map_range(O->Examples, [](const Example &E) {
             json::Object Given{{"arguments", E.Arguments},
                                {"result", E.Result}};
             if (!E.Value.empty()) {
               Given["statements"] = E.Statements;
               Given["value"] = E.Value;
             }
             return Given;
           }));
  if (const Builtin &Family = *O->Family; !Family.Fallback.empty())
    J.attributeObject("fallback", [&] {
      J.attribute("body", J.S.M.substitute(Family.Fallback, O->Bindings));
      J.unresolvedCondition("guard", Family.FallbackGuard);
    });
  writeLowering(J, *O);
}

void writeBuiltins(JsonWriter &J) {
  MapVector<const Builtin *, std::vector<const Overload *>> Families;
  for (const Overload *O : J.S.overloads())
    Families[O->Family].push_back(O);
  J.table("builtins", Families, [](JsonWriter &J, const auto &Entry) {
    const auto &[Family, Overloads] = Entry;
    J.attribute("prototype", Family->Prototype);
    J.text("summary", Family->Summary);
    J.attribute("unit", Family->Owner->Name);
    J.location(Family->Where);
    J.table("overloads", Overloads, writeOverload);
  });
}

void writeDeclarations(JsonWriter &J) {
  const Selection &S = J.S;
  auto IsThere = [&](const auto &D) {
    return S.includes(*D.Owner) && !S.resolve(D.Guard).isNever();
  };
  J.table(
      "types",
      make_filter_range(S.M.Types, [&](const Type *T) { return IsThere(*T); }),
      writeType);
  J.table("macros", make_filter_range(S.M.Macros, IsThere),
          [](JsonWriter &J, const Macro &M) {
            writeDeclaration(J, M);
            J.attribute("head", M.Head);
            J.attribute("body", M.Body);
          });
  J.table("verbatims", make_filter_range(S.M.Verbatims, IsThere),
          [](JsonWriter &J, const Verbatim &V) {
            writeDeclaration(J, V);
            J.attribute("text", V.Text);
          });
  J.table("compiler_builtins",
          make_filter_range(S.M.CompilerBuiltins,
                            [&](const CompilerBuiltin &B) {
                              return IsThere(B) && S.mentions(B.Name);
                            }),
          [](JsonWriter &J, const CompilerBuiltin &B) {
            writeDeclaration(J, B);
            J.attribute("prototype", B.Prototype);
            J.attribute("use", B.Use);
          });
}

Error emitJson(const Selection &S, raw_ostream &OS) {
  JsonWriter J(S, OS);
  J.object([&] {
    J.attribute("format", DumpFormat);
    if (S.Device)
      J.attribute("profile", S.Device->Name);
    J.text("target", S.Triple);
    J.table("units",
            make_filter_range(S.M.Units,
                              [&](const Unit *U) { return S.includes(*U); }),
            writeUnit);
    J.table("features",
            make_filter_range(S.M.Options,
                              [](const Option *O) { return !O->Extension; }),
            writeOption);
    J.table("address_spaces", S.M.AddressSpaces, writeAddressSpace);
    writeDeclarations(J);
    writeBuiltins(J);
    writeFallbacks(J, *S.M.Fallbacks);
    writeSpirv(J, *S.M.Spirv);
  });
  OS << '\n';
  return Error::success();
}

const RegisterOutput Registered({"json", "",
                                 "the whole model, for other tools and diff",
                                 emitJson});

} // namespace
} // namespace oclgen
