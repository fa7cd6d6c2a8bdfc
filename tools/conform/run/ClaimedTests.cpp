// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/ClaimedTests.h"

#include "reference/ImageFormats.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace oclconform {
namespace {

/// Whether it is the device that decides a macro, and not the compiler.
bool isCapability(StringRef Macro) {
  return Macro.starts_with("cl_") || Macro.starts_with("cles_") ||
         Macro.starts_with("__opencl_c_") || Macro == "__IMAGE_SUPPORT__";
}

/// A driver claims what it advertises and what its compiler defines. An offline
/// compiler defines more than any device has, so there both must agree.
MacroSet claimedMacros(MacroSet Defined, const MacroSet &Advertised,
                       bool Offline) {
  if (!Offline)
    set_union(Defined, Advertised);
  else
    std::erase_if(Defined, [&](const std::string &Macro) {
      return isCapability(Macro) && !Advertised.contains(Macro);
    });
  return Defined;
}

/// What it would take for \p G, which gives the opposite, to give \p Wanted.
std::string unmet(const Guard &G, const CheckOptions &O, bool Wanted = true,
                  bool Nested = false) {
  if (G.Kind == GuardKind::Since)
    return "OpenCL C " + (Wanted ? versionText(G.Version)
                                 : "before " + versionText(G.Version));
  if (G.Kind == GuardKind::Defined)
    return (Wanted ? "" : "no ") + G.Macro;
  if (G.Kind == GuardKind::Not)
    return unmet(G.Operands.front(), O, !Wanted, Nested);

  std::vector<const Guard *> Open;
  for (const Guard &Operand : G.Operands)
    if (holds(Operand, O.Language, O.Macros) != Wanted)
      Open.push_back(&Operand);
  bool Several = Open.size() > 1;
  std::string Text =
      join(map_range(Open,
                     [&](const Guard *Operand) {
                       return unmet(*Operand, O, Wanted, Nested || Several);
                     }),
           (G.Kind == GuardKind::AllOf) == Wanted ? " and " : " or ");
  return Nested && Several ? "(" + Text + ")" : Text;
}

const Test *existing(const Variants &Overload, const CheckOptions &O) {
  const auto *Found = find_if(Overload, [&](const Test *T) {
    return holds(*T->Exists, O.Language, O.Macros);
  });
  return Found == Overload.end() ? nullptr : *Found;
}

/// What a device that meets the guard of \p T may lack all the same. Empty if
/// nothing.
std::string lacking(const Test &T, const DeviceInfo &Info,
                    const MacroSet &Assumed) {
  if (T.AddedIn.empty() || Assumed.contains(T.AddedBy))
    return missingForImages(T, Info);
  std::string Needed = T.AddedBy + " " + T.AddedIn.getAsString();
  auto Found = Info.ExtensionVersions.find(T.AddedBy);
  if (Found == Info.ExtensionVersions.end())
    return Needed + ", and the device states no version";
  uint32_t Packed = Found->second;
  VersionTuple Has(Packed >> 22, Packed >> 12 & 0x3ff, Packed & 0xfff);
  return Has < T.AddedIn ? Needed + ", not " + Has.getAsString()
                         : missingForImages(T, Info);
}

} // namespace

MacroSet guardMacros(const Suite &S) {
  SetVector<const Guard *> Guards;
  for (const Test &T : S.Tests)
    for (const Guard *G : {T.Exists.get(), T.FallbackExists.get()})
      if (G)
        Guards.insert(G);
  MacroSet Macros;
  for (const Guard *G : Guards)
    collectMacros(*G, Macros);
  return Macros;
}

MacroSet advertisedMacros(const DeviceInfo &Info, unsigned Language) {
  MacroSet Macros = Info.Extensions;
  if (Language >= 300)
    set_union(Macros, Info.Features);
  if (Info.Images)
    Macros.insert("__IMAGE_SUPPORT__");
  if (Info.Embedded)
    Macros.insert("__EMBEDDED_PROFILE__");
  return Macros;
}

void ClaimedTests::keepOnly(ArrayRef<Variants> Overloads) {
  DenseSet<const Test *> Kept;
  for (const Variants &Overload : Overloads)
    Kept.insert_range(Overload);
  for (BatchRequest &Part : Parts)
    erase_if(Part.Tests, [&](const Test *T) { return !Kept.contains(T); });
  erase_if(Skipped, [&](auto &Entry) { return !Kept.contains(Entry.first); });
}

void ClaimedTests::dropSkipped(std::vector<Variants> &Overloads) const {
  DenseSet<const Test *> Unclaimed(from_range, make_first_range(Skipped));
  erase_if(Overloads, [&](const Variants &Overload) {
    return any_of(Overload,
                  [&](const Test *T) { return Unclaimed.contains(T); });
  });
}

Expected<ClaimedTests> findClaimedTests(DriverProxy &Driver,
                                        const DeviceInfo &Info,
                                        ArrayRef<Variants> Overloads,
                                        const CheckOptions &Base) {
  MacroSet Asked = guardMacros(Driver.suite());
  Asked.insert(LoweredMark);
  // Some processors have one switch for the subnormals of both types.
  if (!Info.Single.Denormals && Info.Double.Denormals)
    Asked.insert(FlushesDoubleMark);
  for (const Variants &Overload : Overloads)
    if (const Test &T = *Overload.front(); T.FallbackExists && T.IsExtension)
      Asked.insert(emulatedMark(T.Unit));
  bool Offline = !Driver.builder().SpirvCompiler.empty();
  std::vector<Variants> Left = Overloads;
  std::vector<std::pair<unsigned, std::string>> Refusals;
  ClaimedTests P;
  for (unsigned Language : reverse(Info.Languages)) {
    CheckOptions Options = Base;
    Options.Language = Language;
    set_union(Options.Macros, advertisedMacros(Info, Language));
    // Asking the compiler costs a build, which an older version must earn.
    if (!P.Parts.empty() && none_of(Left, [&](const Variants &Overload) {
          return existing(Overload, Options);
        }))
      continue;

    Expected<MacroSet> Defined = Driver.definedMacros(Asked, Language);
    if (!Defined) {
      if (WorkerPool::interruption())
        return Defined.takeError();
      Refusals.emplace_back(Language, toString(Defined.takeError()));
      continue;
    }
    Options.Macros = claimedMacros(*Defined, Options.Macros, Offline);
    set_union(Options.Macros, Base.Macros);
    BatchRequest &Part = P.Parts.emplace_back(BatchRequest{{}, Options});
    erase_if(Left, [&](const Variants &Overload) {
      const Test *T = existing(Overload, Options);
      if (!T)
        return false;
      if (std::string Lacks = lacking(*T, Info, Base.Macros); Lacks.empty())
        Part.Tests.push_back(T);
      else
        P.Skipped.emplace_back(T, "needs " + Lacks);
      return true;
    });
  }

  if (P.Parts.empty()) {
    // The newest version may be refused only because it is new.
    const auto &[Language, Reason] = Refusals[Refusals.size() / 2];
    return createStringError("not even a kernel without builtins can be built "
                             "and run; as OpenCL C " +
                             versionText(Language) + ", " + Reason);
  }
  for (const auto &[Language, Reason] : Refusals)
    WithColor::warning(errs(), "oclconform")
        << "OpenCL C " << versionText(Language) << " is left out: " << Reason
        << "\n";
  if (P.Parts.front().Options.Macros.contains(FlushesDoubleMark))
    WithColor::warning(errs(), "oclconform")
        << "the device flushes double too, though it says that it does not; "
           "its builtins are not blamed for that\n";
  for (const Variants &Overload : Left)
    P.Skipped.emplace_back(
        Overload.front(),
        "needs " + unmet(*Overload.front()->Exists, P.Parts.front().Options));
  return P;
}

} // namespace oclconform
