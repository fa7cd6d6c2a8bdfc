// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A bar with the time left on a terminal; now and then a line in a log.

#ifndef OCLCONFORM_RUN_PROGRESS_H
#define OCLCONFORM_RUN_PROGRESS_H

#include <chrono>
#include <string>

namespace oclconform {

/// "42 s", "3 min 05 s" or "2 h 10 min".
std::string durationText(std::chrono::seconds Time);

/// It writes to standard error.
class Progress {
public:
  explicit Progress(size_t Total) : Total(Total) {}
  ~Progress() { clear(); }

  void advance(bool Failed);
  void show();
  /// Call before printing anything else.
  void clear();

private:
  using Clock = std::chrono::steady_clock;

  std::string status() const;

  size_t Total, Done = 0, Failures = 0, DoneAtLastLine = 0;
  Clock::time_point Start = Clock::now(), LastLine = Start;
  bool Drawn = false;
};

} // namespace oclconform

#endif
