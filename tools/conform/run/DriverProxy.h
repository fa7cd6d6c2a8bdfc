// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The work that needs a driver, done in child processes.

#ifndef OCLCONFORM_RUN_DRIVERPROXY_H
#define OCLCONFORM_RUN_DRIVERPROXY_H

#include "batch/BatchProgram.h"
#include "results/Results.h"
#include "run/Builder.h"
#include "run/Messages.h"
#include "run/WorkerPool.h"

namespace oclconform {

using MacroSet = std::set<std::string>;

/// How far a batch is taken.
enum class Stage : uint8_t { Compile, Link, Execute };

struct BatchRequest {
  std::vector<const Test *> Tests;
  CheckOptions Options;
  Stage Last = Stage::Execute;
  bool NeedsFreshChild = false;
};

struct BatchReply {
  /// Passed if the batch got through its last stage, whatever the values.
  Status Ending = Status::Passed;
  std::string Detail;
  /// After Stage::Execute, one for each test.
  std::vector<Outcome> Outcomes;
  bool Fresh = false;
  std::chrono::duration<double> Took{};
  /// Of a reproducer that checks a number: what that was.
  uint64_t Number = 0;
};

class DriverProxy {
public:
  struct Settings {
    /// As Device::open takes it.
    std::string Device;
    Builder Build;
    unsigned Jobs = 1;
    std::chrono::seconds Limit;
  };

  DriverProxy(const Suite &Tests, Settings Chosen);

  const Suite &suite() const { return Tests; }
  const Settings &settings() const { return Chosen; }
  const Builder &builder() const { return Chosen.Build; }

  llvm::Expected<DeviceList> allDevices();
  llvm::Expected<DeviceInfo> device();
  /// Those of \p Names that the compiler defines. "A==B" asks for a macro's
  /// value.
  llvm::Expected<MacroSet> definedMacros(const MacroSet &Names,
                                         unsigned Language);

  using Callback = std::function<llvm::Error(BatchReply)>;
  /// Batches run in drain(), the urgent ones first.
  void submit(const BatchRequest &Request, Callback Done, bool Urgent = false);
  /// It is urgent, and ends as Wrong if its number is.
  void submit(const Reproducer &R, unsigned Language, Callback Done);
  llvm::Error drain(llvm::function_ref<void()> Tick = [] {}) {
    return Pool.drain(Tick);
  }

private:
  template <typename Answer>
  llvm::Expected<Answer> ask(llvm::json::Value Request);
  llvm::Expected<llvm::json::Value> answer(const llvm::json::Object &Request);

  const Suite &Tests;
  Settings Chosen;
  /// Only ever set in a child.
  std::unique_ptr<Device> Opened;
  WorkerPool Pool;
};

} // namespace oclconform

#endif
