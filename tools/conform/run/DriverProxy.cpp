// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/DriverProxy.h"

#include "support/Json.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace oclconform {
namespace {

// In a child.

json::Value errorAnswer(Error E, Status Ending = Status::NotRun) {
  std::string Log = toString(std::move(E));
  return json::Object{{"error", printable(Log)},
                      {"ending", static_cast<int>(Ending)}};
}

template <typename T> T field(const json::Object &Request, StringRef Key) {
  return cantFail(decode<T>(*Request.get(Key)));
}

Expected<json::Value> listDevices() {
  auto Devices = Device::all();
  if (!Devices)
    return Devices.takeError();
  return toJSON(DeviceList{Devices->infos(), Devices->Problems});
}

/// Statements that set word \p Index if a macro is defined, or a mark holds.
std::string questionAbout(StringRef Name, size_t Index) {
  if (Name == FlushesDoubleMark)
    return formatv("#ifdef cl_khr_fp64\n"
                   "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
                   "  volatile double least = DBL_MIN;\n"
                   "  least *= 0.5;\n  defined_[{0}] = least == 0;\n#endif\n",
                   Index);
  auto [Macro, Value] = Name.split("==");
  return formatv("#if defined({0}){1}\n  defined_[{2}] = 1;\n#endif\n", Macro,
                 Value.empty() ? "" : " && " + Name.str(), Index);
}

/// The device, with the subnormals that its programs really have.
DeviceInfo asBuilt(DeviceInfo Info, const Builder &Build,
                   const CheckOptions &Options) {
  if (StringRef(Build.Options).contains("-cl-denorms-are-zero"))
    Info.Half.Denormals = Info.Single.Denormals = Info.Double.Denormals = false;
  if (Options.Macros.contains(FlushesDoubleMark))
    Info.Double.Denormals = false;
  return Info;
}

Expected<json::Value> findDefined(Device &D, const Builder &Build,
                                  ArrayRef<std::string> Names,
                                  unsigned Language) {
  std::string Source = "kernel void macros(global uint *defined_) {\n";
  for (auto [Index, Name] : enumerate(Names))
    Source += questionAbout(Name, Index);
  auto Built = Build.build(D, Source + "}\n", Language);
  if (!Built)
    return Built.takeError();
  Launch L{"macros", {1}, {1}};
  L.Arguments.emplace_back(BufferArgument{Bytes(4 * Names.size() + 4)});
  if (Error E = (*Built)->run(L).takeError())
    return E;

  const Bytes &Words = std::get<BufferArgument>(L.Arguments.front()).Data;
  json::Array Defined;
  for (auto [Index, Name] : enumerate(Names))
    if (is_contained(ArrayRef(Words).slice(4 * Index, 4), 1))
      Defined.push_back(Name);
  return Defined;
}

json::Value runBatch(Device &D, const Builder &Build, const Suite &S,
                     const BatchRequest &Request, const DeviceInfo &Limits) {
  BatchProgram B(S, Request.Tests, Limits, Request.Options,
                 /*WithPrograms=*/Request.Last == Stage::Execute);
  unsigned Language = Request.Options.Language;
  if (Request.Last == Stage::Compile) {
    if (Error E = Build.compile(D, B.source(), Language))
      return errorAnswer(std::move(E), Status::NotBuilt);
    return json::Array();
  }

  auto Built = Build.build(D, B.source(), Language);
  if (!Built)
    return errorAnswer(Built.takeError(), Status::NotBuilt);
  if (Request.Last == Stage::Link)
    return json::Array();

  WorkerPool::showProgress();
  // Only a built kernel knows its limits, and its text depends on them.
  auto Narrower = B.narrowedDevice(**Built, D.info().LocalMemory);
  if (!Narrower)
    return errorAnswer(Narrower.takeError());
  if (*Narrower)
    return runBatch(D, Build, S, Request, **Narrower);

  auto Outcomes = B.run([&](Launch &L) {
    WorkerPool::showProgress();
    return (*Built)->run(L).takeError();
  });
  return Outcomes ? json::Value(*Outcomes) : errorAnswer(Outcomes.takeError());
}

json::Value replay(Device &D, const Builder &Build, Reproducer R,
                   unsigned Language) {
  auto Built = Build.build(D, R.Source, Language);
  if (!Built)
    return errorAnswer(Built.takeError(), Status::NotBuilt);
  if (R.Launched)
    if (Error E = (*Built)->run(*R.Launched).takeError())
      return errorAnswer(std::move(E));
  return json::Array{R.Checked ? R.Checked->readFrom(*R.Launched) : 0};
}

// In the parent.

/// All but the answer itself.
BatchReply endingOf(const Reply &R) {
  BatchReply Ending{Status::Passed, printable(R.Detail), {}, R.Fresh, R.Took};
  const json::Object *Fields = R.Answer.getAsObject();
  if (R.K != Reply::Kind::Answered) {
    Ending.Ending =
        R.K == Reply::Kind::Crashed ? Status::Crashed : Status::TimedOut;
  } else if (Fields) {
    Ending.Ending = static_cast<Status>(*Fields->getInteger("ending"));
    Ending.Detail.insert(0, *Fields->getString("error"));
  }
  return Ending;
}

} // namespace

DriverProxy::DriverProxy(const Suite &Tests, Settings Chosen)
    : Tests(Tests), Chosen(std::move(Chosen)),
      Pool(
          [this](const json::Value &Request) {
            Expected<json::Value> Answer = answer(*Request.getAsObject());
            return Answer ? std::move(*Answer)
                          : errorAnswer(Answer.takeError());
          },
          this->Chosen.Jobs, this->Chosen.Limit) {}

/// An answer is an array, and an error an object.
Expected<json::Value> DriverProxy::answer(const json::Object &Request) {
  StringRef Asked = *Request.getString("ask");
  if (Asked == "devices")
    return listDevices();
  if (!Opened)
    if (Error E = Device::open(Chosen.Device, Tests.Queries).moveInto(Opened))
      return E;
  if (Asked == "device")
    return toJSON(Opened->info());
  if (Asked == "macros")
    return findDefined(*Opened, Chosen.Build,
                       field<std::vector<std::string>>(Request, "names"),
                       field<int>(Request, "language"));
  if (Asked == "replay")
    return replay(*Opened, Chosen.Build, field<Reproducer>(Request, "program"),
                  field<int>(Request, "language"));

  BatchRequest Decoded{{},
                       field<CheckOptions>(Request, "options"),
                       static_cast<Stage>(field<int>(Request, "last"))};
  for (int Index : field<std::vector<int>>(Request, "tests"))
    Decoded.Tests.push_back(&Tests.Tests[Index]);
  return runBatch(*Opened, Chosen.Build, Tests, Decoded,
                  asBuilt(Opened->info(), Chosen.Build, Decoded.Options));
}

template <typename Answer>
Expected<Answer> DriverProxy::ask(json::Value Request) {
  Reply Got;
  Pool.submit({std::move(Request), [&](Reply R) {
                 Got = std::move(R);
                 return Error::success();
               }});
  if (Error E = Pool.drain())
    return E;
  BatchReply Ending = endingOf(Got);
  if (Got.K != Reply::Kind::Answered)
    return createStringError("the driver or compiler " +
                             statusName(Ending.Ending) + ": " + Ending.Detail);
  if (Ending.Ending != Status::Passed)
    return createStringError(Ending.Detail);
  return decode<Answer>(Got.Answer);
}

Expected<DeviceList> DriverProxy::allDevices() {
  return ask<DeviceList>(json::Object{{"ask", "devices"}});
}

Expected<DeviceInfo> DriverProxy::device() {
  return ask<DeviceInfo>(json::Object{{"ask", "device"}});
}

Expected<MacroSet> DriverProxy::definedMacros(const MacroSet &Names,
                                              unsigned Language) {
  auto Defined =
      ask<std::vector<std::string>>(json::Object{{"ask", "macros"},
                                                 {"names", json::Array(Names)},
                                                 {"language", Language}});
  if (!Defined)
    return Defined.takeError();
  return MacroSet(Defined->begin(), Defined->end());
}

void DriverProxy::submit(const BatchRequest &Request, Callback Done,
                         bool Urgent) {
  json::Array Indices;
  for (const Test *T : Request.Tests)
    Indices.push_back(T - Tests.Tests.data());
  Task T{json::Object{{"ask", "batch"},
                      {"tests", std::move(Indices)},
                      {"options", Request.Options},
                      {"last", static_cast<int>(Request.Last)}},
         [Done = std::move(Done)](const Reply &R) -> Error {
           BatchReply Got = endingOf(R);
           if (Got.Ending == Status::Passed)
             if (Error E = decode<std::vector<Outcome>>(R.Answer).moveInto(
                     Got.Outcomes))
               return E;
           return Done(std::move(Got));
         },
         Request.NeedsFreshChild};
  if (Urgent)
    Pool.submitFirst(std::move(T));
  else
    Pool.submit(std::move(T));
}

void DriverProxy::submit(const Reproducer &R, unsigned Language,
                         Callback Done) {
  Pool.submitFirst(
      {json::Object{{"ask", "replay"}, {"program", R}, {"language", Language}},
       [Checked = R.Checked, Done = std::move(Done)](const Reply &Answer) {
         BatchReply Got = endingOf(Answer);
         if (Got.Ending == Status::Passed && Checked) {
           Got.Number = *Answer.Answer.getAsArray()->front().getAsUINT64();
           if (!Checked->isRight(Got.Number))
             Got.Ending = Status::Wrong;
         }
         return Done(std::move(Got));
       }});
}

} // namespace oclconform
