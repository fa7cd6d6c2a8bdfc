// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Mangling.h"
#include "abi/Mangler.h"
#include "model/Model.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace oclgen;

static StringRef scalarCode(const Type &Ty, unsigned AddressBits) {
  if (!Ty.Mangling.empty())
    return Ty.Mangling;
  if (AddressBits == 32)
    return Ty.Signed ? "i" : "j";
  return Ty.Signed ? "l" : "m";
}

bool oclgen::isSameType(const Type &One, const Type &Other,
                        unsigned AddressBits) {
  const Type &A = *One.Canonical, &B = *Other.Canonical;
  if (&A == &B)
    return true;
  if (A.K != B.K)
    return false;
  if (A.is(Type::Kind::Integer))
    return scalarCode(A, AddressBits) == scalarCode(B, AddressBits);
  return (A.is(Type::Kind::Pointer) || A.is(Type::Kind::Atomic)) &&
         A.Space == B.Space && A.Const == B.Const && A.Volatile == B.Volatile &&
         isSameType(*A.Element, *B.Element, AddressBits);
}

static abi::Mangler &addParameter(abi::Mangler &M, const Type &Written,
                                  const SymbolStyle &Style) {
  const Type &Ty = *Written.Canonical;
  if (Ty.K <= Type::Kind::Float)
    return M.parameter(scalarCode(Ty, Style.AddressBits));
  if (Ty.is(Type::Kind::Vector))
    return addParameter(M, *Ty.Element, Style).vector(Ty.Width);
  if (Ty.is(Type::Kind::Atomic))
    return addParameter(M, *Ty.Element, Style).atomic();
  if (!Ty.is(Type::Kind::Pointer))
    return M.parameter(Ty.Mangling.empty() ? abi::Mangler::sourceName(Ty.Name)
                                           : Ty.Mangling.str());
  unsigned Space = Ty.Space->Number;
  std::string Qualifier = Space < Style.Spaces.size()
                              ? std::string(Style.Spaces[Space])
                              : "AS" + std::to_string(Space);
  return addParameter(M, *Ty.Element, Style)
      .qualified({Space, Qualifier}, Ty.Const, Ty.Volatile)
      .pointer();
}

Expected<SymbolStyle> oclgen::symbolStyleFor(StringRef Name) {
  Triple Target(Triple::normalize(Name));
  if (!Target.isArch32Bit() && !Target.isArch64Bit())
    return createStringError("unknown target '" + Name + "'");
  SymbolStyle Style{Target.isArch64Bit() && !Target.isX32() ? 64U : 32U};
  if (Target.isAMDGPU()) {
    Style.Spaces = {"AS5", "AS1", "AS4", "AS3", ""};
  } else if (Target.isNVPTX()) {
    Style.Spaces = {"", "AS1", "AS4", "AS3", ""};
  } else if (Target.isWindowsMSVCEnvironment()) {
    return createStringError("target '" + Name +
                             "' has Microsoft's symbols, not Itanium's");
  } else if (!Target.isSPIROrSPIRV()) {
    Style.Spaces = {"CLprivate", "CLglobal", "CLconstant", "CLlocal",
                    "CLgeneric"};
    Style.IsCpu = true;
  }
  return Style;
}

std::string oclgen::mangle(const Type &Ty, const SymbolStyle &Style) {
  abi::Mangler M("f");
  return addParameter(M, Ty, Style).finish().substr(StringRef("_Z1f").size());
}

std::string oclgen::mangle(const Overload &O, const SymbolStyle &Style) {
  if (O.Attrs.Unmangled)
    return O.Name.str();
  abi::Mangler M(O.Name);
  for (const Parameter &P : O.Parameters)
    addParameter(M, *P.Ty, Style);
  return M.finish(O.Variadic);
}
