// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The bounds that oclconform holds results to.

#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Docs.h"
#include "model/Selection.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

static Error emitAccuracy(const Selection &S, raw_ostream &OS) {
  static constexpr StringLiteral Units[] = {"Unbounded", "Ulps", "Absolute",
                                            "Products"};
  printBanner(OS, S, "accuracy",
              "The accuracy of each builtin, by name.\n\n"
              "The columns are float, embedded float, double, half and "
              "embedded half. Each is\n{unit, base, more for each component, "
              "whether the specification sets it}.\nProducts is an absolute "
              "error, times the square of the largest operand.");
  for (const auto &[Name, Text] : S.M.Docs->ByName) {
    if (!Text.Accurate)
      continue;
    OS << '{' << quote(Name);
    for (const Bound &B : Text.Accurate->Bounds)
      OS << ", {" << Units[to_underlying(B.K)]
         << format(", %.17g, %.17g, ", B.Base, B.PerComponent)
         << (B.Specified ? "true}" : "false}");
    OS << "},\n";
  }
  return Error::success();
}

static const RegisterOutput Registered({"accuracy", "conform/Accuracy.inc",
                                        "the bounds that oclconform applies",
                                        emitAccuracy});
