#include "emit/suites/Common.h"

#include "emit/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace oclgen::suites {

Condition specified(Condition Guard) {
  return Guard.resolve([](Condition Atom) -> std::optional<bool> {
    if (Atom == Condition::defined(StrictMacro))
      return true;
    return std::nullopt;
  });
}

OverloadsByUnit specifiedOverloads(const Selection &S) {
  OverloadsByUnit Units;
  std::map<Condition, bool> Possible;
  for (const Overload *O : S.overloads()) {
    auto [Entry, IsNew] = Possible.try_emplace(O->Guard);
    if (IsNew)
      Entry->second = specified(S.resolve(O->Guard)).satisfiable();
    if (Entry->second)
      Units[O->Owner].push_back(O);
  }
  return Units;
}

UnitFiles::UnitFiles(const Model &M) {
  std::set<std::string> Taken;
  for (const Unit *U : M.Units) {
    std::string Base;
    for (char C : U->Name) {
      if (isAlnum(C) || C == '_')
        Base += toLower(C);
      else if (!Base.empty() && Base.back() != '-')
        Base += '-';
    }
    Base = Base.empty() ? "section" : StringRef(Base).rtrim('-').str();
    std::string Stem = Base;
    for (unsigned N = 2; !Taken.insert(Stem).second; ++N)
      Stem = Base + "-" + utostr(N);
    Stems[U] = Stem;
  }
}

std::string portableName(const Type &Ty) {
  // The generic address space's keyword is reserved; it is written as nothing.
  std::string Name = Ty.Canonical->Name.str();
  if (Ty.is(Type::Kind::Pointer) && Ty.Space->StorageClass == "Generic")
    Name.erase(Name.find(Ty.Space->Name), Ty.Space->Name.size() + 1);
  return Name;
}

void printPrelude(raw_ostream &OS, const Selection &S, StringRef Kind) {
  printBanner(OS, S, Kind, "What every test starts with");
  printVersionMacro(OS, LanguageMacro);
  for (const Unit *U : S.M.Units)
    if (U->NeedsPragma)
      OS << "#ifdef " << U->Name << "\n#pragma OPENCL EXTENSION " << U->Name
         << " : enable\n#endif\n";
}

void printFileStart(raw_ostream &OS, const Selection &S, StringRef Kind,
                    const Unit &U) {
  printBanner(OS, S, Kind, U.Name);
  OS << "#include \"" << PreludeFile << "\"\n";
}

} // namespace oclgen::suites
