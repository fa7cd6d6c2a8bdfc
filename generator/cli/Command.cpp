// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cli/Command.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace oclgen;

cl::OptionCategory &oclgen::optionCategory() {
  static cl::OptionCategory Category("oclgen options");
  return Category;
}

static std::vector<const Command *> &commands() {
  static std::vector<const Command *> All;
  return All;
}

Command::Command(StringRef Name, StringRef Help, Exit (*Run)())
    : SubCommand(Name, Help), Run(Run) {
  commands().push_back(this);
}

const Command *Command::chosen() {
  auto Found = find_if(commands(), [](const Command *C) { return bool(*C); });
  return Found == commands().end() ? nullptr : *Found;
}

Exit oclgen::fail(Error E) {
  handleAllErrors(std::move(E), [](const ErrorInfoBase &Info) {
    WithColor::error(errs(), "oclgen") << Info.message() << '\n';
  });
  return Exit::Failed;
}

Exit oclgen::badUsage(const Twine &Message) {
  fail(createStringError(Message));
  return Exit::BadUsage;
}
