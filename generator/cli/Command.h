// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The subcommands. Each is a static Command beside its own options.

#ifndef OCLGEN_CLI_COMMAND_H
#define OCLGEN_CLI_COMMAND_H

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace oclgen {

enum class Exit : uint8_t { Done = 0, Failed = 1, BadUsage = 2 };

/// The options that --help shows.
llvm::cl::OptionCategory &optionCategory();

struct Command : llvm::cl::SubCommand {
  Command(llvm::StringRef Name, llvm::StringRef Help, Exit (*Run)());

  /// The one that the command line names, or null.
  static const Command *chosen();

  Exit (*Run)();
};

/// Print "oclgen: error: ..." and give the status to return.
Exit fail(llvm::Error E);
Exit badUsage(const llvm::Twine &Message);

} // namespace oclgen

#endif
