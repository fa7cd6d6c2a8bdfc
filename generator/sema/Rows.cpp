// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Expands a For into its rows.

#include "sema/TypeReader.h"
#include "tablegen/Tokens.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

static bool isOperator(const DagInit &Dag, StringRef Name) {
  const auto *Operator = dyn_cast<DefInit>(Dag.getOperator());
  return Operator && Operator->getDef()->getName() == Name;
}

uint64_t Context::countRows(const Init &For) {
  auto Sum = [](ArrayRef<const Init *> Sets) {
    uint64_t Count = 0;
    for (const Init *Set : Sets)
      Count = SaturatingAdd(Count, countRows(*Set));
    return Count;
  };
  if (const auto *List = dyn_cast<ListInit>(&For))
    return Sum(List->getElements());
  if (const auto *Dag = dyn_cast<DagInit>(&For)) {
    if (isOperator(*Dag, "oneof"))
      return Sum(Dag->getArgs());
    if (isOperator(*Dag, "where"))
      return Sum(Dag->getArgs());
    uint64_t Count = 1;
    if (isOperator(*Dag, "each"))
      for (const Init *Set : Dag->getArgs())
        Count =
            SaturatingMultiply(Count, std::max<uint64_t>(countRows(*Set), 1));
    return Count;
  }
  if (const auto *Value = dyn_cast<DefInit>(&For)) {
    const Record &Def = *Value->getDef();
    if (Def.isSubClassOf("Listed"))
      return countRows(*Def.getValueInit("Values"));
    if (Def.isSubClassOf("Vectors"))
      return Def.getValueAsListInit("Elements")->size() *
             Def.getValueAsListInit("ElementCounts")->size();
  }
  return 1;
}

void oclgen::addAttributes(Attributes &To, Attributes More) {
  To.Const |= More.Const;
  To.Pure |= More.Pure;
  To.Convergent |= More.Convergent;
  To.Unmangled |= More.Unmangled;
  To.PrintfFormat |= More.PrintfFormat;
  To.NoReturn |= More.NoReturn;
}

void oclgen::addAttribute(Attributes &To, const Record &Def) {
  StringRef Name = Def.getName();
  addAttributes(To, {Name == "Const", Name == "Pure", Name == "Convergent",
                     Name == "Unmangled", Name == "PrintfFormat",
                     Name == "NoReturn"});
}

bool oclgen::matchesAny(ArrayRef<Binding> Bindings, ArrayRef<Row> Filter) {
  return any_of(Filter, [&](const Row &R) {
    return all_of(R.Bindings, [&](const Binding &Wanted) {
      return any_of(Bindings, [&](const Binding &B) {
        return B.Name == Wanted.Name && B.Word == Wanted.Word;
      });
    });
  });
}

namespace {

class Expander {
public:
  Expander(Context &C, const Record &Def) : C(C), Def(Def) {}

  /// Appends the rows of \p Set, whose values bind \p Name.
  void expand(const Init &Set, StringRef Name, std::vector<Row> &Out) {
    if (const auto *List = dyn_cast<ListInit>(&Set)) {
      for (const Init *Item : *List)
        expand(*Item, Name, Out);
    } else if (const auto *Dag = dyn_cast<DagInit>(&Set)) {
      expandDag(*Dag, Name, Out);
    } else if (const auto *Value = dyn_cast<DefInit>(&Set)) {
      expandRecord(*Value, Name, Out);
    } else if (const auto *Text = dyn_cast<StringInit>(&Set)) {
      bind({Name, Text->getValue(), Text->getValue()}, &Set, {}, Out);
    } else if (const auto *Number = dyn_cast<IntInit>(&Set)) {
      StringRef Word = C.Store.save(itostr(Number->getValue()));
      bind({Name, Word, Word == "1" ? "" : Word}, &Set, {}, Out);
    } else {
      bind({Name}, &Set, {}, Out);
    }
  }

  bool Failed = false;

private:
  void fail(StringRef At, const Twine &Message) {
    C.Diags.error({&Def, At}, Message);
    Failed = true;
  }

  void bind(const Binding &B, const Init *Value, Condition Guard,
            std::vector<Row> &Out) {
    if (B.Name.empty())
      fail("For", "a set in For has no variable; write SET:$name");
    Out.push_back(
        {C.Store.copy(ArrayRef(B)), C.Store.copy(ArrayRef(Value)), Guard, {}});
  }

  void bindType(StringRef Name, const Type &Ty, const Init *Value,
                std::vector<Row> &Out) {
    bind({Name, Ty.Name, Ty.Name, &Ty}, Value, Ty.Guard, Out);
  }

  void expandVectors(const Record &Set, StringRef Name, std::vector<Row> &Out) {
    std::vector<int64_t> Widths = Set.getValueAsListOfInts("ElementCounts");
    for (const Record *Item : Set.getValueAsListOfDefs("Elements")) {
      const Type *Element = C.Types->named(*Item);
      for (int64_t Width : Widths) {
        if (const Type *Ty = Element && isUInt<8>(Width)
                                 ? C.Types->vector(*Element, Width)
                                 : nullptr)
          bindType(Name, *Ty, Width == 1 ? Item->getDefInit() : nullptr, Out);
        else
          fail(("$" + Name).str(),
               "there is no vector of " + Twine(Width) + " " + Item->getName());
      }
    }
  }

  void expandRecord(const DefInit &Value, StringRef Name,
                    std::vector<Row> &Out) {
    const Record &Set = *Value.getDef();
    if (const Type *Ty = C.Types->named(Set)) {
      bindType(Name, *Ty, &Value, Out);
    } else if (Set.isSubClassOf("Vectors")) {
      expandVectors(Set, Name, Out);
    } else if (Set.isSubClassOf("Numerals")) {
      for (const Init *Number : *Set.getValueAsListInit("Values")) {
        StringRef Digits = C.Store.save(Number->getAsString());
        bind({Name, Digits, Digits}, Number, {}, Out);
      }
    } else if (Set.isSubClassOf("Listed")) {
      expand(*Set.getValueInit("Values"), Name, Out);
    } else if (Set.isSubClassOf("Condition")) {
      Out.push_back({{}, {}, C.condition(Set, Def), {}});
    } else if (Set.isSubClassOf("Attribute")) {
      addAttribute(Out.emplace_back().Attrs, Set);
    } else if (Set.isSubClassOf("AddressSpace")) {
      const AddressSpace &Space = *C.Types->space(Set.getValueAsString("Name"));
      bind({Name, Space.Name, Space.Name}, &Value, Space.Guard, Out);
    } else if (Set.isSubClassOf("Access")) {
      const Access &A = *C.Types->access(Set.getValueAsString("Name"));
      bind({Name, A.Name, A.Name}, &Value, A.Guard, Out);
    } else {
      bind({Name, Set.getName(), Set.getName()}, &Value, {}, Out);
    }
  }

  template <typename T> ArrayRef<T> concat(ArrayRef<T> A, ArrayRef<T> B) {
    if (A.empty() || B.empty())
      return A.empty() ? B : A;
    return C.Store.copy(A, B);
  }

  Row join(const Row &A, const Row &B) {
    for (const Binding &New : B.Bindings)
      for (const Binding &Old : A.Bindings)
        if (Old.isNamed(New.Name) && !Failed)
          fail(("$" + New.Name).str(),
               "variable '" + New.Name + "' is bound twice");
    Row Both{concat(A.Bindings, B.Bindings), concat(A.Values, B.Values),
             A.Guard & B.Guard, A.Attrs};
    addAttributes(Both.Attrs, B.Attrs);
    return Both;
  }

  void expandDag(const DagInit &Dag, StringRef Name, std::vector<Row> &Out) {
    auto ExpandOperand = [&](unsigned I, std::vector<Row> &Into) {
      StringRef Own = Dag.getArgNameStr(I);
      expand(*Dag.getArg(I), Own.empty() ? Name : Own, Into);
    };
    if (isOperator(Dag, "oneof")) {
      for (unsigned I = 0; I < Dag.getNumArgs(); ++I)
        ExpandOperand(I, Out);
      return;
    }
    if (isOperator(Dag, "where")) {
      if (Dag.getNumArgs() != 2)
        return fail("where", "expected (where SET, FILTER)");
      std::vector<Row> All, Filter;
      ExpandOperand(0, All);
      ExpandOperand(1, Filter);
      copy_if(All, std::back_inserter(Out),
              [&](const Row &R) { return matchesAny(R.Bindings, Filter); });
      return;
    }
    // Any other dag is a piece of a lowering.
    if (!isOperator(Dag, "each"))
      return bind({Name}, &Dag, {}, Out);
    std::vector<Row> Product(1), Factor, Next;
    for (unsigned I = 0; I < Dag.getNumArgs(); ++I) {
      Factor.clear();
      Next.clear();
      ExpandOperand(I, Factor);
      Next.reserve(Product.size() * Factor.size());
      for (const Row &A : Product)
        for (const Row &B : Factor)
          Next.push_back(join(A, B));
      Product.swap(Next);
    }
    if (Out.empty())
      Out.swap(Product);
    else
      append_range(Out, Product);
  }

  Context &C;
  const Record &Def;
};

} // namespace

std::vector<Row> Context::rows(const Record &Def, const Init &For) {
  if (countRows(For) > RowLimit) {
    Diags.error({&Def},
                "this set has more rows than the limit of " + Twine(RowLimit));
    return {};
  }
  std::vector<Row> Rows;
  Expander E(*this, Def);
  E.expand(For, "", Rows);
  if (E.Failed)
    Rows.clear();
  else if (Rows.empty())
    Diags.error({&Def, "For"}, "For has no rows, so this declares nothing");
  return Rows;
}

static bool mentions(StringRef Text, StringRef Variable) {
  while (!(Text = Text.drop_until(isWordPart)).empty()) {
    StringRef Word = Text.take_while(isWordPart);
    Text = Text.drop_front(Word.size());
    if (Word.consume_back(Variable) && is_contained({"", "s", "u", "i"}, Word))
      return true;
  }
  return false;
}

static bool mentions(const Record &Def, StringRef Variable);

static bool mentions(const Init *Value, StringRef Variable) {
  auto Mentions = [&](const Init *Part) { return mentions(Part, Variable); };
  if (const auto *Text = dyn_cast_if_present<StringInit>(Value))
    return mentions(Text->getValue(), Variable);
  if (const auto *List = dyn_cast_if_present<ListInit>(Value))
    return any_of(*List, Mentions);
  if (const auto *Dag = dyn_cast_if_present<DagInit>(Value))
    return any_of(Dag->getArgNames(), Mentions) ||
           any_of(Dag->getArgs(), Mentions);
  const auto *Inner = dyn_cast_if_present<DefInit>(Value);
  return Inner && Inner->getDef()->isAnonymous() &&
         mentions(*Inner->getDef(), Variable);
}

static bool mentions(const Record &Def, StringRef Variable) {
  return any_of(Def.getValues(), [&](const RecordVal &Field) {
    return Field.getName() != "For" && Field.getName() != "Summary" &&
           mentions(Field.getValue(), Variable);
  });
}

void Context::checkVariablesAreUsed(const Record &Def, ArrayRef<Row> Rows) {
  SmallVector<StringRef> Checked;
  for (const Row &R : Rows) {
    for (const Binding &B : R.Bindings) {
      if (any_of(Checked,
                 [&](StringRef N) { return N.data() == B.Name.data(); }))
        continue;
      Checked.push_back(B.Name);
      // A row may hold a piece of a lowering that uses the variable.
      auto InRow = [&](const Row &Other) {
        return any_of(Other.Values, [&](const Init *Value) {
          return isa_and_present<DagInit>(Value) && mentions(Value, B.Name);
        });
      };
      if (mentions(Def, B.Name) || any_of(Rows, InRow))
        continue;
      Diags.error({&Def, ("$" + B.Name).str()},
                  "variable '" + B.Name + "' is never used");
      Diags.note({&Def}, "in this declaration");
    }
  }
}
