// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One kernel that calls the kernels of many checks, and the memory that it
// takes.

#ifndef OCLCONFORM_BATCH_COMBINEDKERNEL_H
#define OCLCONFORM_BATCH_COMBINEDKERNEL_H

#include "batch/OverloadCheck.h"

namespace oclconform {

/// Where each buffer lies in the one block that each address space has. The
/// global block starts with a copy of the local one, and then with what the
/// work-items report about their sub-groups.
struct MemoryLayout {
  explicit MemoryLayout(llvm::ArrayRef<OverloadCheck *> Checks);

  struct Placed {
    Binding What;
    /// In the block of its address space.
    size_t Offset;
  };
  struct Call {
    const Kernel *Callee;
    std::vector<Placed> Arguments;
  };

  std::vector<Call> Calls;
  size_t GlobalBytes = 0, LocalBytes = 0, ConstantBytes = 0;
  size_t Images = 0;
  std::optional<size_t> SubGroupOffset;
  /// A type that aligns the local block for all that is in it.
  std::string LocalType = "uint16";

  /// The contents of the global or the constant block.
  Bytes block(Space Memory) const;
};

class CombinedKernel {
public:
  /// Takes the check if it is launched like the others and the device has room.
  bool add(OverloadCheck &Check, const DeviceInfo &Device);

  llvm::ArrayRef<OverloadCheck *> checks() const { return Checks; }
  size_t localBytes() const { return LocalBytes; }
  const Range &range() const { return Checks.front()->round().Items; }

  /// The checks' kernels, as functions.
  void printCallees(llvm::raw_ostream &OS, const MemoryLayout &L) const;
  /// The parameters for images and samplers, each after a comma.
  static void printObjectParameters(llvm::raw_ostream &OS,
                                    const MemoryLayout &L);
  /// Statements that use the blocks "memory", "scratch" and "constants".
  void printBody(llvm::raw_ostream &OS, const MemoryLayout &L) const;
  void print(llvm::raw_ostream &OS, llvm::StringRef Name) const;

  /// With the images and samplers after \p Blocks.
  Launch launchOf(llvm::StringRef Name, const MemoryLayout &L,
                  std::vector<Argument> Blocks) const;
  /// Launches the current rounds, and hands their outputs to them.
  llvm::Error launch(llvm::StringRef Name,
                     llvm::function_ref<llvm::Error(Launch &)> Run) const;

private:
  std::vector<OverloadCheck *> Checks;
  size_t LocalBytes = 0, ConstantBytes = 0, Images = 0;
};

/// The suite's prelude, made to turn its kernels into functions, and the
/// libraries that the checks of \p Kernels need.
void printProgramStart(llvm::raw_ostream &OS, const Suite &S,
                       const CheckOptions &Options,
                       llvm::ArrayRef<CombinedKernel> Kernels);

} // namespace oclconform

#endif
