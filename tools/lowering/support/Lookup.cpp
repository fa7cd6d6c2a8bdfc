// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "support/Lookup.h"

#include "support/Device.h"
#include "support/Signature.h"
#include "support/Types.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace oclgen::lowering {

static const spirv::Type &typeAt(const spirv::Signature &S, unsigned Index) {
  return TheTable.True.Types[TheTable.SignatureTypes[S.Types.First + Index]];
}

const spirv::Type &Builtin::result() const { return typeAt(*Signature, 0); }

const spirv::Type &Builtin::parameter(unsigned Index) const {
  return typeAt(*Signature, Index + 1);
}

std::string Builtin::quoted() const {
  std::string Text = std::string("'") + Name + "(";
  for (unsigned Index = 0; Index < parameterCount(); ++Index)
    Text.append(Index ? ", " : "").append(parameter(Index).Name);
  return Text + (Signature->Variadic ? ", ...)'" : ")'");
}

const spirv::Need *Builtin::unmetNeed(const Device &D, bool Optional) const {
  for (const spirv::Need &N : slice(Arrays->Needs, Lowering->Needs))
    if (N.Optional == Optional && !isInCore(N.Version, D.spirvVersion()) &&
        !(*N.Extension && D.has(N.Extension)))
      return &N;
  return nullptr;
}

static bool hasParameters(const Builtin &B, const DecodedSignature &Decoded,
                          unsigned AddressBits) {
  if (B.parameterCount() != Decoded.Parameters.size())
    return false;
  for (auto [Index, Found] : enumerate(Decoded.Parameters)) {
    const spirv::Type &Ty = B.parameter(Index);
    bool IsPointer = Ty.Shape == spirv::Type::Pointer;
    if (Found.Width != Ty.Width || Found.Pointer != IsPointer ||
        Found.AddressSpace != Ty.AddressSpace ||
        Found.Atomic != (IsPointer && Ty.Atomic) ||
        Found.Scalar != scalarMangling(Ty, AddressBits))
      return false;
  }
  return true;
}

/// A symbol does not say what its function returns, and an unmangled one says
/// nothing at all.
static bool hasFunctionType(const Builtin &B, const Function &F) {
  auto Fits = [&](const spirv::Type &Ty, const Type *Actual) {
    const Type *Expected = llvmType(Ty, *F.getParent());
    return Expected ? Expected == Actual
                    : Actual->isTargetExtTy() || Actual->isPointerTy() ||
                          Actual->isStructTy();
  };
  ArrayRef<Type *> Actual = F.getFunctionType()->params();
  const Type *Result = F.hasStructRetAttr() ? Actual[0] : F.getReturnType();
  Actual = Actual.drop_front(F.hasStructRetAttr());
  return F.isVarArg() == B.Signature->Variadic && Fits(B.result(), Result) &&
         Actual.size() == B.parameterCount() &&
         all_of(enumerate(Actual), [&](const auto &Parameter) {
           return Fits(B.parameter(Parameter.index()), Parameter.value());
         });
}

const spirv::Builtin *findNamesake(const Function &F) {
  if (!F.isDeclaration())
    return nullptr;
  std::string_view Name = functionName(F.getName());
  auto Named = partition_point(TheTable.Builtins, [&](const spirv::Builtin &B) {
    return B.Name < Name;
  });
  return Named != TheTable.Builtins.end() && Named->Name == Name ? &*Named
                                                                 : nullptr;
}

std::optional<Builtin> findBuiltin(const Function &F, Tables Use) {
  const spirv::Builtin *Named = findNamesake(F);
  if (!Named)
    return std::nullopt;

  std::string_view Symbol = F.getName(), Name = Named->Name;
  std::optional<DecodedSignature> Decoded = decodeSignature(Symbol);
  for (const spirv::Overload &O : slice(TheTable.Overloads, Named->Overloads)) {
    Builtin B{Named->Name, &TheTable.Signatures[O.SignatureIndex],
              &TheTable.True.Lowerings[O.LoweringIndex], &TheTable.True};
    bool SameSymbol =
        B.Signature->Unmangled
            ? Symbol == Name
            : Decoded &&
                  hasParameters(B, *Decoded, addressBits(*F.getParent()));
    if (!SameSymbol || !hasFunctionType(B, F))
      continue;
    if (Use == Tables::True)
      return B;

    size_t Index = &O - TheTable.Overloads.data();
    auto Instead =
        partition_point(TheTable.Overrides, [&](const spirv::Override &Entry) {
          return Entry.OverloadIndex < Index;
        });
    if (Instead != TheTable.Overrides.end() &&
        Instead->OverloadIndex == Index) {
      B.Arrays = &TheTable.Target;
      B.Lowering = &B.Arrays->Lowerings[Instead->LoweringIndex];
    }
    return B;
  }
  return std::nullopt;
}

} // namespace oclgen::lowering
