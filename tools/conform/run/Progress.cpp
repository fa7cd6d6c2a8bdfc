// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "run/Progress.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace std::chrono;

namespace oclconform {
namespace {

constexpr size_t BarWidth = 24, LinesPerLog = 20;
constexpr seconds LongestSilence(60);

} // namespace

std::string durationText(seconds Time) {
  auto Count = Time.count();
  if (Count < 60)
    return formatv("{0} s", Count);
  if (Count < 3600)
    return formatv("{0} min {1:d2} s", Count / 60, Count % 60);
  return formatv("{0} h {1:d2} min", Count / 3600, Count / 60 % 60);
}

void Progress::advance(bool Failed) {
  ++Done;
  Failures += Failed;
}

std::string Progress::status() const {
  std::string Text = formatv("{0}/{1}", Done, Total);
  if (Failures)
    Text += formatv(", {0} failed", Failures);
  if (Done && Done < Total)
    Text += ", " +
            durationText(
                ceil<seconds>((Clock::now() - Start) / Done * (Total - Done))) +
            " left";
  return Text;
}

void Progress::show() {
  if (!Total)
    return;
  if (!errs().is_displayed()) {
    if (Done * LinesPerLog / Total == DoneAtLastLine * LinesPerLog / Total &&
        Clock::now() - LastLine < LongestSilence)
      return;
    errs() << formatv("[{0,3}%] {1}\n", Done * 100 / Total, status());
    DoneAtLastLine = Done;
    LastLine = Clock::now();
    return;
  }

  size_t Filled = Done * BarWidth / Total;
  std::string Line = "[" + std::string(Filled, '#') +
                     std::string(BarWidth - Filled, '.') + "] " + status();
  // A line that wrapped could not be drawn over.
  if (unsigned Columns = sys::Process::StandardErrColumns())
    Line.resize(std::min<size_t>(Line.size(), Columns - 1));
  errs() << "\r" + Line + "\x1b[K";
  Drawn = true;
}

void Progress::clear() {
  if (std::exchange(Drawn, false))
    errs() << "\r\x1b[K";
}

} // namespace oclconform
