// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Conditions as the preprocessor and as people read them.

#include "model/Condition.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace oclgen;
using Kind = Condition::Kind;

std::string oclgen::versionName(unsigned Version) {
  return (Twine(Version / 100) + "." + Twine(Version / 10 % 10)).str();
}

std::string Condition::toPreprocessor(StringRef VersionMacro) const {
  return abi::toPreprocessor(*this, VersionMacro);
}

std::string Condition::toProse() const {
  bool Negated = kind() == Kind::Not;
  Condition Atom = Negated ? operands().front() : *this;
  if (Atom.kind() == Kind::Since)
    return Negated ? "OpenCL C before " + versionName(Atom.version())
                   : "OpenCL C " + versionName(Atom.version()) + " or later";
  if (Atom.kind() == Kind::Defined)
    return ((Negated ? "no " : "") + Atom.macro()).str();
  if (operands().empty())
    return isAlways() ? "always" : "never";
  std::string Text;
  for (Condition Operand : operands()) {
    if (!Text.empty())
      Text += kind() == Kind::AllOf ? " and " : " or ";
    Text += Operand.kind() > Kind::Not ? "(" + Operand.toProse() + ")"
                                       : Operand.toProse();
  }
  return Text;
}
