// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Symbols.h"
#include "abi/Mangler.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

std::pair<StringRef, StringRef> audit::splitSymbol(StringRef Symbol) {
  StringRef Rest = Symbol;
  size_t Length = 0;
  if (!Rest.consume_front("_Z") || Rest.consumeInteger(10, Length) ||
      Length >= Rest.size())
    return {Symbol, ""};
  return {Rest.take_front(Length), Rest.drop_front(Length)};
}

std::string audit::joinSymbol(StringRef Name, StringRef Parameters) {
  if (Parameters.empty())
    return Name.str();
  return "_Z" + abi::Mangler::sourceName(Name).append(Parameters);
}

std::string DecodedType::text() const {
  return std::string(Const ? "const " : "") + (Volatile ? "volatile " : "") +
         (Space.empty() ? "" : Space + " ") + Element +
         (Width > 1 ? utostr(Width) : "") + (IsPointer ? " *" : "");
}

/// clang numbers a pointee as a qualified type even where its address space has
/// no spelling. The demangler counts alike only if it sees a qualifier there.
static std::string spellEverySpace(StringRef Rest) {
  std::string Result;
  while (!Rest.empty()) {
    size_t Length = 1;
    if (StringRef Name = Rest; !Name.consumeInteger(10, Length))
      Length = Rest.size() - Name.size() + std::min(Length, Name.size());
    else if (Rest.starts_with("S") || Rest.starts_with("Dv"))
      Length = std::min(Rest.find('_'), Rest.size() - 1) + 1;
    StringRef Token = Rest.take_front(Length);
    Rest = Rest.substr(Length);
    Result += Token;
    if (Token == "P" &&
        (!Rest.starts_with("U") || Rest.starts_with("U7_Atomic")))
      Result += "U2AS";
  }
  return Result;
}

/// "float vector[4], int const AS1*".
static std::optional<std::string> demangleList(StringRef Parameters) {
  std::string Text = demangle(joinSymbol("f", spellEverySpace(Parameters)));
  if (!StringRef(Text).starts_with("f("))
    return std::nullopt;
  return Text.substr(2, Text.size() - 3);
}

void SymbolDecoder::learnNames() {
  auto Learn = [&](const Type &Ty) {
    if (Ty.Canonical == &Ty && Ty.Width == 1 && !Ty.is(Type::Kind::Pointer) &&
        (Ty.Bits || !Ty.is(Type::Kind::Integer)))
      Names.try_emplace(demangleList(mangle(Ty, Style)).value_or(""), Ty.Name);
  };
  for (const Type *Ty : M.Types)
    Learn(*Ty);
  Names[""] = "void";
  // Only prototypes have an image with its access.
  DenseSet<const Type *> Seen;
  for (const Builtin *Family : M.Builtins)
    for (const Overload &O : Family->Overloads)
      for (const Parameter &P : O.Parameters)
        if (P.Ty->ImageAccess && Seen.insert(P.Ty).second)
          Learn(*P.Ty);
}

DecodedType SymbolDecoder::parse(StringRef Text) {
  DecodedType Ty;
  Ty.IsPointer = Text.consume_back("*");
  if (Ty.IsPointer) {
    StringRef Qualifier;
    std::tie(Text, Qualifier) = Text.rsplit(' ');
    if (Qualifier == "AS")
      Qualifier = "";
    Ty.Space = Qualifier;
    for (const AddressSpace *Space : reverse(M.AddressSpaces))
      if (Space->Number < Style.Spaces.size() &&
          Qualifier == StringRef(Style.Spaces[Space->Number]))
        Ty.Space = Space->Name;
    Ty.Volatile = Text.consume_back(" volatile");
    Ty.Const = Text.consume_back(" const");
  }
  if (auto [Element, Width] = Text.split(" vector[");
      Width.consume_back("]") && !Width.getAsInteger(10, Ty.Width))
    Text = Element;
  auto Known = Names.find(Text);
  Ty.Element = Known == Names.end() ? Text.str() : Known->second;
  return Ty;
}

std::optional<std::vector<DecodedType>>
SymbolDecoder::decode(StringRef Parameters) {
  std::optional<std::string> List = demangleList(Parameters);
  if (!List)
    return std::nullopt;
  if (Names.empty())
    learnNames();
  std::vector<DecodedType> Types;
  if (!List->empty())
    for (StringRef Text : split(*List, ", "))
      Types.push_back(parse(Text));
  return Types;
}

std::string SymbolDecoder::signature(StringRef Name, StringRef Parameters) {
  auto Types = decode(Parameters);
  if (!Types)
    return joinSymbol(Name, Parameters);
  return Name.str() + "(" +
         join(map_range(*Types, std::mem_fn(&DecodedType::text)), ", ") + ")";
}

static bool isAddressSized(const Type &Ty) {
  const Type &Value = Ty.Element ? *Ty.Element->Canonical : Ty;
  return Value.Element ? isAddressSized(Value)
                       : Value.is(Type::Kind::Integer) && !Value.Bits;
}

std::optional<NearMiss> audit::compare(const Overload &O,
                                       ArrayRef<DecodedType> Wanted,
                                       ArrayRef<DecodedType> Found) {
  if (Wanted.size() != Found.size())
    return std::nullopt;
  NearMiss Miss;
  unsigned OtherTypes = 0;
  for (auto [P, A, B] : zip(O.Parameters, Wanted, Found)) {
    if (A.IsPointer != B.IsPointer || A.Width != B.Width)
      return std::nullopt;
    Miss.Distance += (A.Const != B.Const) + (A.Volatile != B.Volatile);
    if (A.Space != B.Space) {
      Miss.Distance += 3;
      Miss.IsSlip = false;
    }
    if (A.Element == B.Element)
      continue;
    StringRef Other = B.Element;
    if (isAddressSized(*P.Ty->Canonical) &&
        (Other.ends_with("int") || Other.ends_with("long"))) {
      ++Miss.Distance;
      continue;
    }
    // Another kind of image is another function; another access is not.
    if (P.Ty->ImageAccess && Other.split(' ').second != P.Ty->Element->Name)
      return std::nullopt;
    Miss.Distance += 10;
    Miss.IsSlip = false;
    ++OtherTypes;
  }
  // One other type is a mistake only if the rest say which overload it is.
  if (OtherTypes > 1 || (OtherTypes && Wanted.size() == 1))
    return std::nullopt;
  return Miss;
}

static Shape shapeOf(const Type &Written, const SymbolStyle &Style) {
  const Type &Ty = *Written.Canonical, &Scalar = Ty.scalar();
  switch (Scalar.K) {
  case Type::Kind::Void:
    return {Shape::Void};
  case Type::Kind::Bool:
    return {Shape::Integer, 1};
  case Type::Kind::Enum:
    return {Shape::Integer, 32};
  case Type::Kind::Integer:
    return {Shape::Integer, Scalar.Bits ? Scalar.Bits : Style.AddressBits,
            Ty.Width, Scalar.Signed};
  case Type::Kind::Float:
    return {Shape::Float, Scalar.Bits, Ty.Width};
  case Type::Kind::Pointer: {
    Shape Pointer{Shape::Pointer};
    if (!Style.IsCpu && Ty.Space->Number < Style.Spaces.size())
      StringRef(Style.Spaces[Ty.Space->Number])
          .substr(2)
          .getAsInteger(10, Pointer.Space.emplace(0));
    return Pointer;
  }
  default:
    return {};
  }
}

static bool fits(const Shape &Wanted, const Shape &Found,
                 const SymbolStyle &Style) {
  if (Wanted.K == Shape::Other)
    return true;
  auto Size = [](const Shape &S) { return PowerOf2Ceil(S.Width) * S.Bits; };
  // A CPU passes a vector as any type with room for it, or by its address. Some
  // pass a half as its bits.
  if (Style.IsCpu &&
      (Wanted.Width > 1 || (Wanted.K == Shape::Float && Wanted.Bits == 16))) {
    bool IsRegister = Found.Width == 1 &&
                      (Found.Bits == 32 || (Found.K == Shape::Integer &&
                                            Found.Bits == Style.AddressBits));
    return Found.K == Shape::Pointer || Found.K == Shape::Other ||
           Size(Found) == Size(Wanted) ||
           (IsRegister && Size(Found) > Size(Wanted));
  }
  auto Agree = [](auto A, auto B) { return !A || !B || A == B; };
  // Some CPUs extend every 32-bit integer by its sign.
  return Wanted.K == Found.K && Wanted.Bits == Found.Bits &&
         Wanted.Width == Found.Width && Agree(Wanted.Space, Found.Space) &&
         (Wanted.Bits >= 32 || Agree(Wanted.Signed, Found.Signed));
}

static std::string describe(const Shape &S) {
  std::string Width = S.Width > 1 ? utostr(S.Width) : "";
  switch (S.K) {
  case Shape::Void:
    return "void";
  case Shape::Pointer:
    return S.Space ? "a pointer to address space " + utostr(*S.Space)
                   : "a pointer";
  case Shape::Float:
    return (S.Bits == 16 ? "half" : S.Bits == 32 ? "float" : "double") + Width;
  case Shape::Integer:
    if (S.Bits == 1)
      return "bool" + Width;
    return (S.Signed == false ? "u" : "") +
           (S.Bits == 8    ? "char"
            : S.Bits == 16 ? "short"
            : S.Bits == 32 ? "int"
            : S.Bits == 64 ? "long"
                           : "_BitInt(" + utostr(S.Bits) + ")") +
           Width;
  case Shape::Other:
    break;
  }
  return "an aggregate or opaque type";
}

std::string audit::contradiction(const Overload &O, ArrayRef<Shape> Shapes,
                                 const SymbolStyle &Style) {
  if (Shapes.empty())
    return "";
  if (!fits(shapeOf(*O.Result, Style), Shapes[0], Style))
    return "returns " + describe(Shapes[0]) + ", not " + O.Result->Name.str();
  Shapes = Shapes.drop_front();
  if (Shapes.size() != O.Parameters.size()) {
    // Any target may split a struct, and a CPU may split a vector.
    bool MaySplit = any_of(O.Parameters, [&](const Parameter &P) {
      return P.Ty->Canonical->is(Type::Kind::Struct) ||
             (Style.IsCpu && P.Ty->Width > 1);
    });
    return MaySplit ? "" : "takes " + utostr(Shapes.size()) + " parameters";
  }
  for (auto [P, Found] : zip(O.Parameters, Shapes))
    if (!fits(shapeOf(*P.Ty, Style), Found, Style))
      return "takes " + describe(Found) + " for " + P.Name.str();
  return "";
}
