#include "run/Runner.h"

#include "run/Choice.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace oclconform {
namespace {

constexpr size_t LongestDetail = 4000;

/// How many lines of \p Log have the name as a word, or inside a mangled
/// symbol, which a driver may have given a prefix.
size_t mentions(StringRef Log, StringRef Name) {
  return count_if(split(Log, '\n'), [&](StringRef Line) {
    auto [Before, After] = Line.split(Name);
    return Before.size() < Line.size() && !After.starts_with("_") &&
           (Before.empty() || !isAlpha(Before.back()));
  });
}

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
  // Even batches, because a small last one costs nearly as much as the others.
  ArrayRef<const Test *> Left = All.Tests;
  for (size_t Count = divideCeil(Left.size(), BatchSize); Count; --Count) {
    size_t Size = divideCeil(Left.size(), Count);
    start({Left.take_front(Size), All.Options}, false);
    Left = Left.drop_front(Size);
  }
}

void Runner::start(const BatchRequest &Request, bool Urgent) {
  S.submit(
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
    split(Request, Got.Detail);
    return Error::success();
  }

  // An earlier batch may have left the driver in a bad state.
  if (!Got.Fresh &&
      (Got.Ending == Status::Crashed || Got.Ending == Status::NotRun)) {
    Request.NeedsFreshChild = true;
    start(Request, true);
    return Error::success();
  }
  Batch Alone(S.suite(), Request.Tests, Info, Request.Options);
  return Tell.Found({resultFor(*Request.Tests.front(), Got.Ending, Got.Detail),
                     Alone.reproducer(), Language});
}

/// Sets apart the builtins that the log names, which spares the others several
/// builds. Failing that, it halves.
void Runner::split(const BatchRequest &Request, StringRef Log) {
  MapVector<StringRef, std::vector<const Test *>> ByName;
  for (const Test *T : Request.Tests)
    ByName[T->Name].push_back(T);

  // The first part has what the log does not name.
  std::vector<std::vector<const Test *>> Parts(1);
  for (const auto &[Name, Tests] : ByName) {
    size_t Complaints = mentions(Log, Name);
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
