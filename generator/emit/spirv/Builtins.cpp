// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// spirv_builtins.h: SPIR-V's instructions, enumerants and scopes for C++.

#include "derive/SpirvFunctions.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen {

static constexpr StringLiteral Version = "__spv_opencl_version";

static constexpr StringLiteral Prologue = R"(
#ifndef SPIRV_BUILTINS_H
#define SPIRV_BUILTINS_H

#ifndef __cplusplus
#error "spirv_builtins.h is for C++, SYCL, HIP and C++ for OpenCL"
#endif

#ifdef __HIP__
#define __SPV_DEVICE __attribute__((__device__))
#else
#define __SPV_DEVICE
#endif
#define __SPV_CALL __SPV_DEVICE __attribute__((__nothrow__, __convergent__))
#define __SPV_CONST __SPV_DEVICE __attribute__((__nothrow__, __const__))

// A plain pointer is generic in SYCL and HIP, and private in plain C++.
#define __SPV_global __attribute__((opencl_global))
#define __SPV_local __attribute__((opencl_local))
#define __SPV_constant __attribute__((opencl_constant))
#if defined(__SYCL_DEVICE_ONLY__) || defined(__HIP__)
#define __SPV_generic
#define __SPV_private __attribute__((opencl_private))
#elif defined(__OPENCL_CPP_VERSION__)
#define __SPV_generic __generic
#define __SPV_private __private
#else
#define __SPV_generic __attribute__((opencl_generic))
#define __SPV_private
#endif

#ifdef __OPENCL_CPP_VERSION__
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#define __SPV_HALF half
#else
#define __SPV_HALF _Float16
#endif
)";

static Condition inOpenCL() {
  return Condition::defined("__OPENCL_CPP_VERSION__");
}

static bool isNumber(const Type &T) {
  return T.is(Type::Kind::Integer) || T.is(Type::Kind::Float);
}

/// Only C++ for OpenCL may lack a type or an address space.
static Condition outsideOpenCLOr(Condition Guard) {
  return !inOpenCL() | Guard;
}

static void printEnumerants(raw_ostream &OS, const SpirvModel &Spirv) {
  MapVector<StringRef, std::vector<const Enumerant *>> Kinds;
  for (const Enumerant *E : Spirv.Enumerants)
    Kinds[E->Kind].push_back(E);
  for (const auto &[Kind, Enumerants] : Kinds) {
    OS << "namespace " << Kind << " {\nenum Value : unsigned {\n";
    for (const Enumerant *E : Enumerants)
      OS << "  " << (isDigit(E->Name[0]) ? Kind : "") << E->Name << " = "
         << E->Value << ",\n";
    OS << "};\n}\n";
  }
}

static void printScopeNames(raw_ostream &OS, const SpirvModel &Spirv) {
  const auto Aliases = [&](StringRef Frontend, auto Names) {
    OS << "namespace " << Frontend << " {\n";
    for (const MemoryScope &Row : Spirv.Scopes)
      for (const StringRef Name : Names(Row))
        OS << "static constexpr __SPV_LITERAL Value " << Name << " = "
           << Row.Scope->Name << ";\n";
    OS << "}\n";
  };
  OS << "#ifdef __OPENCL_CPP_VERSION__\n#define __SPV_LITERAL __constant\n"
        "#else\n#define __SPV_LITERAL\n#endif\n\nnamespace Scope {\n";
  Aliases("opencl", [](const MemoryScope &Row) {
    return map_range(Row.OpenCL, [](const NamedValue &V) { return V.Name; });
  });
  Aliases("hip", [](const MemoryScope &Row) { return ArrayRef(Row.Hip); });
  Aliases("sycl", [](const MemoryScope &Row) { return ArrayRef(Row.Sycl); });

  OS << "\n// The name of a scope in LLVM IR; null if it has none.\n"
        "constexpr const __SPV_LITERAL char *syncScope(Value __scope) {\n"
        "  return";
  for (const MemoryScope &Row : Spirv.Scopes)
    OS << " __scope == " << Row.Scope->Name << " ? " << quote(Row.Llvm[0])
       << "\n       :";
  OS << " nullptr;\n}\n";

  OS << "\n// A scope for clang's __scoped_atomic builtins; -1 if it has "
        "none.\n"
     << "#ifdef " << Spirv.Scopes[0].Clang << '\n'
     << "constexpr int clangScope(Value __scope) {\n  return";
  for (const MemoryScope &Row : Spirv.Scopes)
    OS << " __scope == " << Row.Scope->Name << " ? " << Row.Clang
       << "\n       :";
  OS << " -1;\n}\n#endif\n}\n";
}

static void printTypes(raw_ostream &OS, const Model &M) {
  GuardPrinter Guards(OS, Version);
  for (const Type *T : M.Types) {
    if (!isNumber(T->scalar()) || T->Canonical != T)
      continue;
    const Type &Scalar = T->scalar();
    // OpenCL has pointers to half on every device.
    const bool IsHalf = Scalar.is(Type::Kind::Float) && Scalar.Bits == 16;
    Guards.enter(IsHalf && T->Width == 1 ? Condition()
                                         : outsideOpenCLOr(T->Guard));
    if (T->Width > 1)
      OS << "typedef __spv_" << Scalar.Name << " __spv_" << T->Name
         << " __attribute__((__ext_vector_type__(" << T->Width << ")));\n";
    else
      OS << "typedef "
         << (IsHalf                  ? "__SPV_HALF"
             : T->Definition.empty() ? T->Name
                                     : T->Definition)
         << " __spv_" << T->Name << ";\n";
  }
}

static void appendName(SmallString<0> &Text, const ValueType &T) {
  Text += T.Base->Name;
  if (T.Width > 1)
    Text += std::to_string(T.Width);
}

static void appendType(SmallString<0> &Text, const SpirvParameter &P) {
  if (P.Const)
    Text += "const ";
  if (P.Ty.Space)
    ((Text += "__SPV_") += P.Ty.Space->Name) += ' ';
  if (isNumber(*P.Ty.Base) && !P.Word)
    appendName(Text += "__spv_", P.Ty);
  else
    Text += P.Ty.Base->Spelling;
  if (P.Ty.Space)
    Text += " *";
}

/// The names of SPIR-V's representation in LLVM IR.
static void appendDeclaration(SmallString<0> &Text, const SpirvFunction &F) {
  const Step &S = *F.Model;
  if (!F.OnTarget)
    Text += "__SPV_REFUSED ";
  Text += F.Const ? "__SPV_CONST " : "__SPV_CALL ";
  appendType(Text, {S.Ty});
  if (S.K == Step::Kind::Variable)
    (Text += " __spirv_BuiltIn") += S.Operands[0].Named->Name;
  else if (S.Op->Extended)
    (Text += " __spirv_ocl_") += S.Op->Name;
  else
    (Text += " __spirv_") += S.Op->Name.drop_front(2);
  if (S.Op && S.Op->NamesResult)
    appendName(Text += "_R", S.Ty);
  if (S.Saturated)
    Text += "_sat";
  if (S.Rounding)
    (Text += '_') += S.Rounding->Name.lower();
  Text += '(';
  ListSeparator Comma;
  for (const SpirvParameter &P : F.Parameters)
    appendType(Text += StringRef(Comma), P);
  Text += ");\n";
}

static void printFunctions(raw_ostream &OS, const Selection &S) {
  OS << "// Define SPIRV_BUILTINS_ANY_PRODUCER if another tool writes the "
        "SPIR-V.\n"
        "#if defined(__SPIRV__) && !defined(SPIRV_BUILTINS_ANY_PRODUCER)\n"
        "#define __SPV_REFUSED __attribute__((__unavailable__("
     << quote((S.M.Spirv->Targets[0].Title + " cannot take this form").str())
     << ")))\n#else\n#define __SPV_REFUSED\n#endif\n\n";

  std::map<Condition, SmallString<0>> Blocks;
  DenseMap<std::pair<Condition, unsigned>, SmallString<0> *> BlockOfGuard;
  for (const SpirvFunction &F : collectSpirvFunctions(S)) {
    SmallString<0> *&Text = BlockOfGuard[{F.Guard, F.OnlyOpenCL}];
    if (!Text)
      Text = &Blocks[F.OnlyOpenCL ? inOpenCL() & F.Guard
                                  : outsideOpenCLOr(F.Guard)];
    appendDeclaration(*Text, F);
  }
  // No builtin lowers to it: OpenCL C has only a macro for such constants.
  for (const Type *T : S.M.Types)
    if (T->Canonical == T && T->Bits != 0 &&
        (isNumber(*T) || T->is(Type::Kind::Bool))) {
      SmallString<0> Name;
      appendType(Name, {{T}});
      Blocks[outsideOpenCLOr(T->Guard)] +=
          formatv("__SPV_CONST {0} __spirv_SpecConstant(int, {0});\n", Name)
              .str();
    }

  GuardPrinter Guards(OS, Version);
  for (const auto &[Where, Declarations] : Blocks) {
    Guards.enter(Where);
    OS << Declarations;
  }
}

static Error emitBuiltins(const Selection &S, raw_ostream &OS) {
  printBanner(
      OS, S, "spirv-builtins",
      "SPIR-V's instructions, enumerants and scopes for C++ frontends.");
  OS << Prologue;
  printVersionMacro(OS, Version);
  printHeading(OS, "Enumerants");
  OS << "namespace __spirv {\n";
  printEnumerants(OS, *S.M.Spirv);
  printHeading(OS, "Scopes in each frontend's words");
  printScopeNames(OS, *S.M.Spirv);
  OS << "} // namespace __spirv\n";
  printHeading(OS, "Types");
  printTypes(OS, S.M);
  printHeading(OS, "Instructions and built-in variables");
  printFunctions(OS, S);
  OS << "\n#endif\n";
  return Error::success();
}

static const RegisterOutput Registered(
    {"spirv-builtins", "include/spirv_builtins.h",
     "the __spirv_ functions, enumerants and scopes for C++", emitBuiltins});

} // namespace oclgen
