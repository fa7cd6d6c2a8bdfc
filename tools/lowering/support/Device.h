// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The device that a function is compiled for, and errors in that function.

#ifndef OCLGEN_LOWERING_SUPPORT_DEVICE_H
#define OCLGEN_LOWERING_SUPPORT_DEVICE_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace llvm {
class DebugLoc;
class Function;
class Instruction;
class Module;
class Twine;
class Type;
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
  /// The device's own OpenCL C version, such as 120; 0 without a profile.
  unsigned languageVersion() const;
  /// 120 for SPIR-V 1.2.
  unsigned spirvVersion() const { return SpirvVersion; }

private:
  std::optional<llvm::StringRef> Words;
  unsigned SpirvVersion;
};

unsigned addressBits(const llvm::Module &M);

/// 120 for SPIR-V 1.2.
unsigned spirvVersion(const llvm::Module &M);
/// \p Since is 0 for what no version has.
inline bool isInCore(unsigned Since, unsigned Version) {
  return Since && Since <= Version;
}

/// As LLVM IR writes it, in quotes.
std::string quoted(const llvm::Type &Ty);

bool hasErrors(const llvm::Module &M);
/// Reports an error at \p Place, or without one at the function's name.
void report(const llvm::Function &F, const llvm::Twine &Message,
            const llvm::DebugLoc &Place);
/// Reports an error and erases \p I, so that the backend does not meet it.
void refuse(llvm::Instruction &I, const llvm::Twine &Message);

} // namespace oclgen::lowering

#endif
