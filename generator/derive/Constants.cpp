// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/Constants.h"
#include "model/Fallback.h"
#include "model/Tests.h"
#include "syntax/Scanner.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace oclgen;

/// The value of \p Of with no other macro in it, so that one wrong macro hides
/// no other. Nothing unless it is arithmetic on numbers.
static std::optional<std::string> expandedValue(const Model &M, const Macro &Of,
                                                unsigned Depth = 8) {
  if (Of.Head != Of.Name || Of.Body.empty() || !Depth ||
      M.Tests->AnyValue.contains(Of.Name))
    return std::nullopt;
  std::string Value;
  for (StringRef Rest = Of.Body; !Rest.empty();) {
    Token Next = takeToken(Rest);
    if (Next.K == Token::Literal ||
        (Next.K == Token::Punctuation &&
         !StringRef("()+-*/~|&^<>").contains(Next.Text)))
      return std::nullopt;
    if (Next.K != Token::Identifier ||
        (Next.Text.starts_with("__builtin_") && Rest.starts_with("()"))) {
      Value += Next.Text;
      continue;
    }
    auto Inner = find_if(
        M.Macros, [&](const Macro &Other) { return Other.Name == Next.Text; });
    auto Text = Inner == M.Macros.end() ? std::nullopt
                                        : expandedValue(M, *Inner, Depth - 1);
    if (!Text)
      return std::nullopt;
    Value += *Text;
  }
  return Value;
}

static void describe(const Type &Ty, ConstantCheck &Check) {
  const Type &Scalar = Ty.scalar();
  bool IsInteger = Scalar.is(Type::Kind::Integer);
  if (!IsInteger && !Scalar.is(Type::Kind::Float))
    return;
  std::string Size =
      Scalar.Bits ? utostr(Scalar.Bits / 8) : "sizeof(global void *)";
  if (Ty.Width == 1) {
    Check.Test = formatv("sizeof({0}) == {1} && {2}", Ty.Name, Size,
                         formatv(!IsInteger      ? "({0})1 / 2 > 0"
                                 : Scalar.Signed ? "({0})-1 < 0"
                                                 : "({0})-1 > 0",
                                 Ty.Name));
    Check.Expected = formatv("{0} of {1} bytes",
                             !IsInteger      ? "a floating-point type"
                             : Scalar.Signed ? "a signed integer"
                                             : "an unsigned integer",
                             Size);
    return;
  }
  // The element's type is known by its size, its sign and its division.
  std::string Element = formatv("(__typeof__((({0})0).x))", Ty.Name);
  Check.Test = formatv("sizeof({0}) == {1} * {2} && vec_step({0}) == {1} && "
                       "({3}1 / 2 > 0) == {4} && ({3}-1 < 0) == {5}",
                       Ty.Name, PowerOf2Ceil(Ty.Width), Size, Element,
                       int(!IsInteger), int(!IsInteger || Scalar.Signed));
  Check.Expected = formatv("a vector of {0} {1}", Ty.Width, Scalar.Name);
}

std::vector<ConstantCheck> oclgen::constantChecks(const Selection &S) {
  std::vector<ConstantCheck> Checks;
  auto Add = [&](ConstantCheck Check) {
    Check.Guard = asSpecified(S.resolve(Check.Guard));
    if (S.includes(*Check.Owner) && S.mentions(Check.Name) &&
        !Check.Guard.isNever())
      Checks.push_back(std::move(Check));
  };
  for (const Type *Ty : S.M.Types) {
    ConstantCheck Check{ConstantCheck::Type, Ty->Name, Ty->Guard, Ty->Owner};
    if (Ty->Canonical == Ty)
      describe(*Ty, Check);
    if (!Check.Test.empty())
      Add(Check);
    for (const Enumerator &E : Ty->Enumerators)
      Add({ConstantCheck::Enumerator, E.Name, Ty->Guard & E.Guard, Ty->Owner,
           formatv("{0} == {1}", E.Name, E.Value), itostr(E.Value)});
  }
  for (const Macro &Each : S.M.Macros) {
    ConstantCheck Check{ConstantCheck::Macro, Each.Name, Each.Guard,
                        Each.Owner};
    // Such a macro is there only where the compiler has not defined it.
    if (Each.Guard.macros().contains(Each.Name))
      continue;
    if (std::optional<std::string> Value = expandedValue(S.M, Each)) {
      Check.Test = formatv("({0}) == ({1}) && sizeof({0}) == sizeof({1})",
                           Each.Name, *Value);
      Check.Expected = *Value;
    }
    Add(Check);
  }
  return Checks;
}
