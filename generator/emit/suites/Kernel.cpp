// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "emit/suites/Kernel.h"

#include "emit/suites/Common.h"
#include "model/Tests.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen::suites {

using enum Operand::Kind;

void KernelWriter::printMacros(raw_ostream &OS) const {
  OS << "#ifndef TEST_KERNEL\n#define TEST_KERNEL kernel void\n#endif\n"
     << M.Tests->Prelude;
}

static void printKernelHead(raw_ostream &OS, const Call &C, StringRef Name) {
  OS << "TEST_KERNEL " << Name << '(';
  ListSeparator Comma;
  if (C.Result.K == PerItem)
    OS << Comma << "global " << C.Result.Declared->Name << " *result";
  for (const Operand &A : C.Arguments) {
    if (A.K == Image || A.K == Sampler)
      OS << Comma << portableName(*A.Ty) << ' ' << A.Name << "_arg";
    if (A.K == PerItem || A.K == Pointer)
      OS << Comma
         << (A.K == PerItem || A.Space == "private" ? "global" : A.Space) << ' '
         << A.Declared->Name << " *" << A.Name << "_arg";
    if (A.K == Pointer)
      OS << ", global uint *" << A.Name << "_index";
  }
  OS << (Comma.unused() ? "void" : "") << ") {\n  size_t item = TEST_ITEM;\n";
}

static bool isPrivate(const Operand &A) {
  return A.K == Pointer && A.Space == "private";
}

static void printPrivateCopy(raw_ostream &OS, const Operand &A, bool Inward) {
  std::string Own = (A.Name + "_copy").str();
  std::string Shared =
      ("(" + A.Name + "_arg + " + A.Name + "_index[item])").str();
  unsigned Count = A.Extent;
  // The builtin uses another type, which only bytes may alias.
  if (A.Declared != A.Held) {
    Own = "((private uchar *)" + Own + ")";
    Shared = "((global uchar *)" + Shared + ")";
    Count *= A.Declared->Bits / 8;
  }
  OS << "  for (uint k = 0; k < " << Count << "; ++k)\n    "
     << (Inward ? Own : Shared) << "[k] = " << (Inward ? Shared : Own)
     << "[k];\n";
}

/// Prints the statements that the argument needs, and gives its expression.
std::string KernelWriter::printArgument(raw_ostream &OS, const Overload &O,
                                        const Operand &A) const {
  std::string Name = A.Name.str(), Cast = "(" + portableName(*A.Ty) + ")";
  switch (A.K) {
  case Literal:
    return Cast + itostr(LiteralArgument);
  case PerItem:
    return (A.Declared == A.Ty->Canonical ? "" : Cast) + Name + "_arg[item]";
  case Image:
  case Sampler:
    return Name + "_arg";
  case Pointer:
    if (!isPrivate(A))
      return Cast + "(" + Name + "_arg + " + Name + "_index[item])";
    OS << "  " << A.Declared->Name << ' ' << Name << "_copy[" << A.Extent
       << "] __attribute__((aligned(sizeof(" << A.Declared->Name << ") * "
       << A.Extent / 2 << ")));\n";
    printPrivateCopy(OS, A, /*Inward=*/true);
    return Cast + Name + "_copy";
  case Internal:
    break;
  }

  if (O.Attrs.PrintfFormat && A.Name == O.Parameters.back().Name)
    return FormatArgument.str();
  const Type &Ty = *A.Ty->Canonical;
  bool Points = Ty.is(Type::Kind::Pointer);
  if (Points && Ty.Space->Name != "private" &&
      Ty.Space->StorageClass != "Generic")
    return Cast + "0";
  const Type &Object = Points ? *Ty.Element : *A.Ty;
  std::string Value = Planner.construct(Object);
  if (!Points && Planner.storageFor(Ty))
    return Cast + "(" + Value + ")";
  OS << "  " << portableName(Object) << ' ' << Name << "_copy"
     << (Value.empty() ? "" : " = ") << Value << ";\n";
  return (Points ? Cast + "&" : "") + Name + "_copy";
}

void KernelWriter::printCall(raw_ostream &OS, const Call &C, StringRef Name,
                             StringRef Prefix) const {
  printKernelHead(OS, C, Name);
  std::vector<std::string> Arguments;
  Arguments.reserve(C.Arguments.size());
  for (const Operand &A : C.Arguments)
    Arguments.push_back(printArgument(OS, C.O, A));

  if (StringRef Domain = M.Tests->Domains.lookup(C.O.Name); !Domain.empty()) {
    OS << "  {\n";
    for (auto [A, Argument] : zip(C.Arguments, Arguments))
      OS << "    " << portableName(*A.Ty) << ' ' << A.Name << " = " << Argument
         << ";\n";
    OS << "    if (!(" << M.substitute(Domain, C.O.Bindings)
       << "))\n      return;\n  }\n";
  }

  StringRef Cleanup = M.Tests->Cleanups.lookup(C.O.Result);
  if (C.Result.K == PerItem)
    OS << "  result[item] = ";
  else if (C.O.Result->is(Type::Kind::Void))
    OS << "  ";
  else
    OS << "  " << portableName(*C.O.Result) << " value = ";
  OS << Prefix << C.O.Name << '(' << join(Arguments, ", ") << ");\n";
  if (C.Result.K != PerItem && !Cleanup.empty())
    OS << "  " << Cleanup << '\n';

  for (const Operand &A : C.Arguments)
    if (isPrivate(A) && !A.Ty->Canonical->Const)
      printPrivateCopy(OS, A, /*Inward=*/false);
  OS << "}\n";
}

void KernelWriter::printExamples(raw_ostream &OS, const Call &C,
                                 StringRef Name) {
  bool HasValue = C.Result.K == PerItem;
  StringRef Stored = HasValue ? C.Result.Declared->Name : "int";
  std::string Cast = "(" + (HasValue ? portableName(*C.O.Result) : "int") + ")";
  OS << "TEST_KERNEL " << Name << "(global " << Stored << " *actual, global "
     << Stored << " *stated";
  if (hasKernelExample(C)) {
    OS << ", local int *scratch";
    for (const Operand &A : C.Arguments)
      if (A.K == Image)
        OS << ", " << portableName(*A.Ty) << ' ' << A.Name;
  }
  OS << ") {\n  size_t first_example = TEST_ITEM * " << C.O.Examples.size()
     << ";\n";
  for (auto [N, Given] : enumerate(C.O.Examples)) {
    // The example before may still be reading the scratch memory.
    if (N && !Given.Value.empty())
      OS << "  barrier(CLK_LOCAL_MEM_FENCE);\n";
    OS << "  {\n"
       << Given.Statements << "  actual[first_example + " << N << "] = ";
    if (Given.Value.empty()) {
      OS << C.O.Name << '(';
      ListSeparator Comma;
      for (auto [P, Argument] : zip(C.O.Parameters, Given.Arguments))
        OS << Comma << '(' << portableName(*P.Ty) << ")(" << Argument << ')';
    } else {
      OS << Cast << '(' << Given.Value;
    }
    OS << ");\n  stated[first_example + " << N << "] = " << Cast << '('
       << Given.Result << ");\n  }\n";
  }
  OS << "}\n";
}

} // namespace oclgen::suites
