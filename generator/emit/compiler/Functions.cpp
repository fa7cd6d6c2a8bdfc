// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints function declarations.

#include "emit/compiler/Declarations.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static std::string specifiers(const Overload &O) {
  SmallVector<std::string> Attributes;
  if (!O.Attrs.Unmangled)
    Attributes.push_back("__overloadable__");
  if (O.Attrs.Const)
    Attributes.push_back("__const__");
  if (O.Attrs.Pure)
    Attributes.push_back("__pure__");
  if (O.Attrs.Convergent)
    Attributes.push_back("__convergent__");
  if (O.Attrs.NoReturn)
    Attributes.push_back("__noreturn__");
  if (O.Attrs.PrintfFormat)
    Attributes.push_back("__format__(__printf__, " +
                         utostr(O.Parameters.size()) + ", " +
                         utostr(O.Parameters.size() + 1) + ")");
  std::string Text;
  if (!Attributes.empty())
    Text = "__attribute__((" + join(Attributes, ", ") + ")) ";
  // A star belongs to each declarator.
  return Text + O.Result->Spelling.rtrim(" *").str();
}

// Parameters have no names, so no macro of a kernel's can break them.
static void appendDeclarator(SmallString<128> &Text, const Overload &O) {
  if (O.Result->is(Type::Kind::Pointer))
    Text += '*';
  Text += O.Name;
  Text += '(';
  ListSeparator Comma;
  for (const Parameter &P : O.Parameters) {
    Text += Comma;
    Text += P.Ty->Spelling;
    if (P.Restrict)
      Text += "__restrict";
  }
  if (O.Parameters.empty())
    Text += "void";
  Text += O.Variadic ? ", ...)" : ")";
}

static void printDeclaration(raw_ostream &OS,
                             ArrayRef<const Overload *> Overloads) {
  constexpr size_t Columns = 100;
  OS << specifiers(*Overloads.front());
  size_t Column = Columns;
  SmallString<128> Text;
  for (const Overload *const &O : Overloads) {
    Text = " ";
    appendDeclarator(Text, *O);
    Text += &O == &Overloads.back() ? ';' : ',';
    if (Column + Text.size() > Columns) {
      OS << "\n ";
      Column = 1;
    }
    OS << Text;
    Column += Text.size();
  }
  OS << '\n';
}

void oclgen::printFunctions(raw_ostream &OS, const Selection &S, const Unit &U,
                            ArrayRef<const Overload *> Overloads) {
  auto Blocks = shareDeclarations(S, Overloads);
  Condition Outer = U.AsOption ? S.resolve(U.AsOption->Guard) : Condition();
  GuardPrinter Guards(OS);
  if (all_of(make_first_range(Blocks), [&](Condition Guard) {
        return is_contained(Guard.conjuncts(), Outer);
      }))
    Guards.enter(Outer);
  for (const auto &[Guard, Declarations] : Blocks) {
    Guards.enter(Guard);
    for (const SharedDeclaration &Declared : Declarations)
      printDeclaration(OS, Declared);
  }
}
