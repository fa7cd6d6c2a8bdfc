// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "tablegen/Watchdog.h"
#include "llvm/Support/ErrorHandling.h"

#include <string_view>
#include <sys/time.h>
#include <unistd.h>

using namespace oclgen;

static std::string Blamed;

[[noreturn]] static void stop(std::string_view Cause) {
  using namespace std::literals;
  for (std::string_view Part : {std::string_view(Blamed), ": error: "sv, Cause})
    if (write(STDERR_FILENO, Part.data(), Part.size()) < 0)
      break;
  _exit(1);
}

[[noreturn]] static void outOfTime(int) {
  static_assert(SecondsPerSpec == 5);
  stop("TableGen needs more than the limit of 5 seconds for this file; is a "
       "foreach running away?\n");
}

[[noreturn]] static void outOfStack(int) {
  stop("TableGen crashed on this file, as it does when includes, classes or "
       "statements nest or recurse without end\n");
}

[[noreturn]] static void outOfMemory() {
  stop("TableGen ran out of memory on this file; is a foreach running away?\n");
}

// Processor time, so that a busy machine does not fail a good spec.
static void setTimer(unsigned Seconds) {
  itimerval Timer = {};
  Timer.it_value.tv_sec = Seconds;
  setitimer(ITIMER_PROF, &Timer, nullptr);
}

static void handle(int Signal, void (*Handler)(int), struct sigaction &Old) {
  struct sigaction Action = {};
  Action.sa_handler = Handler;
  Action.sa_flags = SA_ONSTACK;
  sigaction(Signal, &Action, &Old);
}

Watchdog::Watchdog()
    : HandlerStack(64 << 10), OldNewHandler(std::set_new_handler(outOfMemory)) {
  stack_t Stack = {};
  Stack.ss_sp = HandlerStack.data();
  Stack.ss_size = HandlerStack.size();
  sigaltstack(&Stack, &OldStack);
  handle(SIGPROF, outOfTime, OldTimer);
  handle(SIGSEGV, outOfStack, OldFault);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { outOfMemory(); });
}

Watchdog::~Watchdog() {
  setTimer(0);
  llvm::remove_bad_alloc_error_handler();
  sigaction(SIGSEGV, &OldFault, nullptr);
  sigaction(SIGPROF, &OldTimer, nullptr);
  sigaltstack(&OldStack, nullptr);
  std::set_new_handler(OldNewHandler);
}

void Watchdog::watch(const std::string &File) {
  setTimer(SecondsPerSpec);
  Blamed = File;
}
