// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Child processes that answer requests, so that one that crashes or hangs
// costs only its request.

#ifndef OCLCONFORM_RUN_WORKERPOOL_H
#define OCLCONFORM_RUN_WORKERPOOL_H

#include "llvm/Support/JSON.h"

#include <chrono>
#include <deque>
#include <functional>

namespace oclconform {

struct Reply {
  enum class Kind : uint8_t { Answered, Crashed, TimedOut };

  Kind K = Kind::Answered;
  llvm::json::Value Answer = nullptr;
  /// How the child ended, if it did, then lines with the last that it printed.
  std::string Detail;
  /// No earlier request can have harmed the child.
  bool Fresh = false;
  std::chrono::duration<double> Took{};
};

struct Task {
  llvm::json::Value Request = nullptr;
  /// May submit more tasks. An error ends WorkerPool::drain.
  std::function<llvm::Error(Reply)> Done;
  bool NeedsFreshChild = false;
};

/// The children are forks, so this process must have one thread, and must
/// never load a driver itself.
class WorkerPool {
public:
  /// Runs in a child, whose TMPDIR is removed with the pool.
  using Handler = std::function<llvm::json::Value(const llvm::json::Value &)>;

  WorkerPool(Handler Answer, unsigned Size, std::chrono::seconds Limit);
  WorkerPool(const WorkerPool &) = delete;
  ~WorkerPool();

  void submit(Task T) { Queue.push_back(std::move(T)); }
  void submitFirst(Task T) { Queue.push_front(std::move(T)); }

  /// Until no task is left, or SIGINT, SIGTERM or SIGHUP comes. Calls \p Tick
  /// at least once a second.
  llvm::Error drain(llvm::function_ref<void()> Tick = [] {});

  /// For a Handler: starts its time limit anew.
  static void showProgress();

  /// The signal that interrupted drain(), or 0.
  static int interruption();

private:
  struct Worker;

  llvm::Error spawn(Worker &W);
  llvm::Error dispatch();
  std::optional<Reply> collect(Worker &W, bool Readable);

  Handler Answer;
  std::chrono::seconds Limit;
  std::vector<Worker> Workers;
  std::deque<Task> Queue;
  llvm::SmallString<64> Scratch;
};

} // namespace oclconform

#endif
