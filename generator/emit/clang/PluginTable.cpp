// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The table from which tools/clang-plugin declares builtins. Its layout is in
// abi/PluginTable.h.

#include "abi/PluginTable.h"
#include "emit/Interner.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

namespace {

/// One array of the table, as text.
struct Array {
  std::string Text;
  raw_string_ostream OS{Text};
  unsigned Size = 0;

  Array() {
    OS.reserveExtraSpace(1 << 19);
    OS.SetBufferSize(1 << 14);
  }
  ~Array() { OS.flush(); }

  void print(raw_ostream &Out, StringRef Element, StringRef Name) {
    OS.flush();
    Out << "\nconstexpr std::array<" << Element << ", " << Size << "> " << Name
        << " = {{\n"
        << Text << "}};\n";
  }
};

/// An Array of runs of numbers, which stores equal runs once.
class Runs : public Array {
public:
  /// \p Stride numbers make one element. Gives the index of the run's first.
  unsigned add(ArrayRef<unsigned> Run, unsigned Stride = 1);

private:
  Interner<unsigned> Starts;
};

class TableBuilder {
public:
  explicit TableBuilder(const Selection &S) : S(S) {}

  void addFunction(const Overload &O);
  /// A name that the base header or clang declares.
  void addOther(StringRef Name, Condition Guard);
  void print(raw_ostream &OS);

private:
  /// The fields of a table::Overload.
  static constexpr unsigned OverloadFields = 4;

  unsigned text(StringRef Text);
  unsigned type(const Type &T);
  unsigned guard(Condition C);
  unsigned resolvedGuard(Condition C);

  const Selection &S;
  Array Strings, Types, Guards;
  Runs Operands, Signatures;
  StringMap<unsigned> StringOffsets;
  DenseMap<const Type *, unsigned> TypeIndices;
  DenseMap<Condition, unsigned> GuardIndices;
  std::optional<std::pair<Condition, unsigned>> LastGuard;
  MapVector<StringRef, SmallVector<unsigned, 32>> RowsByName;
};

} // namespace

unsigned Runs::add(ArrayRef<unsigned> Run, unsigned Stride) {
  auto [Start, IsNew] = Starts.intern(Run, Size);
  if (!IsNew)
    return Start;
  Size += Run.size() / Stride;
  for (; !Run.empty(); Run = Run.drop_front(Stride)) {
    if (Stride == 1) {
      OS << Decimal{Run.front()} << ',';
      continue;
    }
    OS << '{';
    interleave(
        Run.take_front(Stride), OS,
        [&](unsigned Number) { OS << Decimal{Number}; }, ",");
    OS << "},";
  }
  OS << '\n';
  return Start;
}

unsigned TableBuilder::text(StringRef Text) {
  auto [Entry, IsNew] = StringOffsets.try_emplace(Text, Strings.Size);
  if (IsNew) {
    Strings.OS << "\n  \"" << Text << "\\0\"";
    Strings.Size += Text.size() + 1;
  }
  return Entry->second;
}

/// The compiler's own name for \p T, unless a typedef gives it a better one.
static bool isKeyword(const Type &T) {
  return !T.ClangName.empty() && T.Definition.empty() &&
         !T.is(Type::Kind::Opaque);
}

unsigned TableBuilder::type(const Type &T) {
  if (auto Known = TypeIndices.find(&T); Known != TypeIndices.end())
    return Known->second;
  if (T.is(Type::Kind::Pointer)) {
    unsigned Pointee = type(*T.Element);
    Types.OS << "{Type::Pointer, " << text(T.Space->Name) << ", " << Pointee
             << (T.Const ? ", true" : ", false")
             << (T.Volatile ? ", true" : ", false");
  } else if (T.is(Type::Kind::Float) || isKeyword(T)) {
    Types.OS << "{Type::Keyword, " << text((T.ClangName + "Ty").str());
  } else {
    Types.OS << "{Type::Typedef, " << text(T.Name);
  }
  Types.OS << "}, // " << Types.Size << ": " << T.Name << '\n';
  return TypeIndices[&T] = Types.Size++;
}

unsigned TableBuilder::guard(Condition C) {
  if (auto Known = GuardIndices.find(C); Known != GuardIndices.end())
    return Known->second;
  bool Negated = C.kind() == Condition::Kind::Not;
  Condition Test = Negated ? C.operands().front() : C;
  if (Test.kind() == Condition::Kind::Since) {
    Guards.OS << (Negated ? "{Guard::Before, " : "{Guard::Since, ")
              << Test.version();
  } else if (Test.kind() == Condition::Kind::Defined) {
    Guards.OS << (Negated ? "{Guard::Undefined, " : "{Guard::Defined, ")
              << text(Test.macro());
  } else {
    SmallVector<unsigned> Indices;
    for (Condition Operand : C.operands())
      Indices.push_back(guard(Operand));
    Guards.OS << (C.kind() == Condition::Kind::AllOf ? "{Guard::AllOf, "
                                                     : "{Guard::AnyOf, ")
              << Operands.add(Indices) << ", " << Indices.size();
  }
  Guards.OS << "}, // " << Guards.Size << '\n';
  return GuardIndices[C] = Guards.Size++;
}

unsigned TableBuilder::resolvedGuard(Condition C) {
  // Neighbouring overloads mostly share their guard.
  if (!LastGuard || LastGuard->first != C)
    LastGuard.emplace(C, guard(S.resolve(C)));
  return LastGuard->second;
}

void TableBuilder::addFunction(const Overload &O) {
  if (O.Attrs.Unmangled)
    return addOther(O.Name, O.Guard);
  SmallVector<unsigned, 16> Signature = {type(*O.Result)};
  for (const Parameter &P : O.Parameters)
    Signature.push_back(type(*P.Ty));
  unsigned Flags = (O.Attrs.Const ? table::Overload::Const : 0) |
                   (O.Attrs.Pure ? table::Overload::Pure : 0) |
                   (O.Attrs.Convergent ? table::Overload::Convergent : 0) |
                   (O.Attrs.NoReturn ? table::Overload::NoReturn : 0) |
                   (O.Variadic ? table::Overload::Variadic : 0);
  bool Continues = !RowsByName.empty() && RowsByName.back().first == O.Name;
  (Continues ? RowsByName.back().second : RowsByName[O.Name])
      .append({Signatures.add(Signature), unsigned(Signature.size()),
               resolvedGuard(O.Guard), Flags});
}

void TableBuilder::addOther(StringRef Name, Condition Guard) {
  if (!Guard.isAlways() && S.mentions(Name))
    RowsByName[Name].append({0, 0, resolvedGuard(Guard), 0});
}

void TableBuilder::print(raw_ostream &OS) {
  auto Sorted = to_vector(make_pointer_range(RowsByName));
  sort(Sorted, [](auto *A, auto *B) { return A->first < B->first; });
  Array Names;
  Runs Overloads;
  for (const auto &[Name, Rows] : make_pointee_range(Sorted)) {
    Names.OS << '{' << text(Name) << ", " << Overloads.add(Rows, OverloadFields)
             << ", " << Rows.size() / OverloadFields << "}, // " << Name
             << '\n';
    ++Names.Size;
  }

  Strings.OS.flush();
  OS << "\nconstexpr unsigned TableFormat = " << table::Format << ";\n"
     << "\nconstexpr char Strings[] = \"\"" << Strings.Text << ";\n";
  Types.print(OS, "Type", "Types");
  Guards.print(OS, "Guard", "Guards");
  Operands.print(OS, "uint32_t", "GuardOperands");
  Signatures.print(OS, "uint32_t", "Signatures");
  Overloads.print(OS, "Overload", "Overloads");
  Names.print(OS, "Name", "Names");
}

static Error emitPluginTable(const Selection &S, raw_ostream &OS) {
  TableBuilder Table(S);
  for (const Overload *O : S.overloads())
    Table.addFunction(*O);
  for (const CompilerBuiltin &B : S.M.CompilerBuiltins)
    Table.addOther(B.Name, B.Guard);
  for (const Macro &M : S.M.Macros)
    Table.addOther(M.Name, M.Guard);
  for (const Type *T : S.M.Types) {
    Table.addOther(T->Name, T->Guard);
    for (const Enumerator &E : T->Enumerators)
      Table.addOther(E.Name, T->Guard & E.Guard);
  }
  printBanner(OS, S, "plugin-table", "The table of the clang plugin");
  Table.print(OS);
  return Error::success();
}

static const RegisterOutput Registered({"plugin-table", "clang/PluginTable.inc",
                                        "the table of the clang plugin",
                                        emitPluginTable});
