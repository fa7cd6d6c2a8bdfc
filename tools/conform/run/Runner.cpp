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
            {},
            T.Document,
            Language};
  F.Found.Detail = O.Detail;
  F.Found.Method = O.Method;
  if (O.Failure) {
    F.Found.Inputs = join(O.Failure->Inputs, ", ");
    F.Found.Expected = O.Failure->Expected;
    F.Found.Actual = O.Failure->Actual;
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

Runner::Runner(DriverProxy &Driver, const DeviceInfo &Info,
               ArrayRef<BatchRequest> Parts, size_t BatchSize, Listener Tell)
    : Driver(Driver), Info(Info), Tell(std::move(Tell)),
      Queue(Parts, BatchSize, Driver.settings().Limit) {
  keepBusy();
}

void Runner::keepBusy() {
  while (Open < Driver.settings().Jobs) {
    std::optional<BatchRequest> Next = Queue.take(/*Idle=*/!Open);
    if (!Next)
      return;
    start(*Next, /*Urgent=*/false);
  }
}

void Runner::start(const BatchRequest &Request, bool Urgent) {
  ++Open;
  Driver.submit(
      Request,
      [this, Request](const BatchReply &Got) {
        --Open;
        if (Got.Ending == Status::Passed || Got.Ending == Status::TimedOut)
          Queue.observe(Request.Tests.size(), Got.Took,
                        Got.Ending == Status::TimedOut);
        Error E = finish(Request, Got);
        keepBusy();
        return E;
      },
      Urgent);
}

Error Runner::finish(const BatchRequest &Request, const BatchReply &Got) {
  unsigned Language = Request.Options.Language;
  if (Got.Ending == Status::Passed) {
    for (auto [T, O] : zip_equal(Request.Tests, Got.Outcomes))
      if (Error E = reportShortest(findingOf(*T, O, Language), O.Reproducers))
        return E;
    return Error::success();
  }
  if (Request.Tests.size() == 1)
    return finishAlone(Request, Got);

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

Error Runner::finishAlone(BatchRequest Request, const BatchReply &Got) {
  const Test &T = *Request.Tests.front();
  // An earlier batch may have left the driver in a bad state.
  if (!Got.Fresh &&
      (Got.Ending == Status::Crashed || Got.Ending == Status::NotRun)) {
    Request.NeedsFreshChild = true;
    start(Request, true);
    return Error::success();
  }
  if (Got.Ending != Status::NotBuilt || !runsProgram(T, Request.Options))
    return blame(T, Request.Options, Got.Ending, Got.Detail,
                 Got.Ending == Status::NotBuilt &&
                     BuildLog(Got.Detail).mentions(T.Name));

  // What the driver lacks may be another builtin that the program uses.
  Request.Last = Stage::Link;
  Driver.submit(
      Request,
      [this, &T, Request, Log = Got.Detail](const BatchReply &Called) {
        if (Called.Ending != Status::Passed)
          return blame(T, Request.Options, Called.Ending, Called.Detail, true);
        return Tell.Found({resultFor(
            T, Status::BuiltOnly, "its test program does not build: " + Log)});
      },
      /*Urgent=*/true);
  return Error::success();
}

/// If it \p IsCertain that any call fails, the shortest needs no trial.
Error Runner::blame(const Test &T, const CheckOptions &Options, Status Ending,
                    std::string Detail, bool IsCertain) {
  bool Launches = Ending != Status::NotBuilt;
  std::vector<Reproducer> Candidates =
      BatchProgram(Driver.suite(), &T, Info, Options, /*WithPrograms=*/Launches)
          .reproducers(Launches);
  if (IsCertain)
    Candidates.resize(1);
  // A trial would take the whole time limit again.
  if (Ending == Status::TimedOut)
    Candidates.erase(Candidates.begin(), Candidates.end() - 1);
  return reportShortest({resultFor(T, Ending, std::move(Detail)),
                         {},
                         T.Document,
                         Options.Language},
                        std::move(Candidates));
}

/// Tries each candidate until one fails as the test did. The last is known to.
Error Runner::reportShortest(Finding F, std::vector<Reproducer> Candidates) {
  if (!Candidates.empty()) {
    F.Shown = std::move(Candidates.front());
    Candidates.erase(Candidates.begin());
  }
  if (Candidates.empty())
    return Tell.Found(std::move(F));
  Driver.submit(
      F.Shown, F.Language, [this, F, Candidates](const BatchReply &Got) {
        bool Same = Got.Ending == F.Found.Outcome &&
                    (!F.Shown.Checked || Got.Number == F.Shown.Checked->Was);
        return Same ? Tell.Found(F) : reportShortest(F, Candidates);
      });
  return Error::success();
}

/// An overload whose very symbol is missing needs no build of its own.
Error Runner::dropMissing(const BatchRequest &Request, const BuildLog &Log) {
  BatchRequest Rest{{}, Request.Options};
  for (const Test *T : Request.Tests) {
    StringRef Symbol = Log.missingSymbol(T->Signature);
    if (Symbol.empty())
      Rest.Tests.push_back(T);
    else if (Error E = blame(*T, Request.Options, Status::NotBuilt,
                             "the driver cannot link " + Symbol.str(),
                             /*IsCertain=*/true))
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
