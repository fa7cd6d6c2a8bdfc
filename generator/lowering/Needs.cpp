// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The capabilities, extensions and SPIR-V version that a step needs.

#include "lowering/LoweringGrammar.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclgen {

/// The grammar's lists mean "any one". But an extension that lists several of
/// its own for one instruction, and not one for each width, means them all.
bool Grammar::needsAll(const GrammarEntry &Entry, const Step &S) {
  return Entry.Capabilities.size() > 1 && !S.Ty.is(Type::Kind::Float) &&
         all_of(Entry.Capabilities, [&](StringRef Name) {
           const Enumerant &Capability = *findCapability(Name);
           return !Capability.Version &&
                  Capability.Extensions ==
                      findCapability(Entry.Capabilities[0])->Extensions;
         });
}

/// What the specification's text asks for these operands, which the grammar
/// cannot say; empty if nothing.
static StringRef capabilityOfOperands(const Step &S) {
  if (!S.Op || S.Op->Extended || S.Operands.empty())
    return "";
  const ValueType &First = S.Operands[0].Ty;
  if (First.F == ValueType::Form::Pointer)
    return First.Base->is(Type::Kind::Integer) &&
                   (First.Base->Bits == 64 || !First.Base->Bits) &&
                   S.Op->Name.starts_with("OpAtomic")
               ? "Int64Atomics"
               : "";
  if (First.is(Type::Kind::Image))
    return S.Op->Name == "OpImageWrite" &&
                   any_of(S.Operands,
                          [](const Operand &Value) {
                            return Value.Named && Value.Named->Name == "Lod";
                          })
               ? "ImageMipmap"
               : "";
  if (!is_contained(S.Op->Capabilities, "DotProduct"))
    return "";
  if (First.Width == 1)
    return "DotProductInput4x8BitPacked";
  return First.Width == 4 && First.Base->Bits == 8 ? "DotProductInput4x8Bit"
                                                   : "DotProductInputAll";
}

/// Of several, the one that an operand names too or that is named after the
/// result's type; else the first that core SPIR-V has; else the first.
const Enumerant *Grammar::chooseCapability(const GrammarEntry &Entry,
                                           const Step &S) {
  if (Entry.Capabilities.empty())
    return nullptr;
  if (Entry.Capabilities.size() > 1) {
    std::string TypeName = "Float" + utostr(S.Ty.Base->Bits);
    for (StringRef Name : Entry.Capabilities) {
      auto NamesIt = [&](const Operand &Value) {
        return Value.Named && Value.Named != &Entry &&
               is_contained(Value.Named->Capabilities, Name);
      };
      if (Name.contains(TypeName) || any_of(S.Operands, NamesIt))
        return findCapability(Name);
    }
    for (StringRef Name : Entry.Capabilities)
      if (findCapability(Name)->Version)
        return findCapability(Name);
  }
  return findCapability(Entry.Capabilities.front());
}

void Grammar::addNeeds(const Step &S, SmallVectorImpl<Need> &Needs) {
  auto Add = [&](StringRef Capability, const GrammarEntry &Source,
                 bool Only64 = false) {
    bool AlwaysCore = Source.Version == 100 || Source.Extensions.empty();
    Need N{Capability, AlwaysCore ? "" : Source.Extensions[0], Source.Version,
           S.Op && S.Op->Hint, Only64};
    if (!is_contained(Needs, N))
      Needs.push_back(N);
  };
  auto AddCapability = [&](const Enumerant &Capability) {
    Add(Capability.Name, Capability);
    // An extension does not bring the core capabilities that its own imply.
    if (!Capability.Extensions.empty())
      for (StringRef Name : Capability.Capabilities)
        if (const Enumerant &Implied = *findCapability(Name);
            Implied.Version > 100 && Implied.Extensions.empty())
          Add(Implied.Name, Implied);
  };
  auto AddEntry = [&](const GrammarEntry &Entry) {
    const Enumerant *Capability = chooseCapability(Entry, S);
    if (needsAll(Entry, S))
      for (StringRef Name : Entry.Capabilities)
        AddCapability(*findCapability(Name));
    else if (Capability)
      AddCapability(*Capability);
    bool Covered =
        Capability && Capability->Version == Entry.Version &&
        (Entry.Version || Entry.Extensions == Capability->Extensions);
    bool Restricted =
        Entry.Version ? Entry.Version > 100 : !Entry.Extensions.empty();
    if (Restricted && !Covered)
      Add("", Entry);
  };
  if (S.Op)
    AddEntry(*S.Op);
  for (const Operand &Value : S.Operands)
    if (Value.Named)
      AddEntry(*Value.Named);
  if (StringRef Name = capabilityOfOperands(S); !Name.empty()) {
    const Type &Base = *S.Operands[0].Ty.Base;
    Add(Name, *findCapability(Name),
        /*Only64=*/Base.is(Type::Kind::Integer) && !Base.Bits);
  }
}

} // namespace oclgen
