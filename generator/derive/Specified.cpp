// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Specified.h"
#include "model/Mangling.h"
#include "model/Tests.h"

using namespace llvm;

namespace oclgen {

OverloadsByUnit specifiedOverloads(const Selection &S) {
  OverloadsByUnit Units;
  std::map<Condition, bool> Possible;
  for (const Overload *O : S.overloads()) {
    auto [Entry, IsNew] = Possible.try_emplace(O->Guard);
    if (IsNew)
      Entry->second = asSpecified(S.resolve(O->Guard)).satisfiable();
    if (Entry->second)
      Units[O->Owner].push_back(O);
  }
  return Units;
}

std::vector<const CompilerBuiltin *> compilerBuiltins(const Selection &S,
                                                      const Unit &U) {
  std::vector<const CompilerBuiltin *> Found;
  for (const CompilerBuiltin &B : S.M.CompilerBuiltins)
    if (B.Owner == &U && S.includes(U) && S.mentions(B.Name) &&
        asSpecified(S.resolve(B.Guard)).satisfiable())
      Found.push_back(&B);
  return Found;
}

std::string portableName(const Type &Ty) {
  // The generic address space's keyword is reserved; it is written as nothing.
  std::string Name = Ty.Canonical->Name.str();
  if (Ty.is(Type::Kind::Pointer) && Ty.Space->StorageClass == "Generic")
    Name.erase(Name.find(Ty.Space->Name), Ty.Space->Name.size() + 1);
  return Name;
}

Absences::Absences(const Selection &S) : S(S) {
  // size_t is another name for a type that depends on the device.
  for (const Builtin *Family : S.M.Builtins)
    for (const Overload &O : Family->Overloads)
      for (unsigned Bits : {32, 64}) {
        Condition &Where =
            Declared.try_emplace(mangle(O, {Bits}), Condition::never())
                .first->second;
        Where = Where | O.Guard;
      }
}

Condition Absences::of(const Overload &O) {
  if (O.Attrs.Unmangled || O.isClangOnly())
    return Condition::never();
  Condition Anywhere =
      Declared.at(mangle(O, {32})) | Declared.at(mangle(O, {64}));
  Condition Types;
  for (const Parameter &P : O.Parameters)
    Types = Types & P.Ty->Guard & S.M.Tests->Writable.lookup(P.Ty);
  auto [Entry, IsNew] = Known.try_emplace({Anywhere, Types});
  if (IsNew) {
    Condition Lenient = !Condition::defined(StrictMacro);
    Condition Where = S.resolve(asSpecified(Types) & !Anywhere.given(Lenient));
    Entry->second = Where.satisfiable() ? Where : Condition::never();
  }
  return Entry->second;
}

std::vector<Absences::MixedForm> Absences::mixedForms(const Overload &O) {
  auto IsNumber = [](const Parameter &P) {
    return P.Ty->is(Type::Kind::Integer) || P.Ty->is(Type::Kind::Float);
  };
  if (O.Attrs.Unmangled || !all_of(O.Parameters, IsNumber) ||
      !Mixed.emplace(O.Name, O.Parameters.size()).second)
    return {};
  std::vector<MixedForm> Forms;
  for (size_t I = 0; I < O.Parameters.size(); ++I)
    for (StringRef Other : {"int", "float"}) {
      std::vector<Parameter> Parameters = O.Parameters;
      Parameters[I].Ty = S.M.findType(Other);
      Overload Form = O;
      Form.Parameters = Parameters;
      if (!Declared.contains(mangle(Form, {32})) &&
          !Declared.contains(mangle(Form, {64})))
        Forms.push_back({Form.signature(), asSpecified(S.resolve(O.Guard))});
    }
  return Forms;
}

} // namespace oclgen
