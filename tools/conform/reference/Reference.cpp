// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "reference/Reference.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace oclconform {

Reference Reference::when(std::function<bool(const Test &)> Predicate) && {
  Applies = [Before = std::move(Applies),
             Predicate = std::move(Predicate)](const Test &T) {
    return (!Before || Before(T)) && Predicate(T);
  };
  return std::move(*this);
}

Reference Reference::prepare(std::function<void(TestRound &)> Step) && {
  Prepare = std::move(Step);
  return std::move(*this);
}

static std::vector<void (*)(References &)> &families() {
  static std::vector<void (*)(References &)> All;
  return All;
}

RegisterReferences::RegisterReferences(void (*Add)(References &)) {
  families().push_back(Add);
}

void References::add(const Twine &Name, Reference R) {
  ByName[Name.str()].push_back(std::move(R));
}

const References &References::all() {
  static const References All = [] {
    References Known;
    for (auto *Add : families())
      Add(Known);
    return Known;
  }();
  return All;
}

StringRef References::whyNone(const Test &T) {
  return T.Bundled ? all().None.lookup(T.Name) : "";
}

const Reference *References::find(const Test &T) {
  const References &All = all();
  // A user's builtin may share a name, and mean something else by it.
  auto Found = All.ByName.find(T.Name);
  if (!T.Bundled || T.Verbatim || Found == All.ByName.end())
    return nullptr;
  for (const Reference &R : Found->second)
    if (!R.Applies || R.Applies(T))
      return &R;
  return nullptr;
}

bool mapsValues(const Test &T) {
  return T.Result.K == Operand::Kind::PerItem &&
         all_of(T.Arguments, [](const Operand &A) {
           return A.K == Operand::Kind::PerItem ||
                  A.K == Operand::Kind::Literal;
         });
}

bool takesFloats(const Test &T) {
  return !T.Arguments.empty() && T.Arguments[0].Type.isFloat();
}

bool takesIntegers(const Test &T) {
  return !T.Arguments.empty() && !takesFloats(T);
}

Reference
exactValues(std::function<Value(ArrayRef<Value>, const Operand &)> Compute) {
  auto Verify = [Compute = std::move(Compute)](TestRound &T) {
    Operand Result = T.T.Result;
    Result.Type = T.Result.type();
    SmallVector<Value, 4> Arguments(T.Slots.size());
    for (size_t Item = 0; Item < T.items() && !T.Failure; ++Item) {
      for (auto [N, Argument] : enumerate(Arguments))
        Argument = T.input(N, Item);
      T.expectResult(Item, Compute(Arguments, Result));
    }
  };
  return Reference{std::move(Verify)}.when(mapsValues);
}

Reference exactLanes(std::function<Scalar(Lane, ScalarType)> Compute) {
  return exactValues([Compute = std::move(Compute)](ArrayRef<Value> Arguments,
                                                    const Operand &Result) {
    Value Expected, X;
    for (unsigned N = 0; N < Result.Width; ++N) {
      X.clear();
      for (const Value &Argument : Arguments)
        X.push_back(Argument[Argument.size() == 1 ? 0 : N]);
      Expected.push_back(Compute(X, Result.Type));
    }
    return Expected;
  });
}

Reference integerLanes(std::function<Wide(Lane)> Compute) {
  return exactLanes([Compute = std::move(Compute)](Lane X, ScalarType Result) {
    return Scalar::wrap(Result, Compute(X));
  });
}

std::function<void(TestRound &)>
fixLanes(std::function<void(MutableArrayRef<Scalar>, Random &)> Fix) {
  return [Fix = std::move(Fix)](TestRound &T) {
    SmallVector<Column *> Columns;
    unsigned Width = 1;
    for (auto [A, S] : zip(T.T.Arguments, T.Slots))
      if (A.K == Operand::Kind::PerItem) {
        Columns.push_back(&S.Values);
        Width = std::max(Width, A.Width);
      }
    Value X(Columns.size());
    for (size_t Item = 0; Item < T.items(); ++Item)
      for (unsigned N = 0; N < Width; ++N) {
        for (auto [C, S] : zip(Columns, X))
          S = C->at(Item, N);
        Fix(X, T.Rng);
        for (auto [C, S] : zip(Columns, X))
          if (N < C->width())
            C->set(Item, N, S);
      }
  };
}

} // namespace oclconform
