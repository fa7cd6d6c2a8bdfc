// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// TableGen is a programming language whose parser cannot be interrupted. While
// a Watchdog lives, a spec that takes too long, or all the stack or memory,
// ends the process with status 1 and a message that names it.

#ifndef OCLGEN_TABLEGEN_WATCHDOG_H
#define OCLGEN_TABLEGEN_WATCHDOG_H

#include <csignal>
#include <new>
#include <string>
#include <vector>

namespace oclgen {

inline constexpr unsigned SecondsPerSpec = 5;

class Watchdog {
public:
  Watchdog();
  Watchdog(const Watchdog &) = delete;
  Watchdog &operator=(const Watchdog &) = delete;
  ~Watchdog();

  /// Blames \p File from now on, and gives it a fresh allowance.
  void watch(const std::string &File);

private:
  std::vector<char> HandlerStack;
  stack_t OldStack = {};
  struct sigaction OldTimer = {}, OldFault = {};
  std::new_handler OldNewHandler;
};

} // namespace oclgen

#endif
