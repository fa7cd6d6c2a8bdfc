// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The subcommands, and the options that several of them take.

#ifndef OCLCONFORM_CLI_COMMAND_H
#define OCLCONFORM_CLI_COMMAND_H

#include "run/DriverProxy.h"

#include "llvm/Support/CommandLine.h"

namespace oclconform {

enum class Exit : uint8_t { Done = 0, Failed = 1, BadUsage = 2 };

// Functions, because options in other files are made before main() too.
llvm::cl::SubCommand &probeCommand();
llvm::cl::SubCommand &runCommand();
llvm::cl::SubCommand &reportCommand();
llvm::cl::SubCommand &diffCommand();
llvm::cl::SubCommand &replayCommand();
llvm::cl::OptionCategory &optionCategory();

Exit probe();
Exit run();
Exit report();
Exit diff();
Exit replay();

/// Print "oclconform: error: ..." and give the status to return.
Exit fail(llvm::Error E);
Exit badUsage(const llvm::Twine &Message);
void warn(const llvm::Twine &Message);

/// What the commands that use a driver start from.
struct Setup {
  Suite Tests;
  DriverProxy::Settings Settings;
  std::vector<std::string> Filters, Excluded;
  /// The names of the files in Builder::Included.
  std::string IncludedNames;
};

/// What is wrong with the shared options, if anything.
std::optional<std::string> sharedUsageError();
llvm::Expected<Setup> loadSetup(bool WithSuite = true);
/// An error if its tests cannot be run through the driver's builder.
llvm::Error requireTestable(const DeviceInfo &Info, const Builder &Build);
/// The device in use, with only the OpenCL C version that --cl-std asks for.
llvm::Expected<DeviceInfo> chosenDevice(DriverProxy &Driver);

} // namespace oclconform

#endif
