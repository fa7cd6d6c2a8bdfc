// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "syntax/Bound.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace llvm;
using namespace oclgen;

/// Adds "4", "n" or "0.5n".
static bool addTerm(StringRef Term, double Sign, Bound &To) {
  bool PerComponent = Term.consume_back("n");
  double Value = 1;
  if (!(PerComponent && Term.empty()) &&
      (Term.empty() || !isDigit(Term.front()) || Term.getAsDouble(Value) ||
       !std::isfinite(Value)))
    return false;
  (PerComponent ? To.PerComponent : To.Base) += Sign * Value;
  return true;
}

/// One term, or the sum or the difference of two.
static bool parseSum(StringRef Text, Bound &To) {
  StringRef Operator = Text.contains(" - ") ? " - " : " + ";
  auto [First, Second] = Text.split(Operator);
  return addTerm(First, 1, To) &&
         (First.size() == Text.size() ||
          addTerm(Second, Operator == " - " ? -1 : 1, To));
}

static bool parseProducts(StringRef Text, Bound &To) {
  double Epsilon = Text.consume_back(") * FLT_EPSILON")    ? 0x1p-23
                   : Text.consume_back(") * HALF_EPSILON") ? 0x1p-10
                                                           : 0;
  if (Epsilon == 0 || !parseSum(Text, To))
    return false;
  To.Base *= Epsilon;
  To.PerComponent *= Epsilon;
  return true;
}

std::optional<Bound> oclgen::parseBound(StringRef Text) {
  Bound B;
  if (Text.empty())
    return B;
  if (Text == "open") {
    B.Text = "not specified";
    return B;
  }
  B.Specified = !Text.consume_front("open, tested to ");
  StringRef Rest = Text;
  bool Valid = false;
  if (Rest.consume_front("absolute ")) {
    B.K = Bound::Kind::Absolute;
    B.Text = ("an absolute error of " + Rest).str();
    Valid = parseSum(Rest, B);
  } else if (Rest.consume_front("max * max * (")) {
    B.K = Bound::Kind::Products;
    B.Text = ("an absolute error of " + Text).str();
    Valid = parseProducts(Rest, B);
  } else {
    B.K = Bound::Kind::Ulps;
    B.Text = (Text + " ulp").str();
    Valid = parseSum(Text, B);
  }
  if (!Valid || B.PerComponent < 0 || B.Base + B.PerComponent < 0)
    return std::nullopt;
  if (!B.Specified)
    B.Text = "not specified; oclconform allows " + B.Text;
  else if (Text == "0")
    B.Text = "correctly rounded";
  return B;
}
