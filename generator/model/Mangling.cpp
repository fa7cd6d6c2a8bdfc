#include "model/Mangling.h"
#include "model/Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"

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

namespace {

/// The Itanium C++ ABI's mangling of parameter types, as clang extends it.
class Mangler {
public:
  explicit Mangler(unsigned AddressBits) : AddressBits(AddressBits) {}

  std::string function(const Overload &O) {
    Out = "_Z";
    sourceName(O.Name);
    for (const Parameter &P : O.Parameters)
      type(*P.Ty->Canonical);
    if (O.Variadic)
      Out += 'z';
    else if (O.Parameters.empty())
      Out += 'v';
    return std::string(Out);
  }

private:
  /// A type, or the qualified pointee of a pointer: what a later mention
  /// abbreviates.
  struct Component {
    const Type *Ty;
    bool Pointee;
  };

  void number(size_t Value) {
    if (Value >= 10)
      number(Value / 10);
    Out += static_cast<char>('0' + Value % 10);
  }

  void sourceName(StringRef Name) {
    number(Name.size());
    Out += Name;
  }

  bool abbreviate(Component Wanted) {
    const Component *Found = find_if(Seen, [&](Component C) {
      return C.Pointee == Wanted.Pointee &&
             isSameType(*C.Ty, *Wanted.Ty, AddressBits);
    });
    if (Found == Seen.end())
      return false;
    Out += 'S';
    size_t Start = Out.size();
    if (size_t Index = Found - Seen.begin()) {
      --Index;
      do
        Out.insert(Out.begin() + Start,
                   "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[Index % 36]);
      while (Index /= 36);
    }
    Out += '_';
    return true;
  }

  void pointee(const Type &Pointer) {
    // Address space 0 prints nothing, yet it counts as a qualifier.
    if (Pointer.Space->Number) {
      Out += 'U';
      sourceName("AS" + std::to_string(Pointer.Space->Number));
    }
    if (Pointer.Volatile)
      Out += 'V';
    if (Pointer.Const)
      Out += 'K';
    type(*Pointer.Element);
    Seen.push_back({&Pointer, /*Pointee=*/true});
  }

  void type(const Type &Ty) {
    if (Ty.K <= Type::Kind::Float) {
      Out += scalarCode(Ty, AddressBits);
      return;
    }
    if (abbreviate({&Ty, /*Pointee=*/false}))
      return;
    switch (Ty.K) {
    case Type::Kind::Vector:
      Out += "Dv";
      number(Ty.Width);
      Out += '_';
      type(*Ty.Element);
      break;
    case Type::Kind::Pointer:
      Out += 'P';
      pointee(Ty);
      break;
    case Type::Kind::Atomic:
      Out += "U7_Atomic";
      type(*Ty.Element->Canonical);
      break;
    default:
      if (Ty.Mangling.empty())
        sourceName(Ty.Name);
      else
        Out += Ty.Mangling;
    }
    Seen.push_back({&Ty, /*Pointee=*/false});
  }

  unsigned AddressBits;
  SmallString<128> Out;
  SmallVector<Component, 12> Seen;
};

} // namespace

std::string oclgen::mangle(const Overload &O, unsigned AddressBits) {
  return O.Attrs.Unmangled ? O.Name.str() : Mangler(AddressBits).function(O);
}
