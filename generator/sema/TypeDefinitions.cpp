// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The half of TypeReader that reads NamedType records.

#include "sema/TypeReader.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace oclgen;
using Kind = Type::Kind;

void TypeReader::readDefinitions() {
  readQualifiers();
  for (const Record *Def : C.definitions("NamedType"))
    readNamed(*Def);
}

void TypeReader::readQualifiers() {
  for (const Record *Def : C.definitions("AddressSpace")) {
    AddressSpace &Space = C.Store.make<AddressSpace>();
    Space = {Def->getValueAsString("Name"),
             static_cast<unsigned>(Def->getValueAsInt("Number")),
             Def->getValueAsString("StorageClassName"), C.guardOf(*Def)};
    Spaces[Space.Name] = &Space;
    C.M.AddressSpaces.push_back(&Space);
  }
  for (const Record *Def : C.definitions("Access")) {
    Access &A = C.Store.make<Access>();
    A = {Def->getValueAsString("Name"), Def->getValueAsString("Suffix"),
         C.guardOf(*Def)};
    Accesses[A.Name] = &A;
  }
}

void TypeReader::add(const Record &Def, StringRef Name, const Type &Ty) {
  auto [Definer, New] = Definers.try_emplace(Name, &Def);
  if (!New) {
    C.Diags.error({&Def, Name}, "type '" + Name + "' is defined twice");
    C.Diags.note({Definer->second, Name}, "first defined here");
    return;
  }
  ByName[Name] = &Ty;
  C.M.TypesByName[Name] = &Ty;
  if (Name == Ty.Name)
    C.M.Types.push_back(&Ty);
}

/// The extension that a type of the language itself waits for, or null.
static const Unit *enablingExtension(const Model &M, const Record &Def) {
  for (const Record *Required : Def.getValueAsListOfDefs("Requires")) {
    const Option *O = M.findOption(Required->isSubClassOf("Has")
                                       ? Required->getValueAsString("Name")
                                       : Required->getName());
    if (O && O->Extension)
      return O->Extension;
  }
  return nullptr;
}

void TypeReader::readNamed(const Record &Def) {
  Type &Ty = C.Store.make<Type>();
  StringRef Name = Def.getValueAsString("Name");
  if (!isIdentifier(Name))
    C.Diags.error({&Def, Name}, "'" + Name + "' is not an identifier");
  Ty.Name = Ty.Spelling = Name;
  Ty.Guard = C.guardOf(Def);
  Ty.Owner = C.ownerOf(Def);
  Ty.Mangling = Def.getValueAsString("Mangling");
  Ty.ClangName = Def.getValueAsString("ClangName");
  Ty.Summary = Def.getValueAsString("Summary");
  Ty.Where = C.locationOf(Def);
  if (Def.isSubClassOf("ScalarType"))
    readScalar(Def, Ty);
  else
    readComposite(Def, Ty);
  if (!Ty.Guard.satisfiable())
    C.Diags.error({&Def}, "the guard of '" + Name + "' can never hold");
  if (const Unit *Extension = enablingExtension(C.M, Def);
      Extension && Ty.K < Kind::Enum && !Ty.Owner->isExtension())
    Ty.Owner = Extension;

  ByRecord[&Def] = &Ty;
  add(Def, Name, Ty);
  if ((Ty.is(Kind::Integer) || Ty.is(Kind::Float)) && Ty.Bits &&
      Ty.Canonical == &Ty)
    addVectors(Def, Ty);
}

void TypeReader::readScalar(const Record &Def, Type &Ty) {
  Ty.Bits = Def.getValueAsInt("Bits");
  Ty.Definition = Def.getValueAsString("Definition");
  if (Def.isSubClassOf("IntType")) {
    Ty.K = Kind::Integer;
    Ty.Signed = Def.getValueAsBit("Signed");
  } else if (Def.isSubClassOf("FloatType")) {
    Ty.K = Kind::Float;
  } else if (Def.isSubClassOf("BoolType")) {
    Ty.K = Kind::Bool;
  }
  // One defined as another scalar is that scalar under a different guard.
  if (const Type *Same = ByName.lookup(Ty.Definition)) {
    Ty.Name = Ty.Spelling = Same->Name;
    Ty.Canonical = Same;
    Ty.Definition = {};
  }
}

void TypeReader::addVectors(const Record &Def, const Type &Element) {
  for (const Init *Count :
       *cast<ListInit>(C.Records.getGlobal("VectorWidths"))) {
    Type &Ty = C.Store.make<Type>();
    Ty.K = Kind::Vector;
    Ty.Element = &Element;
    Ty.Width = cast<IntInit>(Count)->getValue();
    Ty.Name = Ty.Spelling =
        C.Store.save((Element.Name + Twine(Ty.Width)).str());
    Ty.Guard = Element.Guard;
    Ty.Owner = Element.Owner;
    Ty.Where = Element.Where;
    Vectors[{&Element, Ty.Width}] = &Ty;
    add(Def, Ty.Name, Ty);
  }
}

static std::vector<Enumerator> readEnumerators(Context &C, const Record &Def) {
  std::vector<Enumerator> All;
  for (const Record *Item : Def.getValueAsListOfDefs("Enumerators")) {
    Enumerator E{Item->getValueAsString("Name"), Item->getValueAsInt("Value")};
    for (const Record *Required : Item->getValueAsListOfDefs("Requires"))
      E.Guard = E.Guard & C.condition(*Required, Def);
    if (!isIdentifier(E.Name))
      C.Diags.error({&Def, E.Name}, "'" + E.Name + "' is not an identifier");
    if (!isInt<32>(E.Value))
      C.Diags.error({&Def, E.Name},
                    "the value of '" + E.Name + "' does not fit an int");
    All.push_back(E);
  }
  if (All.empty())
    C.Diags.error({&Def}, "an enum needs an enumerator");
  return All;
}

void TypeReader::readFields(const Record &Def, Type &Ty) {
  for (StringRef Text : Def.getValueAsListOfStrings("Fields")) {
    Parsed<FieldSyntax> Syntax = parseField(Text);
    if (const auto *Error = std::get_if<SyntaxError>(&Syntax)) {
      C.Diags.error({&Def, Text, Error->Offset},
                    "malformed field: " + Error->Message);
      continue;
    }
    auto &[Member, Length] = std::get<FieldSyntax>(Syntax);
    if (any_of(Ty.Fields,
               [&](const Field &F) { return F.Name == Member.Name; }))
      C.Diags.error({&Def, Text}, "two fields are named '" + Member.Name + "'");
    if (const Type *FieldType = resolve(Member.Ty, {Def, Text})) {
      Ty.Fields.push_back({Member.Name, FieldType, Length});
      Ty.Guard = Ty.Guard & FieldType->Guard;
    }
  }
}

void TypeReader::readComposite(const Record &Def, Type &Ty) {
  // A type that cannot be read stays opaque, so its users raise no errors.
  Ty.K = Kind::Opaque;
  if (Def.isSubClassOf("ImageType")) {
    Ty.K = Kind::Image;
    Ty.Shape = {Def.getValueAsString("Dimension"), Def.getValueAsBit("Arrayed"),
                Def.getValueAsBit("Depth"), Def.getValueAsBit("Multisampled")};
  } else if (Def.isSubClassOf("AtomicType")) {
    Ty.K = Kind::Atomic;
    Ty.Element = named(*Def.getValueAsDef("Value"));
    Ty.Canonical =
        Atomics.try_emplace(Ty.Element->Canonical, &Ty).first->second;
  } else if (Def.isSubClassOf("VendorVector")) {
    const Type *Element = named(*Def.getValueAsDef("Element"));
    int64_t Width = Def.getValueAsInt("Components");
    if (!Element || !vector(*Element, 2) || Width < 32 || Width > 128 ||
        !isPowerOf2_64(Width) || vector(*Element, Width))
      return C.Diags.error({&Def},
                           "a VendorVector has 32, 64 or 128 components of a "
                           "type that has vectors, and is defined once");
    Ty.K = Kind::Vector;
    Ty.Element = Element;
    Ty.Width = Width;
    Ty.Guard = Ty.Guard & Element->Guard;
    Vectors[{Element, Ty.Width}] = &Ty;
  } else if (Def.isSubClassOf("Alias")) {
    Ty.Element = C.type(Def, Def.getValueAsString("Target"));
    if (Ty.Element) {
      Ty.K = Kind::Alias;
      Ty.Canonical = Ty.Element->Canonical;
    }
  } else if (Def.isSubClassOf("Struct")) {
    Ty.K = Kind::Struct;
    readFields(Def, Ty);
  } else if (Def.isSubClassOf("Enum")) {
    Ty.K = Kind::Enum;
    Ty.Enumerators = readEnumerators(C, Def);
  }
  if (Ty.Element)
    Ty.Guard = Ty.Guard & Ty.Element->Guard;
}
