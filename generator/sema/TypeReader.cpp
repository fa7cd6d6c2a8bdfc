// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The half of TypeReader that finds the type that some text means.

#include "sema/TypeReader.h"
#include "model/Spelling.h"

using namespace llvm;
using namespace oclgen;

const Type *Context::type(const Record &Def, StringRef Text,
                          ArrayRef<Binding> Bindings) {
  Parsed<TypeSyntax> Syntax = parseType(Text);
  if (const auto *Error = std::get_if<SyntaxError>(&Syntax)) {
    Diags.error({&Def, Text, Error->Offset},
                "malformed type: " + Error->Message);
    return nullptr;
  }
  return Types->resolve(std::get<TypeSyntax>(Syntax), {Def, Text, Bindings});
}

static Suggestion &considerVariables(Suggestion &&Near, const Scope &In) {
  for (const Binding &B : In.Bindings)
    Near.consider(B.Name);
  return Near;
}

/// Splits \p Text at its first \p Brace. Words are too short for memchr.
static std::pair<StringRef, StringRef> splitAt(StringRef Text, char Brace) {
  size_t At = 0;
  while (At < Text.size() && Text[At] != Brace)
    ++At;
  return {Text.take_front(At), Text.substr(At + 1)};
}

std::optional<StringRef> TypeReader::paste(StringRef Word, const Scope &In,
                                           SmallString<64> &Pasted) {
  auto [Head, Rest] = splitAt(Word, '{');
  if (std::optional<Binding> B = C.M.lookUp(Head, In.Bindings))
    Head = B->Word;
  if (Rest.empty())
    return Head;
  Pasted += Head;
  while (!Rest.empty()) {
    auto [Variable, After] = splitAt(Rest, '}');
    std::optional<Binding> B = C.M.lookUp(Variable, In.Bindings);
    if (!B) {
      C.Diags.error(In.at(Variable),
                    "variable '" + Variable + "' is not bound by For" +
                        considerVariables(Suggestion(Variable), In).hint());
      return std::nullopt;
    }
    Pasted += B->Pasted;
    std::tie(Head, Rest) = splitAt(After, '{');
    Pasted += Head;
  }
  return Pasted.str();
}

std::optional<StringRef> TypeReader::expand(StringRef Word, const Scope &In) {
  SmallString<64> Pasted;
  std::optional<StringRef> Text = paste(Word, In, Pasted);
  if (!Text || Text->data() != Pasted.data())
    return Text;
  // A family's rows mostly give one name after another.
  return LastSaved = *Text == LastSaved ? LastSaved : C.Store.save(*Text);
}

const Type *TypeReader::lookUp(StringRef Word, const Scope &In) {
  if (!Word.ends_with('}'))
    if (std::optional<Binding> B = C.M.lookUp(Word, In.Bindings); B && B->Ty)
      return B->Ty;
  SmallString<64> Pasted;
  std::optional<StringRef> Name = paste(Word, In, Pasted);
  if (!Name)
    return nullptr;
  if (const Type *Ty = ByName.lookup(*Name))
    return Ty;
  std::string Hint = considerVariables(Suggestion(*Name), In)
                         .considerAll(make_first_range(C.M.TypesByName))
                         .hint();
  if (Hint.empty() && *Name == Word)
    Hint = "; if it is a variable, it is not bound by For";
  C.Diags.error(In.at(Word), "unknown type '" + *Name + "'" + Hint);
  return nullptr;
}

const Type *TypeReader::resolve(const TypeSyntax &Syntax, const Scope &In) {
  auto Fail = [&](StringRef At, const Twine &Message) {
    C.Diags.error(In.at(At), Message);
    return nullptr;
  };
  const AddressSpace *Space = nullptr;
  const Access *ImageAccess = nullptr;
  bool Const = Syntax.Const, Volatile = Syntax.Volatile;
  for (StringRef Word : Syntax.Qualifiers) {
    std::optional<StringRef> Name = expand(Word, In);
    if (!Name)
      return nullptr;
    Name->consume_front("__");
    if (const AddressSpace *Found = space(*Name)) {
      if (std::exchange(Space, Found))
        return Fail(Word, "a type has one address space");
    } else if (const Access *Found = access(*Name)) {
      if (std::exchange(ImageAccess, Found))
        return Fail(Word, "a type has one access qualifier");
    } else if (*Name == "const") {
      Const = true;
    } else if (*Name == "volatile") {
      Volatile = true;
    } else if (!Name->empty()) {
      return Fail(Word, "'" + *Name +
                            "' is not an address space, an access qualifier "
                            "or a variable bound by For");
    }
  }

  const Type *Ty = lookUp(Syntax.Name, In);
  if (!Ty)
    return nullptr;
  if (Ty->is(Type::Kind::Image) != (ImageAccess != nullptr))
    return Fail(Syntax.Name, ImageAccess
                                 ? "only an image has an access qualifier"
                                 : "an image needs its access qualifier");
  if (Syntax.Pointer != (Space != nullptr))
    return Fail(Syntax.Name, Space ? "only a pointer has an address space"
                                   : "a pointer needs its address space");
  if (ImageAccess && Space)
    return Fail(Syntax.Name, "OpenCL C has no pointers to images");
  if (ImageAccess)
    return &image(*Ty, *ImageAccess);
  return Space ? &pointer(*Ty, *Space, Const, Volatile) : Ty;
}

const Type &TypeReader::pointer(const Type &Pointee, const AddressSpace &Space,
                                bool Const, bool Volatile) {
  const Type *&Known = Qualified[{&Pointee, &Space, Const + 2U * Volatile}];
  if (Known)
    return *Known;
  Type &Ty = C.Store.make<Type>();
  Known = &Ty;
  auto Spell = [&](StringRef Prefix, StringRef Target) {
    return C.Store.save((Twine(Const ? "const " : "") +
                         (Volatile ? "volatile " : "") + Prefix + Space.Name +
                         " " + Target + " *")
                            .str());
  };
  Ty.K = Type::Kind::Pointer;
  Ty.Name = Spell("", Pointee.Name);
  Ty.Spelling = Spell("__", Pointee.Spelling);
  Ty.Guard = Pointee.Guard & Space.Guard;
  Ty.Owner = Pointee.Owner;
  Ty.Element = &Pointee;
  Ty.Space = &Space;
  Ty.Const = Const;
  Ty.Volatile = Volatile;
  if (Pointee.Canonical != &Pointee)
    Ty.Canonical = &pointer(*Pointee.Canonical, Space, Const, Volatile);
  return Ty;
}

const Type &TypeReader::image(const Type &Bare, const Access &A) {
  const Type *&Known = Qualified[{&Bare, &A, 0}];
  if (Known)
    return *Known;
  Type &Ty = C.Store.make<Type>();
  Known = &Ty;
  Ty = Bare;
  Ty.Canonical = &Ty;
  Ty.Name = C.Store.save((A.Name + " " + Bare.Name).str());
  Ty.Spelling = C.Store.save(("__" + Ty.Name).str());
  Ty.Guard = Bare.Guard & A.Guard;
  Ty.Element = &Bare;
  Ty.ImageAccess = &A;
  std::string Mangled = (Bare.Mangling + "_" + A.Suffix).str();
  Ty.Mangling = C.Store.save(std::to_string(Mangled.size()) + Mangled);
  Ty.ClangName = C.Store.save(Bare.ClangName.str() + A.Suffix.upper());
  return Ty;
}
