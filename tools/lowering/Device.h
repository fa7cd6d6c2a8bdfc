// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The device that a function is compiled for, and errors in that function.

#ifndef OCLGEN_LOWERING_DEVICE_H
#define OCLGEN_LOWERING_DEVICE_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace llvm {
class Function;
class Instruction;
class Module;
class Twine;
} // namespace llvm

namespace oclgen::lowering {

inline constexpr llvm::StringLiteral ProfileAttribute = "oclgen-profile";

class Device {
public:
  /// A profile's configuration file describes the device in an attribute of
  /// every function. Without one, the device has everything.
  explicit Device(const llvm::Function &F);

  /// Whether it defines that macro or takes that SPIR-V extension.
  bool has(llvm::StringRef Name) const;
  /// Before OpenCL C 3.0 a missing feature macro means nothing.
  bool lacksFeature(llvm::StringRef Name) const;
  /// 120 for SPIR-V 1.2.
  unsigned spirvVersion() const { return SpirvVersion; }

private:
  std::optional<llvm::StringRef> Words;
  unsigned SpirvVersion;
};

unsigned addressBits(const llvm::Module &M);

/// Reports an error and erases \p I, so that the backend does not meet it.
void refuse(llvm::Instruction &I, const llvm::Twine &Message);

} // namespace oclgen::lowering

#endif
