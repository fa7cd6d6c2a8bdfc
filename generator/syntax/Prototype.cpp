// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/Prototype.h"

#include <optional>

using namespace llvm;
using namespace oclgen;

namespace {

/// After the first error it sees only the end of the text.
class Parser {
public:
  explicit Parser(StringRef Text) : Text(Text), Rest(Text.ltrim()) {}

  PrototypeSyntax prototype() {
    PrototypeSyntax P;
    P.Function = declarator("the function's name");
    expect("(", "'('");
    if (skipEmptyList())
      return P;
    do {
      if (!P.Parameters.empty() && accept("...")) {
        P.Variadic = true;
        break;
      }
      P.Parameters.push_back(parameter(P.Parameters));
    } while (accept(","));
    expect(")", P.Variadic ? "')'" : "',' or ')'");
    return P;
  }

  FieldSyntax field() {
    FieldSyntax F{declarator("the field's name")};
    if (accept("[")) {
      StringRef Start = Rest;
      if (Rest.consumeInteger(10, F.Length) || !F.Length)
        fail(Start, "expected the array's length");
      Rest = Rest.ltrim();
      expect("]", "']'");
    }
    return F;
  }

  TypeSyntax type() { return finishType(words()); }

  template <typename T> Parsed<T> result(T Syntax) {
    if (!Rest.empty())
      fail(Rest, "unexpected text at the end");
    if (Error)
      return *Error;
    return Syntax;
  }

private:
  void fail(StringRef At, const Twine &Message) {
    if (!Error)
      Error = {static_cast<size_t>(At.data() - Text.data()), Message.str()};
    Rest = Text.drop_front(Text.size());
  }

  bool accept(StringRef Token) {
    bool Found = Rest.consume_front(Token);
    Rest = Rest.ltrim();
    return Found;
  }

  bool acceptKeyword(StringRef Keyword) {
    return Rest.take_while([](char C) { return isWordPart(C) || C == '{'; }) ==
               Keyword &&
           accept(Keyword);
  }

  void expect(StringRef Token, StringRef Description) {
    if (!accept(Token))
      fail(Rest, "expected " + Description);
  }

  bool skipEmptyList() {
    StringRef Start = Rest;
    acceptKeyword("void");
    if (accept(")"))
      return true;
    Rest = Start;
    return false;
  }

  /// Empty if no word is next.
  StringRef word() {
    StringRef Start = Rest;
    if (Rest.empty() || isDigit(Rest.front()))
      return {};
    while ((Rest = Rest.drop_while(isWordPart)).consume_front("{")) {
      StringRef Variable = Rest.take_while(isWordPart);
      if (!isIdentifier(Variable))
        fail(Rest, "expected a variable's name after '{'");
      else if (Rest.consume_front(Variable) && !Rest.consume_front("}"))
        fail(Rest, "expected '}'");
    }
    StringRef Word = Start.drop_back(Rest.size());
    Rest = Rest.ltrim();
    return Word;
  }

  SmallVector<StringRef> words() {
    SmallVector<StringRef> All;
    for (StringRef Word = word(); !Word.empty(); Word = word())
      All.push_back(Word);
    return All;
  }

  TypeSyntax finishType(ArrayRef<StringRef> Words) {
    TypeSyntax Ty;
    for (StringRef Word : Words) {
      if (Word == "const")
        Ty.Const = true;
      else if (Word == "volatile")
        Ty.Volatile = true;
      else
        Ty.Qualifiers.push_back(Word);
    }
    if (Ty.Qualifiers.empty())
      fail(Rest, "expected a type");
    else
      Ty.Name = Ty.Qualifiers.pop_back_val();
    Ty.Pointer = accept("*");
    Ty.Restrict = Ty.Pointer && acceptKeyword("restrict");
    return Ty;
  }

  Declarator declarator(StringRef What) {
    Declarator D;
    SmallVector<StringRef> Words = words();
    if (!Rest.starts_with("*") && Words.size() > 1)
      D.Name = Words.pop_back_val();
    D.Ty = finishType(Words);
    if (D.Ty.Pointer)
      D.Name = word();
    if (D.Name.empty())
      fail(Rest, "expected " + What);
    return D;
  }

  Declarator parameter(ArrayRef<Declarator> Earlier) {
    bool Constant = acceptKeyword("constexpr");
    Declarator D = declarator("the parameter's name");
    D.Constant = Constant;
    if (Error)
      return D;
    if (!isIdentifier(D.Name))
      fail(D.Name, "a parameter's name cannot have a variable in it");
    else if (any_of(Earlier,
                    [&](const Declarator &P) { return P.Name == D.Name; }))
      fail(D.Name, "two parameters are named '" + D.Name + "'");
    return D;
  }

  StringRef Text, Rest;
  std::optional<SyntaxError> Error;
};

} // namespace

Parsed<PrototypeSyntax> oclgen::parsePrototype(StringRef Text) {
  Parser P(Text);
  return P.result(P.prototype());
}

Parsed<FieldSyntax> oclgen::parseField(StringRef Text) {
  Parser P(Text);
  return P.result(P.field());
}

Parsed<TypeSyntax> oclgen::parseType(StringRef Text) {
  Parser P(Text);
  return P.result(P.type());
}
