// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/WorkerPool.h"

#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace oclconform {
namespace {

/// Drivers leak, so a child is replaced after this many requests.
constexpr unsigned RequestsPerChild = 64;
constexpr size_t LogTail = 2000;
/// The number that a child's socket has.
constexpr int ChildSocket = 3;
constexpr int Interruptions[] = {SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t Interruption = 0;

Error systemError(const Twine &What) {
  std::error_code Code = errnoAsErrorCode();
  return createStringError("cannot " + What + ": " + Code.message());
}

/// A signal that was ignored, as under nohup, stays ignored.
void handleInterruptions(void (*Handler)(int)) {
  for (int Signal : Interruptions)
    if (std::signal(Signal, Handler) == SIG_IGN)
      std::signal(Signal, SIG_IGN);
}

/// If the other end is gone, the next read shows it.
void sendLine(int Socket, const json::Value &Message) {
  std::string Line = formatv("{0}\n", Message);
  for (StringRef Rest = Line; !Rest.empty();) {
    ssize_t Sent = send(Socket, Rest.data(), Rest.size(), MSG_NOSIGNAL);
    if (Sent < 0 && errno != EINTR)
      return;
    Rest = Rest.drop_front(std::max<ssize_t>(Sent, 0));
  }
}

/// False once the other end is gone.
bool receive(int Socket, std::string &Received) {
  std::array<char, 65536> Buffer;
  ssize_t Count = read(Socket, Buffer.data(), Buffer.size());
  Received.append(Buffer.data(), std::max<ssize_t>(Count, 0));
  return Count > 0 || (Count < 0 && errno == EINTR);
}

/// Cuts a new child off from its parent's files, terminal and signals. Gives
/// the new number of its socket.
int isolate(int Socket, const std::string &Log) {
  handleInterruptions(SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  rlimit NoCore{0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);
  dup2(Socket, ChildSocket);
  fcntl(ChildSocket, F_SETFD, FD_CLOEXEC);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(open(Log.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600), STDOUT_FILENO);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  closefrom(ChildSocket + 1);
  return ChildSocket;
}

[[noreturn]] void serve(int Socket, const WorkerPool::Handler &Answer) {
  for (std::string Line; receive(Socket, Line);) {
    if (!Line.ends_with('\n'))
      continue;
    std::ignore = ftruncate(STDOUT_FILENO, 0);
    sendLine(Socket, Answer(cantFail(json::parse(Line))));
    Line.clear();
  }
  _exit(0);
}

} // namespace

struct WorkerPool::Worker {
  pid_t Process = 0;
  int Socket = -1;
  unsigned Requests = 0;
  std::string Log, Received;
  std::optional<Task> Current;
  Clock::time_point Started, Deadline;

  /// Ends the child and all that it started, and says how it ended.
  std::string stop() {
    if (!Process)
      return "";
    kill(-Process, SIGKILL);
    int Status = 0;
    waitpid(std::exchange(Process, 0), &Status, 0);
    close(std::exchange(Socket, -1));
    Requests = 0;
    Received.clear();
    if (WIFSIGNALED(Status))
      return formatv("the process ended with signal {0} ({1})",
                     WTERMSIG(Status), strsignal(WTERMSIG(Status)));
    return formatv("the process exited with status {0}", WEXITSTATUS(Status));
  }

  /// Whether it has ended, though a process that it started may still hold
  /// the socket.
  bool hasEnded() const {
    siginfo_t Info{};
    waitid(P_PID, Process, &Info, WEXITED | WNOHANG | WNOWAIT);
    return Info.si_pid != 0;
  }

  std::string lastOutput() const {
    std::string Text = expectedToOptional(readText(Log)).value_or("");
    StringRef Tail = StringRef(Text).take_back(LogTail).trim();
    return Tail.empty() ? "" : "\n" + Tail.str();
  }
};

WorkerPool::WorkerPool(Handler Answer, unsigned Size,
                       std::chrono::seconds Limit)
    : Answer(std::move(Answer)), Limit(Limit), Workers(Size) {
  handleInterruptions([](int Signal) { Interruption = Signal; });
}

WorkerPool::~WorkerPool() {
  for (Worker &W : Workers)
    W.stop();
  if (!Scratch.empty())
    std::ignore = sys::fs::remove_directories(Scratch);
  handleInterruptions(SIG_DFL);
}

int WorkerPool::interruption() { return Interruption; }

void WorkerPool::showProgress() {
  // JSON ignores a space before the answer.
  send(ChildSocket, " ", 1, MSG_NOSIGNAL);
}

Error WorkerPool::spawn(Worker &W) {
  if (Scratch.empty())
    if (std::error_code Code =
            sys::fs::createUniqueDirectory("oclconform", Scratch))
      return createFileError(std::exchange(Scratch, {}), Code);
  W.Log = joinPath(Scratch, formatv("{0}.log", &W - Workers.data()).str());

  int Sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, Sockets))
    return systemError("connect to a child process");
  outs().flush();
  pid_t Child = fork();
  if (Child < 0)
    return systemError("start a child process");
  // On both sides, so that the group exists whichever runs first.
  setpgid(Child, Child);
  if (!Child) {
    setenv("TMPDIR", Scratch.c_str(), true);
    serve(isolate(Sockets[1], W.Log), Answer);
  }
  close(Sockets[1]);
  W.Process = Child;
  W.Socket = Sockets[0];
  return Error::success();
}

Error WorkerPool::dispatch() {
  for (Worker &W : Workers) {
    if (W.Current || Queue.empty())
      continue;
    W.Current = std::move(Queue.front());
    Queue.pop_front();
    if (W.Current->NeedsFreshChild || W.Requests == RequestsPerChild)
      W.stop();
    if (!W.Process)
      if (Error E = spawn(W))
        return E;
    ++W.Requests;
    W.Started = Clock::now();
    W.Deadline = W.Started + Limit;
    sendLine(W.Socket, W.Current->Request);
  }
  return Error::success();
}

std::optional<Reply> WorkerPool::collect(Worker &W, bool Readable) {
  bool Fresh = W.Requests == 1;
  bool Alive = Readable ? receive(W.Socket, W.Received) : !W.hasEnded();
  if (Readable)
    W.Deadline = Clock::now() + Limit;
  if (W.Received.ends_with('\n')) {
    if (auto Parsed =
            expectedToOptional(json::parse(std::exchange(W.Received, ""))))
      return Reply{Reply::Kind::Answered, std::move(*Parsed), W.lastOutput(),
                   Fresh, Clock::now() - W.Started};
    Alive = false;
  }
  if (Alive && Clock::now() < W.Deadline)
    return std::nullopt;

  std::string Ending = W.stop();
  if (Alive)
    Ending = formatv("there was no answer within {0} s", Limit.count());
  return Reply{Alive ? Reply::Kind::TimedOut : Reply::Kind::Crashed, nullptr,
               Ending + W.lastOutput(), Fresh, Clock::now() - W.Started};
}

Error WorkerPool::drain(function_ref<void()> Tick) {
  while (!Interruption) {
    if (Error E = dispatch())
      return E;
    if (none_of(Workers, [](const Worker &W) { return W.Current.has_value(); }))
      return Error::success();

    std::vector<pollfd> Waits;
    Waits.reserve(Workers.size());
    for (const Worker &W : Workers)
      Waits.push_back({W.Current ? W.Socket : -1, POLLIN, 0});
    if (poll(Waits.data(), Waits.size(), 500) < 0 && errno != EINTR)
      return systemError("wait for the child processes");

    for (auto [W, Wait] : zip_equal(Workers, Waits)) {
      if (!W.Current || Interruption)
        continue;
      if (std::optional<Reply> R = collect(W, Wait.revents != 0))
        if (Error E = std::exchange(W.Current, {})->Done(std::move(*R)))
          return E;
    }
    Tick();
  }
  return createStringError("interrupted");
}

} // namespace oclconform
