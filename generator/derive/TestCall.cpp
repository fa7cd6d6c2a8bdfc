// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "derive/TestCall.h"
#include "derive/Specified.h"
#include "model/Tests.h"
#include "syntax/FallbackSource.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace oclgen::suites {

using enum Operand::Kind;

CallPlanner::CallPlanner(const Model &M) : M(M) {
  for (const Builtin *Family : M.Builtins)
    for (const Overload &O : Family->Overloads)
      if (!O.Result->is(Type::Kind::Void) && !storageFor(*O.Result))
        Producers[O.Result->Canonical].push_back(&O);
}

const Type *CallPlanner::storageFor(const Type &Ty) const {
  switch (Ty.Canonical->K) {
  case Type::Kind::Integer:
  case Type::Kind::Float:
  case Type::Kind::Vector:
    return Ty.Canonical;
  case Type::Kind::Atomic:
    return Ty.Canonical->Element->Canonical;
  case Type::Kind::Bool:
    return M.findType("uchar");
  case Type::Kind::Enum:
    return M.findType("int");
  default:
    return nullptr;
  }
}

/// Room for the widest vector in the call, at an offset of one such vector.
static unsigned extentFor(const Overload &O, const Type &Pointee) {
  unsigned Widest = std::max(O.Result->Width, Pointee.Width);
  for (const Parameter &P : O.Parameters)
    Widest = std::max(Widest, P.Ty->Width);
  return 2 * PowerOf2Ceil(Widest) / PowerOf2Ceil(Pointee.Width);
}

Operand CallPlanner::describe(const Overload &O, const Parameter &P) const {
  Operand A{.Name = P.Name, .Ty = P.Ty};
  const Type &Ty = *P.Ty->Canonical;
  if (M.Tests->Values.contains(P.Ty) ||
      (O.Attrs.PrintfFormat && &P == &O.Parameters.back()))
    return A;
  if (Ty.is(Type::Kind::Image)) {
    A.K = Image;
  } else if (Ty.ClangName == "OCLSampler") {
    A.K = Sampler;
  } else if (Ty.is(Type::Kind::Pointer)) {
    A.Held = A.Declared = Ty.Element->is(Type::Kind::Void)
                              ? M.findType("uchar")
                              : storageFor(*Ty.Element);
    if (!A.Held)
      return A;
    // Without its extension, half can only be pointed to.
    if (P.Ty->Element == M.findType("storage_half"))
      A.Declared = M.findType("ushort");
    A.K = Pointer;
    A.Space = Ty.Space->StorageClass == "Generic" ? "global" : Ty.Space->Name;
    A.Extent = extentFor(O, *A.Held);
  } else if (const Type *Held = storageFor(Ty)) {
    A.Held = A.Declared = Held;
    A.K = P.Constant ? Literal : PerItem;
  }
  return A;
}

Call CallPlanner::describe(const Overload &O) const {
  const Type *Held = storageFor(*O.Result);
  Call C{O, {Held ? PerItem : Internal, "result", O.Result, Held, Held}, {}};
  for (const Parameter &P : O.Parameters)
    C.Arguments.push_back(describe(O, P));
  return C;
}

std::string CallPlanner::construct(const Type &Ty, unsigned Depth) const {
  if (auto Given = M.Tests->Values.find(&Ty); Given != M.Tests->Values.end())
    return Given->second.str();
  if (!Ty.Canonical->Enumerators.empty())
    return Ty.Canonical->Enumerators.front().Name.str();
  if (storageFor(Ty))
    return "(" + portableName(Ty) + ")1";
  auto Found = Producers.find(Ty.Canonical);
  if (Depth == 0 || Found == Producers.end())
    return "";
  for (const Overload *O : Found->second) {
    std::vector<std::string> Arguments;
    auto Constructs = [&](const Parameter &P) {
      if (P.Ty->Canonical == Ty.Canonical)
        return false;
      return !Arguments.emplace_back(construct(*P.Ty, Depth - 1)).empty();
    };
    if (all_of(O->Parameters, Constructs))
      return O->Name.str() + "(" + join(Arguments, ", ") + ")";
  }
  return "";
}

/// Whether the fallback stays within the elements behind \p Pointer whatever
/// its other arguments are: it only dereferences it, or passes it on with no
/// number before it that could be an offset.
static bool staysInBounds(const Call &C, const Operand &Pointer) {
  StringRef Body = C.O.Family->Fallback;
  bool TakesInteger = any_of(C.Arguments, [](const Operand &A) {
    return A.K == PerItem && A.Held->is(Type::Kind::Integer);
  });
  bool Stays = true;
  forEachIdentifier(Body, [&](StringRef Word) {
    if (Word != Pointer.Name)
      return;
    StringRef Before = Body.take_front(Word.data() - Body.data()).rtrim();
    StringRef After = Body.drop_front(Word.end() - Body.data()).ltrim();
    if (After.starts_with("["))
      Stays &= After.starts_with("[0]") || After.starts_with("[1]");
    else if (After.starts_with("++") || After.starts_with("--"))
      Stays = false;
    else if (!Before.ends_with("*") && !After.starts_with("->"))
      Stays &=
          (After.starts_with(",") || After.starts_with(")")) &&
          (Before.ends_with("(") || (Before.ends_with(",") && !TakesInteger));
  });
  return Stays;
}

bool CallPlanner::canRunFallback(const Call &C) const {
  if (C.O.Family->Fallback.empty())
    return false;
  bool Observable = C.Result.K == PerItem;
  for (const Operand &A : C.Arguments) {
    if (A.K == Image || A.K == Sampler)
      return false;
    if (!A.Ty->is(Type::Kind::Pointer))
      continue;
    // Each work-item gets memory of its own, which is no use to a collective.
    // The bundled builtins have host references.
    if (A.K != Pointer || C.O.Attrs.Convergent || C.O.Owner->Bundled ||
        !(M.Tests->Domains.contains(C.O.Name) || staysInBounds(C, A)))
      return false;
    Observable |= C.O.Result->is(Type::Kind::Void);
  }
  return Observable;
}

bool canRunExamples(const Call &C) {
  return hasKernelExample(C) ||
         (!C.O.Examples.empty() && C.Result.K == PerItem);
}

bool hasKernelExample(const Call &C) {
  return any_of(C.O.Examples,
                [](const Example &E) { return !E.Value.empty(); });
}

} // namespace oclgen::suites
