// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Whatever the text, the parser ends, and all that it returns lies inside it.

#include "syntax/Prototype.h"

#include <cstdlib>

using namespace llvm;
using namespace oclgen;

static void require(bool Holds) {
  if (!Holds)
    std::abort();
}

static void checkWord(StringRef Word, StringRef Text) {
  require(!Word.empty() && Word.begin() >= Text.begin() &&
          Word.end() <= Text.end() && Word.count('{') == Word.count('}'));
}

static void check(const TypeSyntax &Ty, StringRef Text) {
  checkWord(Ty.Name, Text);
  for (StringRef Qualifier : Ty.Qualifiers)
    checkWord(Qualifier, Text);
}

static void check(const Declarator &D, StringRef Text) {
  check(D.Ty, Text);
  checkWord(D.Name, Text);
}

static void check(const FieldSyntax &F, StringRef Text) {
  check(F.Member, Text);
}

static void check(const PrototypeSyntax &P, StringRef Text) {
  check(P.Function, Text);
  for (const Declarator &D : P.Parameters)
    check(D, Text);
}

static void check(const SyntaxError &Error, StringRef Text) {
  require(Error.Offset <= Text.size() && !Error.Message.empty());
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  StringRef Text(reinterpret_cast<const char *>(Data), Size);
  auto Check = [&](const auto &Result) { check(Result, Text); };
  std::visit(Check, parsePrototype(Text));
  std::visit(Check, parseField(Text));
  std::visit(Check, parseType(Text));
  return 0;
}
