// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/Runner.h"

#include "run/BuildLog.h"
#include "run/OverloadFilter.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

constexpr size_t LongestDetail = 4000;

Finding findingOf(const Test &T, const Outcome &O, unsigned Language) {
  Finding F{resultFor(T, O.K == Outcome::Kind::Passed      ? Status::Passed
                         : O.K == Outcome::Kind::BuiltOnly ? Status::BuiltOnly
                                                           : Status::Wrong),
            "", Language};
  F.Found.Method = O.Method;
  if (O.Failure) {
    F.Found.Inputs = join(O.Failure->Inputs, ", ");
    F.Found.Expected = O.Failure->Expected;
    F.Found.Actual = O.Failure->Actual;
    F.Source = O.Failure->Reproducer;
  }
  return F;
}

} // namespace

Result resultFor(const Test &T, Status S, std::string Detail) {
  if (Detail.size() > LongestDetail)
    Detail = printable(Detail.substr(0, LongestDetail)) + "...";
  return {.Overload = T.Signature,
          .Name = T.Name,
          .Extension = extensionOf(T).str(),
          .Section = T.IsExtension ? "" : T.Unit,
          .Outcome = S,
          .Detail = std::move(Detail)};
}

void Runner::submit(const BatchRequest &All, size_t BatchSize) {
  // Compilers hang most on the few builtins that they implement themselves,
  // and each round of bisection would take the whole time limit.
  std::vector<const Test *> Tests;
  for (const Test *T : All.Tests)
    if (T->Verbatim)
      start({{T}, All.Options}, false);
    else
      Tests.push_back(T);

  // Even batches, because a small last one costs nearly as much as the rest.
  ArrayRef<const Test *> Left = Tests;
  for (size_t Count = divideCeil(Left.size(), BatchSize); Count; --Count) {
    size_t Size = divideCeil(Left.size(), Count);
    start({Left.take_front(Size), All.Options}, false);
    Left = Left.drop_front(Size);
  }
}

void Runner::start(const BatchRequest &Request, bool Urgent) {
  Driver.submit(
      Request,
      [this, Request](const BatchReply &Got) { return finish(Request, Got); },
      Urgent);
}

Error Runner::finish(BatchRequest Request, const BatchReply &Got) {
  unsigned Language = Request.Options.Language;
  if (Got.Ending == Status::Passed) {
    for (auto [T, O] : zip_equal(Request.Tests, Got.Outcomes))
      if (Error E = Tell.Found(findingOf(*T, O, Language)))
        return E;
    return Error::success();
  }

  if (Request.Tests.size() > 1) {
    if (Got.Ending >= Status::Crashed)
      Tell.Lost(Request.Tests.size(), Got.Ending);
    BuildLog Log(Got.Detail);
    if (Got.Ending == Status::NotBuilt && any_of(Request.Tests, [&](auto *T) {
          return !Log.missingSymbol(T->Signature).empty();
        }))
      return dropMissing(Request, Log);
    split(Request, Log);
    return Error::success();
  }

  // An earlier batch may have left the driver in a bad state.
  if (!Got.Fresh &&
      (Got.Ending == Status::Crashed || Got.Ending == Status::NotRun)) {
    Request.NeedsFreshChild = true;
    start(Request, true);
    return Error::success();
  }
  return blame(*Request.Tests.front(), Request.Options, Got.Ending, Got.Detail);
}

Error Runner::blame(const Test &T, const CheckOptions &Options, Status Ending,
                    std::string Detail) {
  BatchProgram Alone(Driver.suite(), &T, Info, Options);
  return Tell.Found({resultFor(T, Ending, std::move(Detail)),
                     Alone.reproducer(), Options.Language});
}

/// An overload whose very symbol is missing needs no build of its own.
Error Runner::dropMissing(const BatchRequest &Request, const BuildLog &Log) {
  BatchRequest Rest{{}, Request.Options};
  for (const Test *T : Request.Tests) {
    StringRef Symbol = Log.missingSymbol(T->Signature);
    if (Symbol.empty())
      Rest.Tests.push_back(T);
    else if (Error E = blame(*T, Request.Options, Status::NotBuilt,
                             "the driver cannot link " + Symbol.str()))
      return E;
  }
  if (!Rest.Tests.empty())
    start(Rest, true);
  return Error::success();
}

/// Sets apart the builtins that the log names, which spares the others several
/// builds. Failing that, it halves.
void Runner::split(const BatchRequest &Request, const BuildLog &Log) {
  MapVector<StringRef, std::vector<const Test *>> ByName;
  for (const Test *T : Request.Tests)
    ByName[T->Name].push_back(T);

  // The first part has what the log does not name.
  std::vector<std::vector<const Test *>> Parts(1);
  for (const auto &[Name, Tests] : ByName) {
    size_t Complaints = Log.mentions(Name);
    if (!Complaints)
      append_range(Parts.front(), Tests);
    else if (Complaints * 2 < Tests.size())
      Parts.push_back(Tests);
    else // Halving would build these twice as often as taking each alone.
      for (const Test *T : Tests)
        Parts.push_back({T});
  }

  ArrayRef<const Test *> All = Request.Tests;
  if (any_of(Parts, [&](auto &Part) { return Part.size() == All.size(); }))
    Parts = {All.drop_front(All.size() / 2), All.take_front(All.size() / 2)};
  for (const std::vector<const Test *> &Part : Parts)
    if (!Part.empty())
      start({Part, Request.Options}, true);
}

} // namespace oclconform
