// Prints the SPIR-V instructions of a builtin, with nothing but C++17:
//
//   c++ -std=c++17 -I generated examples/read-lowering/main.cpp -o
//   read-lowering
//   ./read-lowering atomic_fetch_add

#include "spirv/Lowering.inc"
#include "spirv/Scopes.inc"

#include <algorithm>
#include <iostream>
#include <string_view>

using namespace oclgen::spirv;

static void printOperand(const Operand &Op) {
  switch (Op.K) {
  case Operand::Parameter:
  case Operand::LiteralParameter:
    std::cout << " arg" << Op.Value;
    break;
  case Operand::Step:
    std::cout << " %" << Op.Value;
    break;
  case Operand::DefaultScope:
    for (const Scope &Known : Scopes)
      if (Known.Value == Op.Value)
        std::cout << ' ' << Known.Name;
    break;
  case Operand::Constant:
  case Operand::Literal:
    std::cout << ' ' << Op.Value;
  }
}

static void printOverload(std::string_view Name, const Overload &O) {
  Range Listed = Signatures[O.SignatureIndex].Types;
  auto TypeName = [&](uint32_t I) {
    return Types[SignatureTypes[Listed.First + I]].Name;
  };
  std::cout << TypeName(0) << ' ' << Name << '(';
  for (uint32_t I = 1; I < Listed.Count; ++I)
    std::cout << (I > 1 ? ", " : "") << TypeName(I);
  std::cout << ")\n";

  const Lowering &L = Lowerings[O.LoweringIndex];
  if (L.K == Lowering::Fallback)
    std::cout << "  a function in fallbacks.cl\n";
  if (L.K == Lowering::None)
    std::cout << "  none: " << L.Reason << '\n';
  for (uint32_t I = 0; I < L.Steps.Count; ++I) {
    const Step &S = Steps[L.Steps.First + I];
    std::cout << "  %" << I << " = " << S.Name << " (" << S.Number << ')';
    for (uint32_t J = 0; J < S.Operands.Count; ++J)
      printOperand(Operands[S.Operands.First + J]);
    std::cout << '\n';
  }
}

int main(int Argc, char **Argv) {
  if (Argc != 2) {
    std::cerr << "usage: read-lowering BUILTIN\n";
    return 2;
  }
  std::string_view Name = Argv[1];
  const auto *Found =
      std::partition_point(Builtins.begin(), Builtins.end(),
                           [&](const Builtin &B) { return B.Name < Name; });
  if (Found == Builtins.end() || Found->Name != Name) {
    std::cerr << "no builtin is named " << Name << '\n';
    return 1;
  }
  for (uint32_t I = 0; I < Found->Overloads.Count; ++I)
    printOverload(Name, Overloads[Found->Overloads.First + I]);
}
