// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// clang expands a slot to its elements for the first width, then for the next,
// leaves out the elements that the device lacks, and pairs the slots by index
// modulo their length. So every list of a row must shrink in step.

#include "derive/GenericRows.h"
#include "derive/HelperMacros.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace oclgen;

namespace {

/// One entry for each slot.
using TypeTuple = SmallVector<const Type *, 6>;
using WidthTuple = SmallVector<unsigned, 6>;

/// The overloads that differ only in their vector widths.
struct WidthFamily {
  const Overload *Sample;
  TypeTuple Elements, Pointers;
  SmallVector<WidthTuple, 6> Widths = {};
  SmallVector<Condition, 4> Tests = {};
};

using Members = SmallVector<const WidthFamily *, 11>;

} // namespace

static Condition carriedGuard(const Type *T) {
  return carriesGuard(*T) ? T->Guard : Condition();
}

static bool sameQualifiers(const Type *A, const Type *B) {
  return A == B || (A && B && A->Space == B->Space && A->Const == B->Const &&
                    A->Volatile == B->Volatile);
}

static bool sameForm(const WidthFamily &A, const WidthFamily &B) {
  return A.Sample->Family == B.Sample->Family &&
         A.Sample->Attrs == B.Sample->Attrs &&
         equal(A.Pointers, B.Pointers, sameQualifiers);
}

/// A row keeps a test that a typedef needs: clang looks every type up before it
/// sees that another is absent.
static bool isLeftToElements(Condition Test, ArrayRef<const Type *> Elements) {
  bool Carried = false;
  for (const Type *T : Elements)
    if (is_contained(T->Guard.conjuncts(), Test)) {
      if (!carriesGuard(*T))
        return false;
      Carried = true;
    }
  return Carried;
}

static std::vector<WidthFamily>
groupByElements(ArrayRef<const Overload *> Overloads) {
  std::vector<WidthFamily> Families;
  Families.reserve(Overloads.size());
  // A spec lists widths together, so a short look back keeps this linear.
  constexpr size_t LookBack = 64;
  WidthFamily New{};
  WidthTuple Widths;
  for (const Overload *O : Overloads) {
    New.Sample = O;
    New.Elements.clear();
    New.Pointers.clear();
    Widths.clear();
    auto AddSlot = [&](const Type *T) {
      bool IsPointer = T->is(Type::Kind::Pointer);
      const Type *Value = IsPointer ? T->Element : T;
      New.Pointers.push_back(IsPointer ? T : nullptr);
      New.Elements.push_back(&Value->scalar());
      Widths.push_back(Value->Width);
    };
    AddSlot(O->Result);
    for (const Parameter &P : O->Parameters)
      AddSlot(P.Ty);

    auto Recent = reverse(MutableArrayRef(Families).take_back(LookBack));
    auto Known = find_if(Recent, [&](const WidthFamily &F) {
      return F.Sample->Guard == O->Guard && F.Elements == New.Elements &&
             sameForm(F, New);
    });
    WidthFamily &Family =
        Known == Recent.end() ? Families.emplace_back(New) : *Known;
    Family.Widths.push_back(Widths);
  }

  for (WidthFamily &F : Families)
    for (Condition Test : F.Sample->Guard.conjuncts())
      if (!isLeftToElements(Test, F.Elements))
        F.Tests.push_back(Test);
  return Families;
}

/// Splits \p Items into the classes of \p Equivalent, in their first order.
static SmallVector<Members, 2> partitionBy(
    const Members &Items,
    function_ref<bool(const WidthFamily &, const WidthFamily &)> Equivalent) {
  SmallVector<Members, 2> Classes;
  for (const WidthFamily *Item : Items) {
    auto *Class = find_if(
        Classes, [&](const Members &C) { return Equivalent(*C[0], *Item); });
    (Class == Classes.end() ? Classes.emplace_back() : *Class).push_back(Item);
  }
  return Classes;
}

static GenericRow makeRow(const Members &Group) {
  const WidthFamily &First = *Group.front();
  GenericRow Row{First.Sample, First.Tests, {}};
  Row.Slots.resize(First.Elements.size());
  for (auto [Index, Slot] : enumerate(Row.Slots)) {
    Slot.Pointer = First.Pointers[Index];
    for (const WidthFamily *F : Group)
      Slot.Elements.push_back(F->Elements[Index]);
    for (const WidthTuple &Widths : First.Widths)
      Slot.Widths.push_back(Widths[Index]);

    if (!all_equal(Slot.Widths))
      continue;
    bool Fixed = all_equal(Slot.Elements);
    if (Fixed)
      Slot.Elements.resize(1);
    // clang repeats a short list for a parameter, but not for the result.
    if (Fixed || Index > 0)
      Slot.Widths.resize(1);
  }
  return Row;
}

/// Whether member \p Index leaves all of \p Row's lists under one condition.
static bool dropsInStep(const GenericRow &Row, size_t Index) {
  SmallVector<Condition, 6> Guards;
  for (const GenericSlot &Slot : Row.Slots)
    if (Slot.Elements.size() > 1)
      Guards.push_back(carriedGuard(Slot.Elements[Index]));
  return all_equal(Guards);
}

static void addRows(const Members &Group, std::vector<GenericRow> &Rows) {
  GenericRow Whole = makeRow(Group);
  Members InStep, Others;
  for (auto [Index, Family] : enumerate(Group))
    (dropsInStep(Whole, Index) ? InStep : Others).push_back(Family);
  if (Others.empty())
    return Rows.push_back(std::move(Whole));

  if (!InStep.empty())
    Rows.push_back(makeRow(InStep));
  // With equal guards in each slot, a list is either whole or empty.
  for (const Members &Class : partitionBy(Others, [](auto &A, auto &B) {
         return equal(map_range(A.Elements, carriedGuard),
                      map_range(B.Elements, carriedGuard));
       }))
    Rows.push_back(makeRow(Class));
}

MapVector<StringRef, std::vector<const Overload *>>
oclgen::groupByName(ArrayRef<const Overload *> Overloads) {
  MapVector<StringRef, std::vector<const Overload *>> ByName;
  while (!Overloads.empty()) {
    StringRef Name = Overloads.front()->Name;
    auto Run = Overloads.take_while([&](auto *O) { return O->Name == Name; });
    append_range(ByName[Name], Run);
    Overloads = Overloads.drop_front(Run.size());
  }
  return ByName;
}

std::vector<GenericRow>
oclgen::foldOverloads(ArrayRef<const Overload *> Overloads) {
  std::vector<WidthFamily> Families = groupByElements(Overloads);
  std::vector<GenericRow> Rows;
  Rows.reserve(Families.size());
  for (const Members &Group :
       partitionBy(Members(make_pointer_range(Families)), [](auto &A, auto &B) {
         return sameForm(A, B) && A.Tests == B.Tests && A.Widths == B.Widths;
       }))
    addRows(Group, Rows);
  return Rows;
}
