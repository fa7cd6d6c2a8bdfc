// Conditions as the preprocessor and as people read them.

#include "model/Condition.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace oclgen;
using Kind = Condition::Kind;

std::string oclgen::versionName(unsigned Version) {
  return (Twine(Version / 100) + "." + Twine(Version / 10 % 10)).str();
}

static std::string join(Condition C, StringRef And, StringRef Or,
                        function_ref<std::string(Condition)> Spell) {
  std::string Text;
  for (Condition Operand : C.operands()) {
    if (!Text.empty())
      Text += C.kind() == Kind::AllOf ? And : Or;
    Text += Operand.kind() > Kind::Not ? "(" + Spell(Operand) + ")"
                                       : Spell(Operand);
  }
  return Text;
}

std::string Condition::toPreprocessor(StringRef VersionMacro) const {
  bool Negated = kind() == Kind::Not;
  Condition Atom = Negated ? operands().front() : *this;
  if (Atom.kind() == Kind::Since)
    return (VersionMacro + (Negated ? " < " : " >= ") + Twine(Atom.version()))
        .str();
  if (Atom.kind() == Kind::Defined)
    return ((Negated ? "!defined(" : "defined(") + Atom.macro() + ")").str();
  if (operands().empty())
    return isAlways() ? "1" : "0";
  return join(*this, " && ", " || ", [&](Condition Operand) {
    return Operand.toPreprocessor(VersionMacro);
  });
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
  return join(*this, " and ", " or ",
              [](Condition Operand) { return Operand.toProse(); });
}
