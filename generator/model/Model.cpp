// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "model/Model.h"
#include "syntax/Scanner.h"

using namespace llvm;
using namespace oclgen;

static void appendDeclarator(std::string &Text, const Type &Ty,
                             StringRef Name) {
  Text += Ty.Name;
  if (!Ty.is(Type::Kind::Pointer))
    Text += ' ';
  Text += Name;
}

static void appendParameters(std::string &Text, const Overload &O, bool Named) {
  ListSeparator Comma;
  Text += '(';
  for (const Parameter &P : O.Parameters) {
    Text += Comma;
    if (Named)
      appendDeclarator(Text, *P.Ty,
                       ((P.Restrict ? "restrict " : "") + P.Name).str());
    else
      Text += P.Ty->Name;
  }
  if (O.Variadic)
    Text += ", ...";
  if (Named && O.Parameters.empty())
    Text += "void";
  Text += ')';
}

std::string Overload::prototype() const {
  std::string Text;
  appendDeclarator(Text, *Result, Name);
  appendParameters(Text, *this, /*Named=*/true);
  return Text;
}

std::string Overload::signature() const {
  std::string Text;
  Text.reserve(96);
  Text += Name;
  appendParameters(Text, *this, /*Named=*/false);
  return Text;
}

bool Overload::hasSignature(StringRef Text) const {
  // Most differ in the name or the first type, and need not be spelled out.
  StringRef Rest = Text.substr(Name.size());
  return Rest.consume_front("(") && Text.starts_with(Name) &&
         (Parameters.empty() || Rest.starts_with(Parameters[0].Ty->Name)) &&
         signature() == Text;
}

bool Overload::isClangOnly() const {
  static const Condition Lenient = !Condition::defined(StrictMacro);
  return Guard.implies(Lenient);
}

ArrayRef<const Overload *> Model::findOverloads(StringRef Name) const {
  auto Found = OverloadsByName.find(Name);
  if (Found == OverloadsByName.end())
    return {};
  return Found->second;
}

const Type *Model::findType(StringRef Name) const {
  auto Found = TypesByName.find(Name);
  return Found == TypesByName.end() ? nullptr : Found->second;
}

const Option *Model::findOption(StringRef Name) const {
  auto Found = OptionsByName.find(Name);
  return Found == OptionsByName.end() ? nullptr : Found->second;
}

/// The integer type with as many components and bits as \p Like, or null.
static const Type *integerLike(const Model &M, const Type &Like, bool Signed) {
  const Type &Scalar = Like.Canonical->scalar();
  if (!Scalar.is(Type::Kind::Integer) && !Scalar.is(Type::Kind::Float))
    return nullptr;
  for (const Type *Candidate : M.Types) {
    if (Candidate->Width != Like.Canonical->Width)
      continue;
    const Type &Element = Candidate->scalar();
    if (Element.is(Type::Kind::Integer) && Element.Bits == Scalar.Bits &&
        Element.Signed == Signed)
      return Candidate;
  }
  return nullptr;
}

std::optional<Binding> Model::lookUpDerived(StringRef Name,
                                            ArrayRef<Binding> Bindings) const {
  for (const Binding &B : Bindings) {
    if (!B.Ty || !B.isNamed(Name.drop_front()))
      continue;
    if (const Type *Ty = Name.front() == 's'
                             ? &B.Ty->scalar()
                             : integerLike(*this, *B.Ty, Name.front() == 'i'))
      return Binding{Name, Ty->Name, Ty->Name, Ty};
  }
  return std::nullopt;
}

std::string Model::substitute(StringRef Text,
                              ArrayRef<Binding> Bindings) const {
  std::string Result;
  Result.reserve(Text.size());
  // What follows a pasted value continues its word, and is no variable.
  bool AfterPaste = false;
  while (!Text.empty()) {
    if (Text.front() == '{') {
      StringRef Name = Text.drop_front().take_while(isWordPart);
      StringRef Rest = Text.drop_front(Name.size() + 1);
      std::optional<Binding> B = lookUp(Name, Bindings);
      if (B && Rest.consume_front("}")) {
        Result += B->Pasted;
        Text = Rest;
        AfterPaste = true;
        continue;
      }
    }
    StringRef Word = Text.take_while(isWordPart);
    if (Word.empty()) {
      Result += Text.front();
      Text = Text.drop_front();
    } else {
      std::optional<Binding> B = lookUp(Word, Bindings);
      Result += B && !AfterPaste ? B->Word : Word;
      Text = Text.drop_front(Word.size());
    }
    AfterPaste = false;
  }
  return Result;
}
