// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/ExtensionTable.h"

#include "run/ClaimedTests.h"
#include "run/Progress.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

using Tests = std::vector<const Test *>;

constexpr size_t SamplesPerExtension = 3;

/// Keeps those that \p Better accepts, unless that leaves none.
template <typename Predicate> void prefer(Tests &Among, Predicate Better) {
  if (any_of(Among, Better))
    erase_if(Among, std::not_fn(Better));
}

/// A few overloads that the device would have if it had \p Extension.
BatchRequest sample(const std::string &Extension, Tests Candidates,
                    CheckOptions Options) {
  Options.Macros.insert(Extension);
  auto Exists = [&](const Test *T) {
    return holds(*T->Exists, Options.Language, Options.Macros);
  };
  // Some extensions have nothing without one of their own features.
  if (none_of(Candidates, Exists))
    collectMacros(*Candidates.front()->Exists, Options.Macros);
  erase_if(Candidates, std::not_fn(Exists));
  prefer(Candidates, [](const Test *T) { return T->AddedIn.empty(); });
  // A scalar would convert to fit some other overload of the same name.
  prefer(Candidates, [](const Test *T) {
    return any_of(T->Arguments, [](const Operand &A) { return A.Width > 1; });
  });

  BatchRequest Request{{}, Options, Stage::Link};
  size_t Count = std::min(Candidates.size(), SamplesPerExtension);
  for (size_t I = 0; I < Count; ++I)
    Request.Tests.push_back(Candidates[I * Candidates.size() / Count]);
  return Request;
}

/// What links is declared, so only a failure needs a second look.
void examine(DriverProxy &Driver, const BatchRequest &Request,
             ExtensionSupport &Support, Progress &Bar) {
  Driver.submit(Request, [&, Request](const BatchReply &Got) {
    Support.Declared = Got.Ending == Status::Passed;
    if (Request.Last == Stage::Link)
      Support.Links = Support.Declared;
    if (Request.Last == Stage::Link && !*Support.Links)
      examine(Driver, {Request.Tests, Request.Options, Stage::Compile}, Support,
              Bar);
    else
      Bar.advance(false);
    return Error::success();
  });
}

} // namespace

Expected<ExtensionTable> probeExtensions(DriverProxy &Driver,
                                         const DeviceInfo &Info,
                                         ArrayRef<Variants> Overloads,
                                         bool AllAdvertised) {
  std::map<std::string, Tests> ByExtension;
  for (const Variants &Overload : Overloads)
    for (const Test *T : Overload)
      if (T->IsExtension)
        ByExtension[T->Unit].push_back(T);
  if (AllAdvertised)
    for (const std::string &Extension : Info.Extensions)
      ByExtension.try_emplace(Extension);

  ExtensionTable Found{*Info.Languages.rbegin()};
  MacroSet Asked = guardMacros(Driver.suite());
  set_union(Asked, make_first_range(ByExtension));
  // A name that is no identifier cannot be a macro, nor stand in an #ifdef.
  std::erase_if(Asked, [](StringRef Name) {
    return isDigit(Name.front()) ||
           !all_of(Name, [](char C) { return isAlnum(C) || C == '_'; });
  });
  Expected<MacroSet> Defined = Driver.definedMacros(Asked, Found.Language);
  if (!Defined)
    return Defined.takeError();
  CheckOptions Options{.Language = Found.Language, .Macros = *Defined};
  set_union(Options.Macros, advertisedMacros(Info, Found.Language));
  for (const std::string &Macro : Options.Macros)
    if (Macro.starts_with("__opencl_c_"))
      Found.Features.insert(Macro);

  std::map<std::string, BatchRequest> Requests;
  for (const auto &[Name, Candidates] : ByExtension) {
    Found.Extensions[Name] = {Info.Extensions.contains(Name),
                              Defined->contains(Name)};
    if (Candidates.empty())
      continue;
    BatchRequest Request = sample(Name, Candidates, Options);
    if (!Request.Tests.empty())
      Requests[Name] = std::move(Request);
  }

  Progress Bar(errs().is_displayed() ? Requests.size() : 0);
  for (const auto &[Name, Request] : Requests)
    examine(Driver, Request, Found.Extensions[Name], Bar);
  if (Error E = Driver.drain([&] { Bar.show(); }))
    return E;
  return Found;
}

} // namespace oclconform
