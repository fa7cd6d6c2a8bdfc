// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A program that shows one failure, and the file that carries it to a bug
// report. docs/oclconform.md gives the format.

#ifndef OCLCONFORM_REPRODUCER_REPRODUCER_H
#define OCLCONFORM_REPRODUCER_REPRODUCER_H

#include "device/Launch.h"

#include "llvm/Support/JSON.h"

namespace oclconform {

/// The one number that tells whether a launch went right.
struct CheckedNumber {
  /// The buffer or image that it is in, and its place and length in bytes.
  size_t Argument = 0, Offset = 0, Size = 4;
  /// It is right if, masked, it is in one of the ranges.
  uint64_t Mask = UINT64_MAX;
  std::vector<std::pair<uint64_t, uint64_t>> Right;
  /// What it was when the test failed.
  uint64_t Was = 0;

  uint64_t readFrom(const Launch &Done) const;
  bool isRight(uint64_t Bits) const;
};

struct Reproducer {
  std::string Source;
  /// Its buffers start as zeros. Unset if building is all there is to do.
  std::optional<Launch> Launched = std::nullopt;
  /// Unset if launching is all there is to do, or no one number is wrong.
  std::optional<CheckedNumber> Checked = std::nullopt;

  /// Source, without the line that only "oclconform replay" reads.
  llvm::StringRef code() const;
  /// How to launch it and where to look, for people.
  std::string instructions() const;
};

struct ReproducerFile {
  Reproducer Program;
  std::string Overload;
  /// The failure was a wrong value.
  bool Wrong = false;
  /// Those of the run.
  unsigned Language = 120;
  std::string BuildOptions, SpirvCompiler, Included;
  uint64_t Seed = 1, GroupSize = 1;

  /// Only the test's host reference can judge what the launch leaves.
  bool needsReference() const { return Wrong && !Program.Checked; }

  /// \p Comment comes first.
  std::string text(llvm::StringRef Comment) const;
  /// The inverse, but that Program.Source is all of the text.
  static llvm::Expected<ReproducerFile> parse(llvm::StringRef Text);
};

/// A C program that needs only OpenCL to do what "oclconform replay" does.
/// \p File comes from ReproducerFile::parse, and \p Options are the driver's.
std::string hostProgram(const ReproducerFile &File, llvm::StringRef Options);

llvm::json::Value toJSON(const Reproducer &R);
bool fromJSON(const llvm::json::Value &V, Reproducer &R, llvm::json::Path P);

} // namespace oclconform

#endif
