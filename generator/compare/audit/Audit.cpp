// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compare/audit/Audit.h"
#include "compare/audit/Claims.h"
#include "compare/audit/Symbols.h"
#include "model/Fallback.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace oclgen;
using namespace oclgen::audit;

namespace {

struct KnownName {
  StringRef Name;
  std::vector<size_t> Entries;
  /// Its symbols that no overload has.
  std::vector<StringRef> Strays;
};

class Auditor {
public:
  Auditor(Audit &A, const Renaming &Names)
      : A(A), Names(Names), Decoder(A.S.M, A.Subject.Style) {}

  void listEntries();
  void decideWhatIsOwed();
  void sortStrays();
  void checkEntries();
  void checkDeclarations();

private:
  std::string libraryName(StringRef Name) const;
  void pair(KnownName &Builtin);
  void checkFound(const Entry &E);
  void add(Finding::Kind K, const Entry &E, std::string Detail,
           StringRef Symbol);

  Audit &A;
  const Renaming &Names;
  SymbolDecoder Decoder;
  StringSet<> DefinedNames;
  StringMap<size_t> BySymbol;
  /// By the library's name.
  std::map<std::string, KnownName, std::less<>> Builtins;
  /// The symbol that was meant for an entry.
  std::map<size_t, StringRef> NearMisses;
};

} // namespace

std::string Auditor::libraryName(StringRef Name) const {
  if (auto Given = Names.Names.find(std::string_view(Name));
      Given != Names.Names.end())
    return Given->second;
  std::string Prefixed = (Names.Prefix + Name).str();
  return DefinedNames.contains(Name) && !DefinedNames.contains(Prefixed)
             ? Name.str()
             : Prefixed;
}

void Auditor::listEntries() {
  for (const auto &[Symbol, F] : A.Subject.Functions)
    DefinedNames.insert(splitSymbol(Symbol).first);
  for (const Builtin *Family : A.S.M.Builtins)
    for (const Overload &O : Family->Overloads) {
      std::string Name = libraryName(O.Name),
                  Symbol = mangle(O, A.Subject.Style);
      if (Name != O.Name) {
        Symbol = joinSymbol(Name, splitSymbol(Symbol).second);
        A.Renamed[O.Name] = Name;
      }
      auto [Slot, IsNew] = BySymbol.try_emplace(Symbol, A.Entries.size());
      if (!IsNew) {
        A.Entries[Slot->second].Forms.push_back(&O);
        continue;
      }
      KnownName &Known = Builtins[Name];
      Known.Name = O.Name;
      Known.Entries.push_back(A.Entries.size());
      auto Found = A.Subject.Functions.find(Symbol);
      A.Entries.push_back(
          {{&O},
           std::move(Symbol),
           Found == A.Subject.Functions.end() ? nullptr : &Found->second});
    }
}

static bool takesGenericPointer(const Overload &O) {
  return any_of(O.Parameters, [](const Parameter &P) {
    return P.Ty->Space && !P.Ty->Space->Guard.isAlways();
  });
}

void Auditor::decideWhatIsOwed() {
  std::optional<Claims> Claimed;
  if (A.S.Device) {
    A.Language = A.S.Device->Language;
  } else if (A.Subject.Language) {
    A.Language = *A.Subject.Language;
  } else {
    std::vector<ArrayRef<const Overload *>> Defined;
    for (const Entry &E : A.Entries)
      if (E.Found)
        Defined.emplace_back(E.Forms);
    A.Language = Claimed.emplace(Defined).language();
  }
  Configuration Strict = A.Language;
  Strict.Macros.emplace(StrictMacro);
  for (Entry &E : A.Entries)
    for (const Overload *&O : E.Forms) {
      if (!A.S.includes(*O->Owner) || !A.S.mentions(O->Name))
        continue;
      bool Owed = !A.Subject.Macros.contains(O->Name) &&
                  (Claimed ? Claimed->owes(*O) : O->Guard.holds(Strict));
      // Any compile can write the form whose address spaces are always there.
      if (!E.Selected ||
          (Owed && (!E.Owed || takesGenericPointer(E.overload()))))
        std::swap(O, E.Forms.front());
      E.Selected = true;
      E.Owed |= Owed;
    }
}

/// Gives each stray symbol, nearest first, the absent overload that it was
/// meant to be. Leaves the others in Strays.
void Auditor::pair(KnownName &Builtin) {
  std::vector<std::tuple<bool, unsigned, size_t, size_t>> Candidates;
  std::vector<std::optional<std::vector<DecodedType>>> Found;
  Found.reserve(Builtin.Strays.size());
  for (StringRef Symbol : Builtin.Strays)
    Found.push_back(Decoder.decode(splitSymbol(Symbol).second));
  for (size_t Index : Builtin.Entries) {
    const Entry &E = A.Entries[Index];
    auto Wanted =
        E.Found ? std::nullopt : Decoder.decode(splitSymbol(E.Symbol).second);
    for (size_t Stray = 0; Wanted && Stray < Found.size(); ++Stray)
      if (auto Miss = Found[Stray]
                          ? compare(E.overload(), *Wanted, *Found[Stray])
                          : std::nullopt)
        if (E.Owed || (Miss->IsSlip && !A.Subject.Language))
          Candidates.emplace_back(!Miss->IsSlip, 2 * Miss->Distance + !E.Owed,
                                  Index, Stray);
  }
  sort(Candidates);
  for (auto [IsFar, Distance, Index, Stray] : Candidates)
    if (StringRef &Symbol = Builtin.Strays[Stray];
        !Symbol.empty() && NearMisses.try_emplace(Index, Symbol).second)
      Symbol = "";
  erase(Builtin.Strays, "");
}

void Auditor::sortStrays() {
  for (const auto &[Symbol, F] : A.Subject.Functions) {
    if (BySymbol.contains(Symbol))
      continue;
    auto [Name, Parameters] = splitSymbol(Symbol);
    if (auto Known = Builtins.find(std::string_view(Name));
        Known != Builtins.end()) {
      Known->second.Strays.emplace_back(Symbol);
      continue;
    }
    // A reserved name is the library's own business.
    StringRef Bare = Name;
    Bare.consume_front(Names.Prefix);
    if (!Bare.starts_with("_") && !A.Renamed.contains(Name) && !A.S.Only &&
        !A.S.Used)
      A.Findings.push_back({Finding::Unknown, Name.str(),
                            Decoder.signature(Name, Parameters), "", Symbol});
  }
  for (auto &[LibraryName, Builtin] : Builtins) {
    if (Builtin.Strays.empty())
      continue;
    pair(Builtin);
    const Unit *Owner =
        A.Entries[Builtin.Entries.front()].overload().Family->Owner;
    if (!A.S.includes(*Owner) || !A.S.mentions(Builtin.Name))
      continue;
    for (StringRef Symbol : Builtin.Strays) {
      StringRef Parameters = splitSymbol(Symbol).second;
      A.Findings.push_back({Finding::Extra, Builtin.Name.str(),
                            Decoder.signature(Builtin.Name, Parameters),
                            Parameters.empty() ? "not overloadable" : "",
                            Symbol.str(), nullptr, Owner});
    }
  }
}

void Auditor::add(Finding::Kind K, const Entry &E, std::string Detail,
                  StringRef Symbol) {
  const Overload &O = E.overload();
  A.Findings.push_back({K, O.Name.str(), O.signature(), std::move(Detail),
                        Symbol.str(), &E, O.Owner});
}

static std::string attributeChanges(Attributes Wanted, Attributes Found,
                                    bool ShowsConvergence) {
  std::vector<std::string> Changes;
  auto Compare = [&](StringRef Name, bool Should, bool Is) {
    if (Should != Is)
      Changes.push_back((Is ? "is " : "is not ") + Name.str());
  };
  Compare("const", Wanted.Const, Found.Const);
  Compare("pure", Wanted.Pure && !Wanted.Const, Found.Pure);
  if (ShowsConvergence)
    Compare("convergent", Wanted.Convergent, Found.Convergent);
  return join(Changes, ", ");
}

void Auditor::checkFound(const Entry &E) {
  const Overload &O = E.overload();
  const Function &F = *E.Found;
  // A library may serve other devices too, but a compiler is one device.
  if (A.Subject.Language && none_of(E.Forms, [&](const Overload *Form) {
        return Form->Guard.holds(A.Language);
      }))
    return add(Finding::Extra, E,
               "needs " +
                   O.Guard.given(!Condition::defined(StrictMacro)).toProse(),
               E.Symbol);
  if (A.S.Device && !E.Owed)
    return;

  std::string Wrong = contradiction(O, F.Shapes, A.Subject.Style);
  if (!F.ResultCode.empty() &&
      F.ResultCode != mangle(*O.Result, A.Subject.Style)) {
    auto Result = Decoder.decode(F.ResultCode);
    Wrong = "returns " +
            (!Result           ? F.ResultCode
             : Result->empty() ? "void"
                               : Result->front().text()) +
            ", not " + O.Result->Name.str();
  }
  if (!Wrong.empty())
    add(Finding::WrongType, E, Wrong, E.Symbol);
  if (F.Attrs)
    if (std::string Changes =
            attributeChanges(O.Attrs, *F.Attrs, A.Subject.ShowsConvergence);
        !Changes.empty())
      add(Finding::WrongAttributes, E, Changes, E.Symbol);
}

void Auditor::checkEntries() {
  for (auto [Index, E] : enumerate(A.Entries)) {
    if (!E.Selected)
      continue;
    auto Near = NearMisses.find(Index);
    if (E.Found)
      checkFound(E);
    else if (Near != NearMisses.end() && (E.Owed || !A.S.Device))
      add(Finding::NearMiss, E,
          "found as " + Decoder.signature(E.overload().Name,
                                          splitSymbol(Near->second).second),
          Near->second);
    else if (E.Owed)
      add(Finding::Missing, E, "", "");
  }
}

void Auditor::checkDeclarations() {
  for (const WrongDeclaration &D : A.Subject.Declarations)
    A.Findings.push_back({D.IsMissing ? Finding::Missing : Finding::WrongValue,
                          D.Name, D.Name, D.Detail, "", nullptr, D.Owner});
}

Expected<Audit> audit::run(const Selection &S, const Inventory &Subject,
                           const Renaming &Names) {
  Audit A{S, Subject};
  Auditor Steps(A, Names);
  Steps.listEntries();
  Steps.decideWhatIsOwed();
  Steps.sortStrays();
  Steps.checkEntries();
  Steps.checkDeclarations();
  if (!Subject.Language &&
      none_of(A.Entries, [](const Entry &E) { return E.Found; }) &&
      none_of(A.Findings,
              [](const Finding &F) {
                return F.K == Finding::NearMiss || F.K == Finding::Extra;
              }) &&
      !S.Device)
    return createStringError(
        "the library defines " + Twine(Subject.Functions.size()) +
        " functions, and none is a builtin; if it renames them, give --prefix");
  return A;
}
