// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Expands each Builtin into its overloads.

#include "sema/TypeReader.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;

namespace {

class FamilyReader {
public:
  FamilyReader(Context &C, const Record &Def, Builtin &Family)
      : C(C), Def(Def), Family(Family) {}

  /// Adds \p Rows to the model.
  void read(std::vector<Row> Rows, bool WithFallback) {
    Family.Prototype = Def.getValueAsString("Prototype");
    Family.Summary = Def.getValueAsString("Summary");
    if (WithFallback) {
      Family.Fallback = Def.getValueAsString("Fallback");
      Family.FallbackGuard = C.conditions(Def, "FallbackRequires");
    }
    Family.Owner = C.ownerOf(Def);
    Family.Where = C.locationOf(Def);
    if (Family.Owner->K == Unit::Kind::MacrosOnly)
      C.Diags.error({&Def}, "'" + Family.Owner->Name +
                                "' is MacrosOnly, so it has no functions");

    if (parseAndExpand(C.guardOf(Def), Rows)) {
      addExamples();
      C.M.Builtins.push_back(&Family);
      indexByName();
      C.Expanded.push_back({&Def, &Family, std::move(Rows)});
    }
  }

  bool parseAndExpand(Condition Outer, std::vector<Row> &Rows) {
    Guard = Outer;
    Parsed<PrototypeSyntax> Syntax = parsePrototype(Family.Prototype);
    if (const auto *Error = std::get_if<SyntaxError>(&Syntax)) {
      C.Diags.error({&Def, Family.Prototype, Error->Offset},
                    "malformed prototype: " + Error->Message);
      return false;
    }
    if (Def.isSubClassOf("Builtin"))
      C.checkVariablesAreUsed(Def, Rows);
    return !Rows.empty() && expand(std::get<PrototypeSyntax>(Syntax), Rows);
  }

private:
  /// Leaves in \p Rows the ones that gave an overload.
  bool expand(const PrototypeSyntax &Syntax, std::vector<Row> &Rows) {
    Attributes Shared;
    if (Def.isSubClassOf("Builtin"))
      for (const Record *A : Def.getValueAsListOfDefs("Attrs"))
        addAttribute(Shared, *A);
    Family.Overloads.reserve(Rows.size());
    for (const Row &R : Rows) {
      Overload O;
      O.Attrs = Shared;
      addAttributes(O.Attrs, R.Attrs);
      if (!fill(O, Syntax, R))
        return false;
      // Shared sets have rows that one family's own guard rules out.
      if (O.Guard.satisfiable()) {
        Rows[Family.Overloads.size()] = R;
        Family.Overloads.push_back(std::move(O));
      }
    }
    Rows.resize(Family.Overloads.size());
    if (any_of(Family.Overloads,
               [&](const Overload &O) { return C.canHold(O.Guard); }))
      return true;
    C.Diags.error({&Def}, "the guard can never hold: no device meets Requires "
                          "together with what the extension and the types "
                          "need");
    return false;
  }

  bool fill(Overload &O, const PrototypeSyntax &Syntax, const Row &R) {
    Scope In{Def, Family.Prototype, R.Bindings};
    O.Family = &Family;
    O.Owner = Family.Owner;
    O.Bindings = R.Bindings;
    O.Variadic = Syntax.Variadic;
    O.Guard = Guard & R.Guard;

    bool Valid = true;
    auto Reject = [&](StringRef At, const Twine &Message) {
      C.Diags.error(In.at(At), Message);
      Valid = false;
    };
    auto Resolve = [&](const Declarator &D) {
      const Type *Ty = C.Types->resolve(D.Ty, In);
      if (!Ty) {
        Valid = false;
        return Ty;
      }
      O.Guard = O.Guard & Ty->Guard;
      if (!O.Owner->isExtension() && Ty->Owner->isExtension())
        O.Owner = Ty->Owner;
      if (Ty->Canonical->is(Type::Kind::Struct) &&
          Ty->Canonical->Fields.empty())
        Reject(D.Ty.Name, "'" + Ty->Name + "' is incomplete; pass a pointer");
      return Ty;
    };

    O.Result = Resolve(Syntax.Function);
    std::optional<StringRef> Name = C.Types->expand(Syntax.Function.Name, In);
    bool Checked = Name && !Family.Overloads.empty() &&
                   Family.Overloads.back().Name == *Name;
    if (Name && !Checked && !isIdentifier(*Name))
      Reject(Syntax.Function.Name, "'" + *Name + "' is not an identifier");
    O.Name = Name.value_or("");
    // A compiler may drop a call of a const or pure function.
    if (O.Attrs.NoReturn && (O.Attrs.Const || O.Attrs.Pure))
      Reject(Syntax.Function.Name,
             "a builtin that does not return cannot be Const or Pure");
    SmallVector<Parameter, 8> Parameters;
    for (const Declarator &D : Syntax.Parameters) {
      const Type *Ty = Resolve(D);
      if (Ty && Ty->Canonical->is(Type::Kind::Void))
        Reject(D.Ty.Name, "a parameter cannot be void");
      Parameters.push_back({D.Name, Ty, D.Constant, D.Ty.Restrict});
    }
    O.Parameters = C.Store.copy(ArrayRef(Parameters));
    return Valid && Name;
  }

  void indexByName() {
    for (ArrayRef Rest = Family.Overloads; !Rest.empty();) {
      StringRef Name = Rest.front().Name;
      ArrayRef Run =
          Rest.take_while([&](const Overload &O) { return O.Name == Name; });
      append_range(C.M.OverloadsByName[Name], make_pointer_range(Run));
      Rest = Rest.drop_front(Run.size());
    }
  }

  void addExamples() {
    for (const Record *Item : Def.getValueAsListOfDefs("Examples")) {
      std::vector<StringRef> Arguments =
          Item->getValueAsListOfStrings("Arguments");
      StringRef Result = Item->getValueAsString("Result");
      size_t Arity = Family.Overloads.front().Parameters.size();
      if (Arguments.size() != Arity) {
        C.Diags.error({Item}, "the example has " + Twine(Arguments.size()) +
                                  " arguments, and the builtin takes " +
                                  Twine(Arity));
        continue;
      }
      std::vector<Row> Only = C.rows(*Item, *Item->getValueInit("Only"));
      bool Applies = Only.empty();
      for (Overload &O : Family.Overloads) {
        if (!matchesAny(O.Bindings, Only))
          continue;
        Applies = true;
        Example &E = O.Examples.emplace_back();
        for (StringRef Argument : Arguments)
          E.Arguments.push_back(C.M.substitute(Argument, O.Bindings));
        E.Result = C.M.substitute(Result, O.Bindings);
      }
      if (!Applies)
        C.Diags.error({Item}, "the example matches no overload");
    }
  }

  Context &C;
  const Record &Def;
  Builtin &Family;
  Condition Guard;
};

} // namespace

bool oclgen::expandPrototype(Context &C, const Record &Def, Condition Guard,
                             Builtin &Family, std::vector<Row> &Rows) {
  return FamilyReader(C, Def, Family).parseAndExpand(Guard, Rows);
}

/// The rows that FallbackFor leaves out make a family of their own.
static void readBuiltin(Context &C, const Record &Def) {
  std::vector<Row> Rows = C.rows(Def, *Def.getValueInit("For")), Without;
  // An older copy of the schema has no such field.
  if (Def.getValue("FallbackFor") && !Rows.empty() &&
      Def.getValueAsDag("FallbackFor")->getNumArgs()) {
    std::vector<Row> Filter = C.rows(Def, *Def.getValueInit("FallbackFor"));
    auto Lacks = [&](const Row &R) { return !matchesAny(R.Bindings, Filter); };
    copy_if(Rows, std::back_inserter(Without), Lacks);
    erase_if(Rows, Lacks);
    if (Rows.empty())
      C.Diags.error({&Def, "FallbackFor"}, "FallbackFor matches no overload");
  }
  if (!Without.empty())
    FamilyReader(C, Def, C.Store.make<Builtin>())
        .read(std::move(Without), /*WithFallback=*/false);
  FamilyReader(C, Def, C.Store.make<Builtin>())
      .read(std::move(Rows), /*WithFallback=*/true);
}

/// Counts before anything is made, so that a runaway set costs no memory.
static bool withinLimit(Context &C) {
  uint64_t Total = 0, Most = 0;
  const Record *Largest = nullptr;
  for (const Record *Def : C.definitions("Family")) {
    uint64_t Count = Context::countRows(*Def->getValueInit("For"));
    Total = SaturatingAdd(Total, Count);
    if (Count > Most)
      std::tie(Most, Largest) = std::pair(Count, Def);
  }
  if (Total > RowLimit)
    C.Diags.error({Largest}, "the specs have " + Twine(Total) +
                                 " overloads, and the limit is " +
                                 Twine(RowLimit) + "; this family has " +
                                 Twine(Most));
  return Total <= RowLimit;
}

bool oclgen::readBuiltins(Context &C) {
  if (!withinLimit(C))
    return false;
  for (const Record *Def : C.definitions("Builtin"))
    readBuiltin(C, *Def);
  return true;
}
