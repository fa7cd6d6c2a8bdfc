// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The other programs and files that a compile needs, and how it can end.

#ifndef OCLCC_PROCESS_H
#define OCLCC_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileUtilities.h"

namespace oclcc {

/// An error that chooses the exit status. Any other gives 1.
struct Failure : llvm::ErrorInfo<Failure> {
  Failure(int Status, std::string Message)
      : Status(Status), Message(std::move(Message)) {}
  void log(llvm::raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  static char ID;
  int Status;
  /// Empty if another program has said why.
  std::string Message;
};

llvm::Error badUsage(const llvm::Twine &Message);

/// A path under the build tree or the installation that this program is in.
std::string installed(llvm::StringRef Path);

/// \p Command starts with the program's path.
llvm::Error run(llvm::ArrayRef<std::string> Command);

/// A file that goes when this does, or when a signal ends the program.
class ScratchFile {
public:
  llvm::Error create(llvm::StringRef Suffix, llvm::StringRef Contents = "");
  const std::string &path() const { return Path; }

private:
  std::string Path;
  llvm::FileRemover Remover;
};

} // namespace oclcc

#endif
