// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The options that say what to read, for the commands that share them.

#ifndef OCLGEN_CLI_INPUTS_H
#define OCLGEN_CLI_INPUTS_H

#include "cli/Command.h"
#include "model/Selection.h"

namespace oclgen {

struct Specs;

class SpecOptions {
public:
  /// \p Arguments is what --help shows after the options.
  explicit SpecOptions(Command &Owner,
                       llvm::StringRef Arguments = "[SPEC.td...]");

  /// Null after errors, which it has printed. The result is never freed.
  Specs *read(std::vector<std::string> Files) const;
  Specs *read() const { return read({Paths.begin(), Paths.end()}); }

protected:
  llvm::cl::list<std::string> Paths, IncludeFolders, Macros;
  llvm::cl::opt<std::string> Bundled;
};

/// An error unless the specs describe clang \p Major.
llvm::Error checkClangRelease(const Model &M, unsigned Major);

/// The profiles that come with oclgen, by name, as far as \p M allows them.
std::vector<Profile> shippedProfiles(const Model &M);

/// With --only, --profile, --used-by, --clang and --spec-versions.
class SelectionOptions : SpecOptions {
public:
  explicit SelectionOptions(Command &Owner,
                            llvm::StringRef Arguments = "[SPEC.td...]");

  bool hasProfile() const { return Device.getNumOccurrences(); }
  /// Nothing after errors, which it has printed. Appends every file that it
  /// reads to \p Read.
  std::optional<Selection> select(std::vector<std::string> &Read) const {
    return select(Read, nullptr, 0);
  }
  /// The same, and appends to \p Libraries the arguments after position \p From
  /// that are neither specs nor kernels.
  std::optional<Selection> select(std::vector<std::string> &Read,
                                  std::vector<std::string> *Libraries,
                                  unsigned From) const;

private:
  llvm::cl::list<std::string> Only, Kernels;
  llvm::cl::opt<std::string> Device;
  llvm::cl::opt<unsigned> Clang;
  llvm::cl::opt<bool> SpecVersions;
};

} // namespace oclgen

#endif
