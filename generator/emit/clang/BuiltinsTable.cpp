// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCLBuiltins.td, for the three OpenCL backends of clang-tblgen.

#include "derive/GenericRows.h"
#include "derive/HelperMacros.h"
#include "emit/Interner.h"
#include "emit/Output.h"
#include "emit/Text.h"
#include "model/Selection.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace oclgen;

// clang-tblgen knows these classes and their fields by name.
static constexpr StringLiteral Classes = R"td(
class Version<int id> { int ID = id; }
def Unbounded : Version<0>;
foreach id = [100, 110, 120, 200, 300] in def CL#id : Version<id>;

// The macros that must all be defined. The base header defines __oclgen_ ones.
class Guard<list<string> macros> { string ExtName = !interleave(macros, " "); }
class FunctionExtension<list<string> macros> : Guard<macros>;
def Always : FunctionExtension<[]>;

class QualType<string expression> {
  string TypeExpr = expression;
  bit IsAbstract = !empty(expression);
}

class Type<string name, string expression, list<string> macros = []> {
  string Name = name;
  QualType QTExpr = QualType<expression>;
  Guard Extension = Guard<macros>;
  int VecWidth = 1;
  bit IsPointer = false;
  bit IsConst = false;
  bit IsVolatile = false;
  string AccessQualifier = "";
  string AddrSpace = "clang::LangAS::Default";
}
class KeywordType<string name, string member, list<string> macros = []>
    : Type<name, "Context." # member # "Ty", macros>;
class TypedefType<string name>
    : Type<name, "getOpenCLTypedefType(S, \"" # name # "\")">;
class EnumType<string name>
    : Type<name, "getOpenCLEnumType(S, \"" # name # "\")">;
class ImageType<string name, string member, string access>
    : KeywordType<name, member # access> {
  let AccessQualifier = access;
}
multiclass ImageTypes<string name, string member> {
  foreach access = ["RO", "WO", "RW"] in
    def _#access : ImageType<name, member, access>;
}

class Like<Type base> : Type<base.Name, base.QTExpr.TypeExpr> {
  let Extension = base.Extension;
  let VecWidth = base.VecWidth;
  let IsPointer = base.IsPointer;
  let IsConst = base.IsConst;
  let IsVolatile = base.IsVolatile;
  let AccessQualifier = base.AccessQualifier;
  let AddrSpace = base.AddrSpace;
}
class VectorType<Type base, int width> : Like<base> { let VecWidth = width; }
class ConstType<Type base> : Like<base> { let IsConst = true; }
class VolatileType<Type base> : Like<base> { let IsVolatile = true; }
class PointerType<Type base, string space> : Like<base> {
  let IsPointer = true;
  let AddrSpace = "clang::LangAS::opencl_" # space;
}

// The same type as another record. clang-tblgen gives two names with the same
// signatures one list of guards and attributes, so this tells them apart. It is
// a ConstType because clang-tblgen finds a generic type only through those.
class Twin<Type base, int number> : ConstType<base> {
  int Number = number;
  let IsConst = base.IsConst;
}

class TypeList<list<Type> types> { list<Type> List = types; }
class IntList<list<int> widths> {
  string Name = NAME;
  list<int> List = widths;
}
class GenericType<list<Type> types, IntList widths> : Type<NAME, ""> {
  TypeList TypeList = TypeList<types>;
  IntList VectorList = widths;
  let VecWidth = 0;
}

class Attribute;
def Const : Attribute;
def Pure : Attribute;
def Convergent : Attribute;

// The signature starts with the result. "before" is the first version without.
class Builtin<string name, list<Type> signature, list<Attribute> attributes,
              FunctionExtension needs = Always, Version since = CL100,
              Version before = Unbounded> {
  string Name = name;
  list<Type> Signature = signature;
  bit IsConst = !not(!empty(!filter(a, attributes, !eq(a, Const))));
  bit IsPure = !not(!empty(!filter(a, attributes, !eq(a, Pure))));
  bit IsConv = !not(!empty(!filter(a, attributes, !eq(a, Convergent))));
  FunctionExtension Extension = needs;
  Version MinVersion = since;
  Version MaxVersion = before;
}
)td";

namespace {

/// A Builtin record, less its name.
struct RowText {
  StringRef Result, Parameters, Attributes, Guard = {};
};

/// Names with the same rows.
struct NameGroup {
  const Unit *Owner;
  std::vector<StringRef> Names;
  std::vector<RowText> Rows;
  /// Tells it from groups with the same signatures and other conditions.
  unsigned Twin = 0;
};

class TableWriter {
public:
  explicit TableWriter(const Selection &S) : S(S) {}

  void add(StringRef Name, ArrayRef<const Overload *> Overloads);
  void print(raw_ostream &OS) const;

private:
  /// Each gives the name of a record, and defines it on first use.
  StringRef element(const Type &T);
  std::string value(const GenericSlot &Slot);

  ArrayRef<StringRef> needs(ArrayRef<Condition> Tests);
  std::string spell(const GenericSlot &Slot);
  StringRef slot(const GenericSlot &Slot);
  RowText row(const GenericRow &Row);
  /// Null if \p Name is defined; otherwise the stream, after "def Name : ".
  raw_ostream *define(StringRef Name, StringRef Keyword = "def");

  const Selection &S;
  std::string Definitions;
  raw_string_ostream DefinitionsOS{Definitions};
  BumpPtrAllocator Memory;
  StringSaver Strings{Memory};
  StringSet<> Defined;
  std::map<const Type *, std::string> Elements;
  Interner<uintptr_t> SlotNumbers;
  std::vector<StringRef> Slots;
  Interner<Condition> TestNumbers;
  std::vector<std::vector<StringRef>> Guards;
  std::vector<NameGroup> Groups;
  StringMap<size_t> GroupByRows;
  StringMap<unsigned> TwinByRows, TwinsBySignatures;
};

} // namespace

static std::string macroList(ArrayRef<TableMacro> Macros) {
  auto Quoted = [](const TableMacro &Macro) { return quote(Macro.Name); };
  return "[" + join(map_range(Macros, Quoted), ", ") + "]";
}

raw_ostream *TableWriter::define(StringRef Name, StringRef Keyword) {
  if (!Defined.insert(Name).second)
    return nullptr;
  return &(DefinitionsOS << Keyword << ' ' << Name << " : ");
}

/// Short, as generic types are named after their elements, and no keyword.
static std::string recordName(const Type &T) {
  if (carriesGuard(T) && T.Bits && T.Canonical == &T)
    return (T.is(Type::Kind::Float) ? "f"
            : T.Signed              ? "i"
                                    : "u") +
           utostr(T.Bits);
  std::string Name = tableTypeName(T);
  return StringRef(Name).ends_with("_t") ? Name : Name + "_T";
}

StringRef TableWriter::element(const Type &T) {
  std::string &Name = Elements[&T];
  if (!Name.empty())
    return Name;
  if (T.ImageAccess) {
    const Type &Image = *T.Element;
    if (raw_ostream *OS = define(Image.Name, "defm"))
      *OS << "ImageTypes<" << quote(Image.Name) << ", "
          << quote(Image.ClangName) << ">;\n";
    return Name = Image.Name.str() + "_" + T.ImageAccess->Suffix.upper();
  }

  Name = recordName(T);
  raw_ostream &OS = DefinitionsOS << "def " << Name << " : ";
  if (T.ClangName.empty()) {
    OS << (T.is(Type::Kind::Enum) ? "EnumType<" : "TypedefType<")
       << quote(T.Name);
  } else {
    OS << "KeywordType<" << quote(tableTypeName(T)) << ", "
       << quote(T.ClangName);
    if (std::vector<TableMacro> Macros = typeMacros(S, T); !Macros.empty())
      OS << ", " << macroList(Macros);
  }
  OS << ">;\n";
  return Name;
}

std::string TableWriter::value(const GenericSlot &Slot) {
  SmallVector<StringRef, 11> Types;
  for (const Type *T : Slot.Elements)
    Types.push_back(element(*T));
  if (Types.size() == 1 && Slot.Widths.size() == 1 && Slot.Widths[0] == 1)
    return Types.front().str();

  SmallString<32> Widths;
  raw_svector_ostream WidthsOS(Widths);
  interleave(Slot.Widths, WidthsOS << 'x', "_");
  std::string Name = join(Types, "_") + "_" + Widths.c_str();
  if (Defined.contains(Name))
    return Name;

  if (Types.size() == 1 && Slot.Widths.size() == 1) {
    *define(Name) << "VectorType<" << Types.front() << ", "
                  << Slot.Widths.front() << ">;\n";
    return Name;
  }
  if (raw_ostream *OS = define(Widths)) {
    interleaveComma(Slot.Widths, *OS << "IntList<[");
    *OS << "]>;\n";
  }
  *define(Name) << "GenericType<[" << join(Types, ", ") << "], " << Widths
                << ">;\n";
  return Name;
}

std::string TableWriter::spell(const GenericSlot &Slot) {
  std::string Text = value(Slot);
  if (!Slot.Pointer)
    return Text;
  if (Slot.Pointer->Const)
    Text = "ConstType<" + Text + ">";
  if (Slot.Pointer->Volatile)
    Text = "VolatileType<" + Text + ">";
  return "PointerType<" + Text + ", " + quote(Slot.Pointer->Space->Name) + ">";
}

StringRef TableWriter::slot(const GenericSlot &Slot) {
  SmallVector<uintptr_t, 24> Key = {reinterpret_cast<uintptr_t>(Slot.Pointer)};
  for (const Type *T : Slot.Elements)
    Key.push_back(reinterpret_cast<uintptr_t>(T));
  Key.append(Slot.Widths.begin(), Slot.Widths.end());
  auto [Number, IsNew] = SlotNumbers.intern(Key, Slots.size());
  if (IsNew)
    Slots.push_back(Strings.save(spell(Slot)));
  return Slots[Number];
}

/// The named arguments of Builtin, for each of the records that state \p Tests.
ArrayRef<StringRef> TableWriter::needs(ArrayRef<Condition> Tests) {
  auto [Number, IsNew] = TestNumbers.intern(Tests, Guards.size());
  if (!IsNew)
    return Guards[Number];
  std::vector<StringRef> &Texts = Guards.emplace_back();
  for (const TableGuard &Guard : tableGuards(S, Tests)) {
    std::string Text;
    if (!Guard.Macros.empty())
      Text += ", needs = FunctionExtension<" + macroList(Guard.Macros) + ">";
    if (Guard.Since != LanguageVersions.front())
      Text += ", since = CL" + utostr(Guard.Since);
    if (Guard.Before)
      Text += ", before = CL" + utostr(Guard.Before);
    Texts.push_back(Strings.save(Text));
  }
  return Texts;
}

RowText TableWriter::row(const GenericRow &Row) {
  StringRef Result = slot(Row.Slots.front());
  SmallString<256> Parameters, Names("[");
  for (const GenericSlot &Parameter : drop_begin(Row.Slots))
    (Parameters += ", ") += slot(Parameter);

  const Attributes &Attrs = Row.Sample->Attrs;
  ListSeparator Comma;
  for (auto [Has, Name] :
       {std::pair(Attrs.Const, "Const"), std::pair(Attrs.Pure, "Pure"),
        std::pair(Attrs.Convergent, "Convergent")})
    if (Has)
      (Names += Comma) += Name;
  Names += ']';
  return {Result, Strings.save(Parameters.str()), Strings.save(Names.str())};
}

/// The same for two lists of rows that differ only in order and conditions.
static std::string signaturesOf(ArrayRef<RowText> Rows) {
  SmallVector<std::pair<StringRef, StringRef>, 16> Signatures;
  for (const RowText &Row : Rows)
    Signatures.emplace_back(Row.Result, Row.Parameters);
  sort(Signatures);
  std::string Text;
  for (auto [Result, Parameters] : Signatures)
    Text.append(Result).append(Parameters) += ';';
  return Text;
}

void TableWriter::add(StringRef Name, ArrayRef<const Overload *> Overloads) {
  SmallVector<RowText, 16> Rows;
  const Unit *Owner = Overloads.front()->Owner;
  SmallString<2048> Key = Owner->Name;
  for (const GenericRow &Row : foldOverloads(Overloads)) {
    RowText Text = row(Row);
    for (StringRef Guard : needs(Row.Tests)) {
      Rows.emplace_back(Text).Guard = Guard;
      Key.append({Text.Result, Text.Parameters, Text.Attributes, Guard, ";"});
    }
  }

  auto [Same, IsNew] = GroupByRows.try_emplace(Key, Groups.size());
  if (!IsNew)
    return Groups[Same->second].Names.push_back(Name);
  auto [Twin, RowsAreNew] =
      TwinByRows.try_emplace(Key.substr(Owner->Name.size()));
  if (RowsAreNew)
    Twin->second = TwinsBySignatures[signaturesOf(Rows)]++;
  Groups.push_back({Owner, {Name}, {Rows.begin(), Rows.end()}, Twin->second});
}

static void printGroup(const NameGroup &Group, raw_ostream &OS) {
  bool Several = Group.Names.size() > 1;
  std::string Name = Several ? "name" : quote(Group.Names.front());
  if (Several)
    OS << "foreach name = [" << join(map_range(Group.Names, quote), ", ")
       << "] in {\n";
  for (const RowText &Row : Group.Rows) {
    OS << (Several ? "  " : "") << "def : Builtin<" << Name << ", [";
    if (Group.Twin && &Row == Group.Rows.data())
      OS << "Twin<" << Row.Result << ", " << Group.Twin << '>';
    else
      OS << Row.Result;
    OS << Row.Parameters << "], " << Row.Attributes << Row.Guard << ">;\n";
  }
  OS << (Several ? "}\n" : "");
}

void TableWriter::print(raw_ostream &OS) const {
  OS << Classes;
  printHeading(OS, "Types");
  OS << Definitions;
  const Unit *Current = nullptr;
  for (const NameGroup &Group : Groups) {
    if (std::exchange(Current, Group.Owner) != Group.Owner)
      printHeading(OS, Current->Name);
    printGroup(Group, OS);
  }
}

static Error emitBuiltinsTable(const Selection &S, raw_ostream &OS) {
  printBanner(OS, S, "clang-builtins", "clang's table of OpenCL builtins");
  std::vector<const Overload *> Overloads = S.overloads();
  erase_if(Overloads, [&](const Overload *O) {
    // The base header declares the unmangled ones.
    if (O->Variadic && !O->Attrs.Unmangled)
      printComment(OS, "The table cannot hold the variadic " + O->signature());
    return O->Variadic || O->Attrs.Unmangled;
  });
  TableWriter Table(S);
  for (const auto &[Name, Named] : groupByName(Overloads))
    Table.add(Name, Named);
  Table.print(OS);
  return Error::success();
}

static const RegisterOutput Registered(
    {"clang-builtins", "clang/OpenCLBuiltins.td",
     "clang's table of builtins, for clang-tblgen", emitBuiltinsTable});
